# One parent does not exist, so nothing reports on it.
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
---
at: 15m
expect: {kind: HTTPRoute, namespace: shop, name: web, state: Progressing}
---
at: 15m5s
expect: {kind: HTTPRoute, namespace: shop, name: web, state: Degraded, reasons: [GenerationUnobserved], onlyCulprits: [internal]}
