# The only pod is evicted, and its replacement needs six minutes. Nobody is paged, until one takes the whole window.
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
delete: {apiVersion: v1, kind: Pod, metadata: {name: web-a-1, namespace: shop}}
---
at: 1m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-a-2, namespace: shop, creationTimestamp: "2026-01-01T00:01:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:01:00Z"}]}
---
at: 6m59s
expect: {kind: Deployment, namespace: shop, name: web, state: Progressing, overdue: false}
---
at: 7m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-a-2, namespace: shop, creationTimestamp: "2026-01-01T00:01:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:07:00Z"}]}
---
at: 7m
expect: {kind: Deployment, namespace: shop, name: web, state: Healthy}
---
at: 20m
delete: {apiVersion: v1, kind: Pod, metadata: {name: web-a-2, namespace: shop}}
---
at: 20m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-a-3, namespace: shop, creationTimestamp: "2026-01-01T00:20:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:20:00Z"}]}
---
at: 29m59s
expect: {kind: Deployment, namespace: shop, name: web, state: Progressing}
---
at: 30m
expect: {kind: Deployment, namespace: shop, name: web, state: Degraded, reasons: [WorkloadUnavailable], onlyCulprits: [web-a-3]}
