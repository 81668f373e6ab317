# Two tools undo each other every 6 minutes. Each edit is a new revision, so the rollout never stalls and never ends.
at: 0m
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1, annotations: {deployment.kubernetes.io/revision: "1"}}
  spec: {replicas: 2}
  status: {observedGeneration: 1, replicas: 2, updatedReplicas: 2, availableReplicas: 2}
---
at: 6m
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 2, annotations: {deployment.kubernetes.io/revision: "2"}}
  spec: {replicas: 2}
  status: {observedGeneration: 2, replicas: 3, updatedReplicas: 1, availableReplicas: 2}
---
at: 12m
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 3, annotations: {deployment.kubernetes.io/revision: "3"}}
  spec: {replicas: 2}
  status: {observedGeneration: 3, replicas: 3, updatedReplicas: 1, availableReplicas: 2}
---
at: 18m
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 4, annotations: {deployment.kubernetes.io/revision: "4"}}
  spec: {replicas: 2}
  status: {observedGeneration: 4, replicas: 3, updatedReplicas: 1, availableReplicas: 2}
---
at: 24m
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 5, annotations: {deployment.kubernetes.io/revision: "5"}}
  spec: {replicas: 2}
  status: {observedGeneration: 5, replicas: 3, updatedReplicas: 1, availableReplicas: 2}
---
at: 29m
expect: {kind: Deployment, namespace: shop, name: web, state: Progressing, overdue: false}
---
at: 30m
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 6, annotations: {deployment.kubernetes.io/revision: "6"}}
  spec: {replicas: 2}
  status: {observedGeneration: 6, replicas: 3, updatedReplicas: 1, availableReplicas: 2}
---
at: 30m
expect: {kind: Deployment, namespace: shop, name: web, state: Progressing, overdue: [ReleaseLoop]}
---
at: 32m
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 6, annotations: {deployment.kubernetes.io/revision: "6"}}
  spec: {replicas: 2}
  status: {observedGeneration: 6, replicas: 2, updatedReplicas: 2, availableReplicas: 2}
---
at: 32m
expect: {kind: Deployment, namespace: shop, name: web, state: Healthy, reasons: []}
