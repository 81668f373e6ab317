# It is accepted, gets its address, and waits ten minutes for a certificate.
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
at: 0s
expect: {kind: Gateway, namespace: infra, name: edge, state: Progressing, reasons: [GenerationUnobserved]}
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
at: 4m
patch:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {namespace: infra, name: edge}
  status:
    conditions: [{type: Accepted, status: "True", observedGeneration: 1}, {type: Programmed, status: "True", observedGeneration: 1}]
    listeners: [{name: https, conditions: [{type: ResolvedRefs, status: "False", reason: InvalidCertificateRef}]}]
---
at: 13m
expect: {kind: Gateway, namespace: infra, name: edge, state: Progressing}
---
at: 14m
patch:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {namespace: infra, name: edge}
  status:
    listeners: [{name: https, conditions: [{type: Programmed, status: "True"}]}]
---
at: 14m
expect: {kind: Gateway, namespace: infra, name: edge, state: Healthy}
