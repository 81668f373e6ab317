# A new pod waits seven minutes for the cluster to grow, and then crashes once. That is a sound rollout.
at: 0s
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1, creationTimestamp: "2025-12-31T00:00:00Z", annotations: {deployment.kubernetes.io/revision: "1"}}
  spec: {replicas: 1}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, availableReplicas: 1, conditions: [{type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}]}
---
at: 0s
apply:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-a, namespace: shop, labels: {pod-template-hash: a}, annotations: {deployment.kubernetes.io/revision: "1"}, ownerReferences: [{kind: Deployment, name: web}]}
  spec: {replicas: 1}
  status: {replicas: 1, availableReplicas: 1}
---
at: 0s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-a-1, namespace: shop, creationTimestamp: "2025-12-31T00:00:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T01:00:00Z"}]}
---
at: 1m
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 2, creationTimestamp: "2025-12-31T00:00:00Z", annotations: {deployment.kubernetes.io/revision: "2"}}
  spec: {replicas: 1}
  status: {observedGeneration: 2, replicas: 2, updatedReplicas: 1, availableReplicas: 1, conditions: [{type: Progressing, status: "True", reason: ReplicaSetUpdated, lastUpdateTime: "2026-01-01T00:01:00Z"}]}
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
  status: {phase: Pending, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:01:00Z"}, {type: PodScheduled, status: "False", reason: Unschedulable, message: "0/3 nodes are available: 3 Insufficient cpu."}]}
---
at: 7m59s
expect: {kind: Deployment, namespace: shop, name: web, state: Progressing, reasons: [WorkloadRollingOut]}
---
at: 8m10s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-b-1, namespace: shop, creationTimestamp: "2026-01-01T00:01:00Z", labels: {pod-template-hash: b}, ownerReferences: [{kind: ReplicaSet, name: web-b}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:08:00Z"}, {type: PodScheduled, status: "True", lastTransitionTime: "2026-01-01T00:08:00Z"}], containerStatuses: [{name: app, state: {terminated: {exitCode: 1, reason: Error, startedAt: "2026-01-01T00:08:00Z", finishedAt: "2026-01-01T00:08:10Z"}}}]}
---
at: 8m10s
expect: {kind: Deployment, namespace: shop, name: web, state: Progressing, overdue: false}
---
at: 8m11s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-b-1, namespace: shop, creationTimestamp: "2026-01-01T00:01:00Z", labels: {pod-template-hash: b}, ownerReferences: [{kind: ReplicaSet, name: web-b}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:08:00Z"}, {type: PodScheduled, status: "True", lastTransitionTime: "2026-01-01T00:08:00Z"}], containerStatuses: [{name: app, restartCount: 1, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: "2026-01-01T00:08:00Z", finishedAt: "2026-01-01T00:08:10Z"}}, state: {running: {startedAt: "2026-01-01T00:08:11Z"}}}]}
---
at: 10m29s
expect: {kind: Deployment, namespace: shop, name: web, state: Progressing, reasons: [WorkloadRollingOut]}
---
at: 10m30s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-b-1, namespace: shop, creationTimestamp: "2026-01-01T00:01:00Z", labels: {pod-template-hash: b}, ownerReferences: [{kind: ReplicaSet, name: web-b}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:10:30Z"}]}
---
at: 10m30s
delete: {apiVersion: v1, kind: Pod, metadata: {name: web-a-1, namespace: shop}}
---
at: 10m30s
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 2, creationTimestamp: "2025-12-31T00:00:00Z", annotations: {deployment.kubernetes.io/revision: "2"}}
  spec: {replicas: 1}
  status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, availableReplicas: 1, conditions: [{type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}]}
---
at: 10m30s
expect: {kind: Deployment, namespace: shop, name: web, state: Healthy}
