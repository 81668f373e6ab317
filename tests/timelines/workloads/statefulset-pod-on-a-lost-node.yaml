# The pod still says Running with a ready container. It is marked for deletion after five minutes, and never replaced.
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
  metadata: {name: db-1, namespace: shop, creationTimestamp: "2025-12-31T00:00:00Z", labels: {controller-revision-hash: db-a}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-2}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:01:00Z"}, {type: ContainersReady, status: "True"}], containerStatuses: [{name: app, ready: true, state: {running: {startedAt: "2025-12-31T00:00:00Z"}}}]}
---
at: 5m
expect: {kind: StatefulSet, namespace: shop, name: db, state: Progressing, reasons: [WorkloadPodsUnavailable], message: "its node has stopped reporting"}
---
at: 6m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-1, namespace: shop, creationTimestamp: "2025-12-31T00:00:00Z", labels: {controller-revision-hash: db-a}, ownerReferences: [{kind: StatefulSet, name: db}], deletionTimestamp: "2026-01-01T00:06:30Z", deletionGracePeriodSeconds: 30}
  spec: {nodeName: node-2}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:01:00Z"}, {type: ContainersReady, status: "True"}], containerStatuses: [{name: app, ready: true, state: {running: {startedAt: "2025-12-31T00:00:00Z"}}}]}
---
at: 11m29s
expect: {kind: StatefulSet, namespace: shop, name: db, state: Progressing}
---
at: 11m30s
expect: {kind: StatefulSet, namespace: shop, name: db, state: Degraded, reasons: [WorkloadPodsUnavailable], onlyCulprits: [db-1], message: "pod db-1 on node node-2 is stuck Terminating"}
