# Both parents accept it. The entry of a former parent is left behind, and means nothing.
at: 0s
apply:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {namespace: shop, name: web, generation: 2}
  spec: {parentRefs: [{name: edge}, {name: internal}]}
---
at: 0s
expect: {kind: HTTPRoute, namespace: shop, name: web, state: Progressing, reasons: [GenerationUnobserved]}
---
at: 5s
patch:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {namespace: shop, name: web}
  status:
    parents:
    - {parentRef: {name: edge}, conditions: [{type: Accepted, status: "True", observedGeneration: 2}, {type: ResolvedRefs, status: "True", observedGeneration: 2}]}
    - {parentRef: {name: internal}, conditions: [{type: Accepted, status: "True", observedGeneration: 2}, {type: ResolvedRefs, status: "True", observedGeneration: 2}]}
    - {parentRef: {name: former}, conditions: [{type: Accepted, status: "False", reason: NoMatchingParent, observedGeneration: 1}]}
---
at: 1h
expect: {kind: HTTPRoute, namespace: shop, name: web, state: Healthy}
