# One listener conflicts, though the Gateway is Programmed.
at: 0s
apply:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {namespace: infra, name: edge, generation: 1}
  spec: {gatewayClassName: envoy}
  status:
    conditions:
    - {type: Accepted, status: Unknown, reason: Pending, lastTransitionTime: "1970-01-01T00:00:00Z"}
    - {type: Programmed, status: Unknown, reason: Pending, lastTransitionTime: "1970-01-01T00:00:00Z"}
---
at: 5s
patch:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {namespace: infra, name: edge}
  status:
    conditions: [{type: Accepted, status: "True", observedGeneration: 1}, {type: Programmed, status: "True", observedGeneration: 1}]
    listeners:
    - {name: http, conditions: [{type: Programmed, status: "True"}]}
    - {name: grpc, conditions: [{type: Conflicted, status: "True", reason: ProtocolConflict}]}
---
at: 2m5s
expect: {kind: Gateway, namespace: infra, name: edge, state: Degraded, reasons: [Failed], onlyCulprits: [grpc]}
