# The controller starts the added pods, 8 minutes each, before it replaces another. That is no stall until one fails to start.
at: 0s
apply:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: shop, generation: 2, creationTimestamp: "2025-12-31T00:00:00Z"}
  spec: {replicas: 2}
  status: {observedGeneration: 2, replicas: 2, availableReplicas: 1, updatedReplicas: 1, currentRevision: db-a, updateRevision: db-b}
---
at: 0s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-0, namespace: shop, creationTimestamp: "2025-12-31T00:00:00Z", labels: {controller-revision-hash: db-a}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T00:00:00Z"}]}
---
at: 0s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-1, namespace: shop, creationTimestamp: "2026-01-01T00:00:00Z", labels: {controller-revision-hash: db-b}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:00:00Z"}]}
---
at: 1m
apply:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: shop, generation: 3, creationTimestamp: "2025-12-31T00:00:00Z"}
  spec: {replicas: 5}
  status: {observedGeneration: 3, replicas: 2, availableReplicas: 1, updatedReplicas: 1, currentRevision: db-a, updateRevision: db-b}
---
at: 7m59s
expect: {kind: StatefulSet, namespace: shop, name: db, state: Progressing}
---
at: 8m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-1, namespace: shop, creationTimestamp: "2026-01-01T00:00:00Z", labels: {controller-revision-hash: db-b}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:08:00Z"}]}
---
at: 8m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-2, namespace: shop, creationTimestamp: "2026-01-01T00:08:00Z", labels: {controller-revision-hash: db-b}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:08:00Z"}]}
---
at: 8m
apply:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: shop, generation: 3, creationTimestamp: "2025-12-31T00:00:00Z"}
  spec: {replicas: 5}
  status: {observedGeneration: 3, replicas: 3, availableReplicas: 2, updatedReplicas: 2, currentRevision: db-a, updateRevision: db-b}
---
at: 15m59s
expect: {kind: StatefulSet, namespace: shop, name: db, state: Progressing}
---
at: 16m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-2, namespace: shop, creationTimestamp: "2026-01-01T00:08:00Z", labels: {controller-revision-hash: db-b}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:16:00Z"}]}
---
at: 16m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-3, namespace: shop, creationTimestamp: "2026-01-01T00:16:00Z", labels: {controller-revision-hash: db-b}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:16:00Z"}]}
---
at: 16m
apply:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: shop, generation: 3, creationTimestamp: "2025-12-31T00:00:00Z"}
  spec: {replicas: 5}
  status: {observedGeneration: 3, replicas: 4, availableReplicas: 3, updatedReplicas: 3, currentRevision: db-a, updateRevision: db-b}
---
at: 23m59s
expect: {kind: StatefulSet, namespace: shop, name: db, state: Progressing}
---
at: 24m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-3, namespace: shop, creationTimestamp: "2026-01-01T00:16:00Z", labels: {controller-revision-hash: db-b}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:24:00Z"}]}
---
at: 24m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-4, namespace: shop, creationTimestamp: "2026-01-01T00:24:00Z", labels: {controller-revision-hash: db-b}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:24:00Z"}]}
---
at: 24m
apply:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: shop, generation: 3, creationTimestamp: "2025-12-31T00:00:00Z"}
  spec: {replicas: 5}
  status: {observedGeneration: 3, replicas: 5, availableReplicas: 4, updatedReplicas: 4, currentRevision: db-a, updateRevision: db-b}
---
at: 38m59s
expect: {kind: StatefulSet, namespace: shop, name: db, state: Progressing}
---
at: 39m
expect: {kind: StatefulSet, namespace: shop, name: db, state: Degraded, overdue: [WorkloadRollingOut], onlyCulprits: [db-4]}
