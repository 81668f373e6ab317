# No load balancer gives it an address.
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
    conditions:
    - {type: Accepted, status: "True", observedGeneration: 1}
    - {type: Programmed, status: "False", reason: AddressNotAssigned, observedGeneration: 1, lastTransitionTime: "2026-01-01T00:00:05Z"}
---
at: 14m
expect: {kind: Gateway, namespace: infra, name: edge, state: Progressing}
---
at: 15m5s
expect: {kind: Gateway, namespace: infra, name: edge, state: Degraded, reasons: [InProgress], message: AddressNotAssigned}
