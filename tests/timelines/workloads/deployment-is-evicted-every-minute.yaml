# An autoscaler evicts each replacement in its turn. The loop ends once one has outlived it.
at: 0s
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1, creationTimestamp: "2025-12-31T00:00:00Z"}
  spec: {replicas: 1}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, availableReplicas: 1}
---
at: 0s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-a-0, namespace: shop, creationTimestamp: "2025-12-31T00:00:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T00:00:00Z"}]}
---
at: 1m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-a-0, namespace: shop, creationTimestamp: "2025-12-31T00:00:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}], deletionTimestamp: "2026-01-01T00:01:30Z", deletionGracePeriodSeconds: 30}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T00:00:00Z"}, {type: DisruptionTarget, status: "True", reason: EvictionByEvictionAPI, lastTransitionTime: "2026-01-01T00:01:00Z"}]}
---
at: 1m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-a-1, namespace: shop, creationTimestamp: "2026-01-01T00:01:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:01:00Z"}]}
---
at: 1m5s
delete: {apiVersion: v1, kind: Pod, metadata: {name: web-a-0, namespace: shop}}
---
at: 2m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-a-1, namespace: shop, creationTimestamp: "2026-01-01T00:01:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}], deletionTimestamp: "2026-01-01T00:02:30Z", deletionGracePeriodSeconds: 30}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:01:00Z"}, {type: DisruptionTarget, status: "True", reason: EvictionByEvictionAPI, lastTransitionTime: "2026-01-01T00:02:00Z"}]}
---
at: 2m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-a-2, namespace: shop, creationTimestamp: "2026-01-01T00:02:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:02:00Z"}]}
---
at: 2m5s
delete: {apiVersion: v1, kind: Pod, metadata: {name: web-a-1, namespace: shop}}
---
at: 3m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-a-2, namespace: shop, creationTimestamp: "2026-01-01T00:02:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}], deletionTimestamp: "2026-01-01T00:03:30Z", deletionGracePeriodSeconds: 30}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:02:00Z"}, {type: DisruptionTarget, status: "True", reason: EvictionByEvictionAPI, lastTransitionTime: "2026-01-01T00:03:00Z"}]}
---
at: 3m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-a-3, namespace: shop, creationTimestamp: "2026-01-01T00:03:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:03:00Z"}]}
---
at: 3m5s
delete: {apiVersion: v1, kind: Pod, metadata: {name: web-a-2, namespace: shop}}
---
at: 4m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-a-3, namespace: shop, creationTimestamp: "2026-01-01T00:03:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}], deletionTimestamp: "2026-01-01T00:04:30Z", deletionGracePeriodSeconds: 30}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:03:00Z"}, {type: DisruptionTarget, status: "True", reason: EvictionByEvictionAPI, lastTransitionTime: "2026-01-01T00:04:00Z"}]}
---
at: 4m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-a-4, namespace: shop, creationTimestamp: "2026-01-01T00:04:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:04:00Z"}]}
---
at: 4m5s
delete: {apiVersion: v1, kind: Pod, metadata: {name: web-a-3, namespace: shop}}
---
at: 4m59s
expect: {kind: Deployment, namespace: shop, name: web, state: Healthy}
---
at: 5m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-a-4, namespace: shop, creationTimestamp: "2026-01-01T00:04:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}], deletionTimestamp: "2026-01-01T00:05:30Z", deletionGracePeriodSeconds: 30}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:04:00Z"}, {type: DisruptionTarget, status: "True", reason: EvictionByEvictionAPI, lastTransitionTime: "2026-01-01T00:05:00Z"}]}
---
at: 5m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-a-5, namespace: shop, creationTimestamp: "2026-01-01T00:05:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:05:00Z"}]}
---
at: 5m
expect: {kind: Deployment, namespace: shop, name: web, state: Progressing, reasons: [PodEvictionLoop]}
---
at: 5m5s
delete: {apiVersion: v1, kind: Pod, metadata: {name: web-a-4, namespace: shop}}
---
at: 6m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-a-5, namespace: shop, creationTimestamp: "2026-01-01T00:05:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}], deletionTimestamp: "2026-01-01T00:06:30Z", deletionGracePeriodSeconds: 30}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:05:00Z"}, {type: DisruptionTarget, status: "True", reason: EvictionByEvictionAPI, lastTransitionTime: "2026-01-01T00:06:00Z"}]}
---
at: 6m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-a-6, namespace: shop, creationTimestamp: "2026-01-01T00:06:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:06:00Z"}]}
---
at: 6m5s
delete: {apiVersion: v1, kind: Pod, metadata: {name: web-a-5, namespace: shop}}
---
at: 7m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-a-6, namespace: shop, creationTimestamp: "2026-01-01T00:06:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}], deletionTimestamp: "2026-01-01T00:07:30Z", deletionGracePeriodSeconds: 30}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:06:00Z"}, {type: DisruptionTarget, status: "True", reason: EvictionByEvictionAPI, lastTransitionTime: "2026-01-01T00:07:00Z"}]}
---
at: 7m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-a-7, namespace: shop, creationTimestamp: "2026-01-01T00:07:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:07:00Z"}]}
---
at: 7m
expect: {kind: Deployment, namespace: shop, name: web, state: Degraded, reasons: [PodEvictionLoop], message: "pod web-a-6 on node node-1 was evicted (EvictionByEvictionAPI)"}
---
at: 7m5s
delete: {apiVersion: v1, kind: Pod, metadata: {name: web-a-6, namespace: shop}}
---
at: 9m59s
expect: {kind: Deployment, namespace: shop, name: web, state: Degraded}
---
at: 10m
expect: {kind: Deployment, namespace: shop, name: web, state: Healthy}
