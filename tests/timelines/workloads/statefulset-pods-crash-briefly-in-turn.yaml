# A Parallel StatefulSet still rolls from the highest ordinal. Each pod crashes for 90 seconds, and none for a whole grace.
at: 0s
apply:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: shop, generation: 1, creationTimestamp: "2025-12-31T00:00:00Z"}
  spec: {replicas: 3, podManagementPolicy: Parallel}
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
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: shop, generation: 2, creationTimestamp: "2025-12-31T00:00:00Z"}
  spec: {replicas: 3, podManagementPolicy: Parallel}
  status: {observedGeneration: 2, replicas: 3, availableReplicas: 3, updatedReplicas: 0, currentRevision: db-a, updateRevision: db-b}
---
at: 1m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-2, namespace: shop, creationTimestamp: "2026-01-01T00:01:00Z", labels: {controller-revision-hash: db-b}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:01:00Z"}]}
---
at: 1m10s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-2, namespace: shop, creationTimestamp: "2026-01-01T00:01:00Z", labels: {controller-revision-hash: db-b}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:01:00Z"}], containerStatuses: [{name: app, restartCount: 3, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: "2026-01-01T00:01:05Z", finishedAt: "2026-01-01T00:01:10Z"}}}]}
---
at: 2m39s
expect: {kind: StatefulSet, namespace: shop, name: db, state: Progressing, overdue: false}
---
at: 2m40s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-2, namespace: shop, creationTimestamp: "2026-01-01T00:01:00Z", labels: {controller-revision-hash: db-b}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:02:40Z"}]}
---
at: 2m40s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-1, namespace: shop, creationTimestamp: "2026-01-01T00:02:40Z", labels: {controller-revision-hash: db-b}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:02:40Z"}]}
---
at: 2m50s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-1, namespace: shop, creationTimestamp: "2026-01-01T00:02:40Z", labels: {controller-revision-hash: db-b}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:02:40Z"}], containerStatuses: [{name: app, restartCount: 3, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: "2026-01-01T00:02:45Z", finishedAt: "2026-01-01T00:02:50Z"}}}]}
---
at: 4m19s
expect: {kind: StatefulSet, namespace: shop, name: db, state: Progressing, overdue: false}
---
at: 4m20s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-1, namespace: shop, creationTimestamp: "2026-01-01T00:02:40Z", labels: {controller-revision-hash: db-b}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:04:20Z"}]}
---
at: 4m20s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-0, namespace: shop, creationTimestamp: "2026-01-01T00:04:20Z", labels: {controller-revision-hash: db-b}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:04:20Z"}]}
---
at: 4m30s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-0, namespace: shop, creationTimestamp: "2026-01-01T00:04:20Z", labels: {controller-revision-hash: db-b}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:04:20Z"}], containerStatuses: [{name: app, restartCount: 3, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: "2026-01-01T00:04:25Z", finishedAt: "2026-01-01T00:04:30Z"}}}]}
---
at: 5m59s
expect: {kind: StatefulSet, namespace: shop, name: db, state: Progressing, overdue: false}
---
at: 6m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-0, namespace: shop, creationTimestamp: "2026-01-01T00:04:20Z", labels: {controller-revision-hash: db-b}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:06:00Z"}]}
---
at: 6m
apply:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: shop, generation: 2, creationTimestamp: "2025-12-31T00:00:00Z"}
  spec: {replicas: 3, podManagementPolicy: Parallel}
  status: {observedGeneration: 2, replicas: 3, availableReplicas: 3, updatedReplicas: 3, currentRevision: db-b, updateRevision: db-b}
---
at: 6m
expect: {kind: StatefulSet, namespace: shop, name: db, state: Healthy}
