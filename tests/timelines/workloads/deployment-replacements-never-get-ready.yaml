# Each replacement is evicted before it is ready, so no single pod is ever late.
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
delete: {apiVersion: v1, kind: Pod, metadata: {name: web-a-2, namespace: shop}}
---
at: 1m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-a-3, namespace: shop, creationTimestamp: "2026-01-01T00:01:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:01:00Z"}]}
---
at: 4m
delete: {apiVersion: v1, kind: Pod, metadata: {name: web-a-3, namespace: shop}}
---
at: 4m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-a-4, namespace: shop, creationTimestamp: "2026-01-01T00:04:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:04:00Z"}]}
---
at: 7m
delete: {apiVersion: v1, kind: Pod, metadata: {name: web-a-4, namespace: shop}}
---
at: 7m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-a-5, namespace: shop, creationTimestamp: "2026-01-01T00:07:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:07:00Z"}]}
---
at: 10m
delete: {apiVersion: v1, kind: Pod, metadata: {name: web-a-5, namespace: shop}}
---
at: 10m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-a-6, namespace: shop, creationTimestamp: "2026-01-01T00:10:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:10:00Z"}]}
---
at: 10m59s
expect: {kind: Deployment, namespace: shop, name: web, state: Progressing}
---
at: 11m
expect: {kind: Deployment, namespace: shop, name: web, state: Degraded, reasons: [WorkloadPodsUnavailable], onlyCulprits: [web-a-6]}
