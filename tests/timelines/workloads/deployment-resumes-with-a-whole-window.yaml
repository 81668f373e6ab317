# A rollout is paused because its new pod is not ready. The end of the pause is progress.
at: 0s
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1, creationTimestamp: "2025-12-31T00:00:00Z", annotations: {deployment.kubernetes.io/revision: "1"}}
  spec: {replicas: 2}
  status: {observedGeneration: 1, replicas: 2, updatedReplicas: 2, availableReplicas: 2, conditions: [{type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}]}
---
at: 0s
apply:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-a, namespace: shop, labels: {pod-template-hash: a}, annotations: {deployment.kubernetes.io/revision: "1"}, ownerReferences: [{kind: Deployment, name: web}]}
  spec: {replicas: 2}
  status: {replicas: 2, availableReplicas: 2}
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
at: 1m
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 2, creationTimestamp: "2025-12-31T00:00:00Z", annotations: {deployment.kubernetes.io/revision: "2"}}
  spec: {replicas: 2}
  status: {observedGeneration: 2, replicas: 3, updatedReplicas: 1, availableReplicas: 2, conditions: [{type: Progressing, status: "True", reason: ReplicaSetUpdated, lastUpdateTime: "2026-01-01T00:01:00Z"}]}
---
at: 1m
apply:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-b, namespace: shop, labels: {pod-template-hash: b}, annotations: {deployment.kubernetes.io/revision: "2"}, ownerReferences: [{kind: Deployment, name: web}]}
  spec: {replicas: 1}
  status: {replicas: 1, availableReplicas: 0}
---
at: 1m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-b-1, namespace: shop, creationTimestamp: "2026-01-01T00:01:00Z", labels: {pod-template-hash: b}, ownerReferences: [{kind: ReplicaSet, name: web-b}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:01:00Z"}]}
---
at: 5m
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 3, creationTimestamp: "2025-12-31T00:00:00Z", annotations: {deployment.kubernetes.io/revision: "2"}}
  spec: {replicas: 2, paused: true}
  status: {observedGeneration: 3, replicas: 3, updatedReplicas: 1, availableReplicas: 2, conditions: [{type: Progressing, status: "True", reason: ReplicaSetUpdated, lastUpdateTime: "2026-01-01T00:05:00Z"}]}
---
at: 5m
apply:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-b, namespace: shop, labels: {pod-template-hash: b}, annotations: {deployment.kubernetes.io/revision: "2"}, ownerReferences: [{kind: Deployment, name: web}]}
  spec: {replicas: 1}
  status: {replicas: 1, availableReplicas: 0}
---
at: 29m
expect: {kind: Deployment, namespace: shop, name: web, state: Suspended, reasons: [WorkloadPaused]}
---
at: 30m
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 4, creationTimestamp: "2025-12-31T00:00:00Z", annotations: {deployment.kubernetes.io/revision: "2"}}
  spec: {replicas: 2}
  status: {observedGeneration: 4, replicas: 3, updatedReplicas: 1, availableReplicas: 2, conditions: [{type: Progressing, status: "True", reason: ReplicaSetUpdated, lastUpdateTime: "2026-01-01T00:30:00Z"}]}
---
at: 30m
apply:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-b, namespace: shop, labels: {pod-template-hash: b}, annotations: {deployment.kubernetes.io/revision: "2"}, ownerReferences: [{kind: Deployment, name: web}]}
  spec: {replicas: 1}
  status: {replicas: 1, availableReplicas: 0}
---
at: 39m59s
expect: {kind: Deployment, namespace: shop, name: web, state: Progressing, reasons: [WorkloadRollingOut]}
---
at: 40m
expect: {kind: Deployment, namespace: shop, name: web, state: Degraded, reasons: [WorkloadRollingOut], onlyCulprits: [web-b-1]}
