# Some pod is always down for 24 minutes, with no new revision and no new high.
at: 0s
apply:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: shop, generation: 1, creationTimestamp: "2025-12-31T00:00:00Z"}
  spec: {replicas: 3}
  status: {observedGeneration: 1, replicas: 3, availableReplicas: 3, updatedReplicas: 3, currentRevision: db-a, updateRevision: db-a}
---
at: 0s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-0, namespace: shop, creationTimestamp: "2025-12-31T00:00:00Z", labels: {controller-revision-hash: db-a}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T01:00:00Z"}]}
---
at: 0s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-1, namespace: shop, creationTimestamp: "2025-12-31T00:00:00Z", labels: {controller-revision-hash: db-a}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T01:00:00Z"}]}
---
at: 0s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-2, namespace: shop, creationTimestamp: "2025-12-31T00:00:00Z", labels: {controller-revision-hash: db-a}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T01:00:00Z"}]}
---
at: 1m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-0, namespace: shop, creationTimestamp: "2026-01-01T00:01:00Z", labels: {controller-revision-hash: db-a}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:01:00Z"}]}
---
at: 4m59s
expect: {kind: StatefulSet, namespace: shop, name: db, state: Progressing, reasons: [WorkloadPodsUnavailable], overdue: false}
---
at: 5m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-0, namespace: shop, creationTimestamp: "2026-01-01T00:01:00Z", labels: {controller-revision-hash: db-a}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:05:00Z"}]}
---
at: 5m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-1, namespace: shop, creationTimestamp: "2026-01-01T00:05:00Z", labels: {controller-revision-hash: db-a}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:05:00Z"}]}
---
at: 8m59s
expect: {kind: StatefulSet, namespace: shop, name: db, state: Progressing, reasons: [WorkloadPodsUnavailable], overdue: false}
---
at: 9m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-1, namespace: shop, creationTimestamp: "2026-01-01T00:05:00Z", labels: {controller-revision-hash: db-a}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:09:00Z"}]}
---
at: 9m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-2, namespace: shop, creationTimestamp: "2026-01-01T00:09:00Z", labels: {controller-revision-hash: db-a}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:09:00Z"}]}
---
at: 12m59s
expect: {kind: StatefulSet, namespace: shop, name: db, state: Progressing, reasons: [WorkloadPodsUnavailable], overdue: false}
---
at: 13m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-2, namespace: shop, creationTimestamp: "2026-01-01T00:09:00Z", labels: {controller-revision-hash: db-a}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:13:00Z"}]}
---
at: 13m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-0, namespace: shop, creationTimestamp: "2026-01-01T00:13:00Z", labels: {controller-revision-hash: db-a}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:13:00Z"}]}
---
at: 16m59s
expect: {kind: StatefulSet, namespace: shop, name: db, state: Progressing, reasons: [WorkloadPodsUnavailable], overdue: false}
---
at: 17m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-0, namespace: shop, creationTimestamp: "2026-01-01T00:13:00Z", labels: {controller-revision-hash: db-a}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:17:00Z"}]}
---
at: 17m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-1, namespace: shop, creationTimestamp: "2026-01-01T00:17:00Z", labels: {controller-revision-hash: db-a}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:17:00Z"}]}
---
at: 20m59s
expect: {kind: StatefulSet, namespace: shop, name: db, state: Progressing, reasons: [WorkloadPodsUnavailable], overdue: false}
---
at: 21m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-1, namespace: shop, creationTimestamp: "2026-01-01T00:17:00Z", labels: {controller-revision-hash: db-a}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:21:00Z"}]}
---
at: 21m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-2, namespace: shop, creationTimestamp: "2026-01-01T00:21:00Z", labels: {controller-revision-hash: db-a}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:21:00Z"}]}
---
at: 24m59s
expect: {kind: StatefulSet, namespace: shop, name: db, state: Progressing, reasons: [WorkloadPodsUnavailable], overdue: false}
---
at: 25m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-2, namespace: shop, creationTimestamp: "2026-01-01T00:21:00Z", labels: {controller-revision-hash: db-a}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:25:00Z"}]}
---
at: 25m
expect: {kind: StatefulSet, namespace: shop, name: db, state: Healthy}
