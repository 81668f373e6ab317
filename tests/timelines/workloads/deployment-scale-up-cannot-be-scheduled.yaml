# No deadline runs outside a rollout. The scheduler rewrites its message as nodes come and go, which is no activity.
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
  metadata: {name: web, namespace: shop, generation: 2, creationTimestamp: "2025-12-31T00:00:00Z", annotations: {deployment.kubernetes.io/revision: "1"}}
  spec: {replicas: 3}
  status: {observedGeneration: 2, replicas: 3, updatedReplicas: 3, availableReplicas: 2, conditions: [{type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}]}
---
at: 1m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-a-3, namespace: shop, creationTimestamp: "2026-01-01T00:01:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}
  status: {phase: Pending, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:01:00Z"}, {type: PodScheduled, status: "False", reason: Unschedulable, message: "0/3 nodes are available: 3 Insufficient cpu. preemption: 0/3 nodes are available: 3 No preemption victims found for incoming pod."}]}
---
at: 8m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-a-3, namespace: shop, creationTimestamp: "2026-01-01T00:01:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}
  status: {phase: Pending, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:01:00Z"}, {type: PodScheduled, status: "False", reason: Unschedulable, message: "0/4 nodes are available: 4 Insufficient cpu. preemption: 0/4 nodes are available."}]}
---
at: 10m59s
expect: {kind: Deployment, namespace: shop, name: web, state: Progressing, reasons: [WorkloadPodsUnavailable]}
---
at: 11m
expect: {kind: Deployment, namespace: shop, name: web, state: Degraded, reasons: [WorkloadPodsUnavailable], onlyCulprits: [web-a-3], message: "pod web-a-3 cannot be scheduled: Insufficient cpu (Unschedulable)", facts: {headway_workload_pods_desired: 3, headway_workload_pods_available: 2, headway_workload_pods_updated: null}}
