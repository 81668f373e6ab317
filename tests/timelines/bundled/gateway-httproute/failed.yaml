# A backend is missing.
at: 0s
apply:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {namespace: shop, name: web, generation: 2}
  spec: {parentRefs: [{name: edge}, {name: internal}]}
---
at: 5s
patch:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {namespace: shop, name: web}
  status:
    parents:
    - {parentRef: {name: edge}, conditions: [{type: Accepted, status: "True", observedGeneration: 2}, {type: ResolvedRefs, status: "True", observedGeneration: 2}]}
    - {parentRef: {name: internal}, conditions: [{type: Accepted, status: "True", observedGeneration: 2}, {type: ResolvedRefs, status: "False", reason: BackendNotFound, observedGeneration: 2}]}
---
at: 2m5s
expect: {kind: HTTPRoute, namespace: shop, name: web, state: Degraded, reasons: [Failed], onlyCulprits: [internal], message: BackendNotFound}
