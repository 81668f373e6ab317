# A start from zero is no outage, so this is a warning.
at: 0s
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1, creationTimestamp: "2025-12-31T00:00:00Z", annotations: {deployment.kubernetes.io/revision: "1"}}
  spec: {replicas: 0}
  status: {observedGeneration: 1, replicas: 0, updatedReplicas: 0, availableReplicas: 0, conditions: [{type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}]}
---
at: 0s
expect: {kind: Deployment, namespace: shop, name: web, state: Healthy}
---
at: 1m
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 2, creationTimestamp: "2025-12-31T00:00:00Z", annotations: {deployment.kubernetes.io/revision: "1"}}
  spec: {replicas: 1}
  status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, availableReplicas: 0, conditions: [{type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}]}
---
at: 1m
apply:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-a, namespace: shop, labels: {pod-template-hash: a}, annotations: {deployment.kubernetes.io/revision: "1"}, ownerReferences: [{kind: Deployment, name: web}]}
  spec: {replicas: 1}
  status: {replicas: 1, availableReplicas: 0}
---
at: 1m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-a-1, namespace: shop, creationTimestamp: "2026-01-01T00:01:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}
  spec: {nodeName: node-1}
  status: {phase: Pending, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:01:00Z"}], containerStatuses: [{name: app, image: "registry.example/web:2", state: {waiting: {reason: ErrImagePull}}}]}
---
at: 5m59s
expect: {kind: Deployment, namespace: shop, name: web, state: Progressing}
---
at: 6m
expect: {kind: Deployment, namespace: shop, name: web, state: Degraded, reasons: [PodCannotStart]}
---
at: 20m
expect: {kind: Deployment, namespace: shop, name: web, state: Degraded, reasons: [PodCannotStart]}
