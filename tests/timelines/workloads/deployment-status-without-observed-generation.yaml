# Recordings of the first release keep a Deployment's generation and not its observedGeneration. That is no dead controller.
at: 0s
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 4, creationTimestamp: "2025-12-31T00:00:00Z"}
  spec: {replicas: 2}
  status: {replicas: 2, updatedReplicas: 2, availableReplicas: 2}
---
at: 1h
expect: {kind: Deployment, namespace: shop, name: web, state: Healthy, reasons: []}
