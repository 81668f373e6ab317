# The only pod's node dies, and five minutes later the pod is evicted. The outage ends when its replacement serves, and no sooner.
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
  metadata: {name: web-a-1, namespace: shop, creationTimestamp: "2025-12-31T00:00:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T00:00:00Z"}]}
---
at: 1m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-a-1, namespace: shop, creationTimestamp: "2025-12-31T00:00:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:01:00Z"}, {type: ContainersReady, status: "True"}]}
---
at: 3m
expect: {kind: Deployment, namespace: shop, name: web, state: Degraded, reasons: [WorkloadUnavailable], onlyCulprits: [web-a-1]}
---
at: 6m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-a-1, namespace: shop, creationTimestamp: "2025-12-31T00:00:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}], deletionTimestamp: "2026-01-01T00:06:30Z", deletionGracePeriodSeconds: 30}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:01:00Z"}, {type: ContainersReady, status: "True"}]}
---
at: 6m
expect: {kind: Deployment, namespace: shop, name: web, state: Degraded, overdue: [WorkloadUnavailable]}
---
at: 6m1s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-a-2, namespace: shop, creationTimestamp: "2026-01-01T00:06:01Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}
  spec: {nodeName: node-2}
  status: {phase: Pending}
---
at: 6m1s
expect: {kind: Deployment, namespace: shop, name: web, state: Degraded, overdue: [WorkloadUnavailable], onlyCulprits: [web-a-2]}
---
at: 8m59s
expect: {kind: Deployment, namespace: shop, name: web, state: Degraded, overdue: [WorkloadUnavailable]}
---
at: 9m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-a-2, namespace: shop, creationTimestamp: "2026-01-01T00:06:01Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}
  spec: {nodeName: node-2}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:09:00Z"}]}
---
at: 9m
expect: {kind: Deployment, namespace: shop, name: web, state: Healthy}
