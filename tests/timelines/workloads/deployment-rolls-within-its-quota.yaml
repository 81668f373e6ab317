# The surge is refused throughout, and the pods are replaced one at a time all the same.
at: 0s
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1, creationTimestamp: "2025-12-31T00:00:00Z", annotations: {deployment.kubernetes.io/revision: "1"}}
  spec: {replicas: 3}
  status: {observedGeneration: 1, replicas: 3, updatedReplicas: 3, availableReplicas: 3, conditions: [{type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}]}
---
at: 0s
apply:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-a, namespace: shop, labels: {pod-template-hash: a}, annotations: {deployment.kubernetes.io/revision: "1"}, ownerReferences: [{kind: Deployment, name: web}]}
  spec: {replicas: 3}
  status: {replicas: 3, availableReplicas: 3}
---
at: 0s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-a-1, namespace: shop, creationTimestamp: "2025-12-31T00:00:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T01:00:00Z"}]}
---
at: 0s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-a-2, namespace: shop, creationTimestamp: "2025-12-31T00:00:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T01:00:00Z"}]}
---
at: 0s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-a-3, namespace: shop, creationTimestamp: "2025-12-31T00:00:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T01:00:00Z"}]}
---
at: 1m
apply:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-b, namespace: shop, labels: {pod-template-hash: b}, annotations: {deployment.kubernetes.io/revision: "2"}, ownerReferences: [{kind: Deployment, name: web}]}
  spec: {replicas: 3}
  status: {replicas: 3, availableReplicas: 0}
---
at: 1m
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 2, creationTimestamp: "2025-12-31T00:00:00Z", annotations: {deployment.kubernetes.io/revision: "2"}}
  spec: {replicas: 3}
  status: {observedGeneration: 2, replicas: 3, updatedReplicas: 1, availableReplicas: 2, conditions: [{type: Progressing, status: "True", reason: ReplicaSetUpdated, lastUpdateTime: "2026-01-01T00:01:00Z"}, {type: ReplicaFailure, status: "True", reason: FailedCreate, lastTransitionTime: "2026-01-01T00:01:00Z", message: "pods \"web-b-x\" is forbidden: exceeded quota: pods, requested: pods=1"}]}
---
at: 1m
delete: {apiVersion: v1, kind: Pod, metadata: {name: web-a-1, namespace: shop}}
---
at: 1m5s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-b-1, namespace: shop, creationTimestamp: "2026-01-01T00:01:05Z", labels: {pod-template-hash: b}, ownerReferences: [{kind: ReplicaSet, name: web-b}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:01:05Z"}]}
---
at: 7m59s
expect: {kind: Deployment, namespace: shop, name: web, state: Progressing, reasons: [WorkloadRollingOut]}
---
at: 8m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-b-1, namespace: shop, creationTimestamp: "2026-01-01T00:01:05Z", labels: {pod-template-hash: b}, ownerReferences: [{kind: ReplicaSet, name: web-b}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:08:00Z"}]}
---
at: 8m
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 2, creationTimestamp: "2025-12-31T00:00:00Z", annotations: {deployment.kubernetes.io/revision: "2"}}
  spec: {replicas: 3}
  status: {observedGeneration: 2, replicas: 3, updatedReplicas: 2, availableReplicas: 2, conditions: [{type: Progressing, status: "True", reason: ReplicaSetUpdated, lastUpdateTime: "2026-01-01T00:08:00Z"}, {type: ReplicaFailure, status: "True", reason: FailedCreate, lastTransitionTime: "2026-01-01T00:01:00Z", message: "pods \"web-b-x\" is forbidden: exceeded quota: pods, requested: pods=1"}]}
---
at: 8m
delete: {apiVersion: v1, kind: Pod, metadata: {name: web-a-2, namespace: shop}}
---
at: 8m5s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-b-2, namespace: shop, creationTimestamp: "2026-01-01T00:08:05Z", labels: {pod-template-hash: b}, ownerReferences: [{kind: ReplicaSet, name: web-b}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:08:05Z"}]}
---
at: 14m59s
expect: {kind: Deployment, namespace: shop, name: web, state: Progressing, reasons: [WorkloadRollingOut]}
---
at: 15m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-b-2, namespace: shop, creationTimestamp: "2026-01-01T00:08:05Z", labels: {pod-template-hash: b}, ownerReferences: [{kind: ReplicaSet, name: web-b}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:15:00Z"}]}
---
at: 15m
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 2, creationTimestamp: "2025-12-31T00:00:00Z", annotations: {deployment.kubernetes.io/revision: "2"}}
  spec: {replicas: 3}
  status: {observedGeneration: 2, replicas: 3, updatedReplicas: 3, availableReplicas: 2, conditions: [{type: Progressing, status: "True", reason: ReplicaSetUpdated, lastUpdateTime: "2026-01-01T00:15:00Z"}, {type: ReplicaFailure, status: "True", reason: FailedCreate, lastTransitionTime: "2026-01-01T00:01:00Z", message: "pods \"web-b-x\" is forbidden: exceeded quota: pods, requested: pods=1"}]}
---
at: 15m
delete: {apiVersion: v1, kind: Pod, metadata: {name: web-a-3, namespace: shop}}
---
at: 15m5s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-b-3, namespace: shop, creationTimestamp: "2026-01-01T00:15:05Z", labels: {pod-template-hash: b}, ownerReferences: [{kind: ReplicaSet, name: web-b}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:15:05Z"}]}
---
at: 21m59s
expect: {kind: Deployment, namespace: shop, name: web, state: Progressing, reasons: [WorkloadRollingOut]}
---
at: 22m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-b-3, namespace: shop, creationTimestamp: "2026-01-01T00:15:05Z", labels: {pod-template-hash: b}, ownerReferences: [{kind: ReplicaSet, name: web-b}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:22:00Z"}]}
---
at: 22m
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 2, creationTimestamp: "2025-12-31T00:00:00Z", annotations: {deployment.kubernetes.io/revision: "2"}}
  spec: {replicas: 3}
  status: {observedGeneration: 2, replicas: 3, updatedReplicas: 3, availableReplicas: 3, conditions: [{type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}]}
---
at: 22m
expect: {kind: Deployment, namespace: shop, name: web, state: Healthy}
