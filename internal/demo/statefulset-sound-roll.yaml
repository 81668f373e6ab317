# A StatefulSet replaces four pods, each in seven minutes. It has a finish time, and never stalls.
at: 0s
apply:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: storefront, generation: 1, creationTimestamp: "2025-12-31T00:00:00Z"}
  spec: {replicas: 4}
  status: {observedGeneration: 1, replicas: 4, availableReplicas: 4, updatedReplicas: 4, currentRevision: db-a, updateRevision: db-a}
---
at: 0s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-0, namespace: storefront, creationTimestamp: "2025-12-31T00:00:00Z", labels: {controller-revision-hash: db-a}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T01:00:00Z"}]}
---
at: 0s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-1, namespace: storefront, creationTimestamp: "2025-12-31T00:00:00Z", labels: {controller-revision-hash: db-a}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T01:00:00Z"}]}
---
at: 0s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-2, namespace: storefront, creationTimestamp: "2025-12-31T00:00:00Z", labels: {controller-revision-hash: db-a}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T01:00:00Z"}]}
---
at: 0s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-3, namespace: storefront, creationTimestamp: "2025-12-31T00:00:00Z", labels: {controller-revision-hash: db-a}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T01:00:00Z"}]}
---
at: 4m
apply:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: storefront, generation: 2, creationTimestamp: "2025-12-31T00:00:00Z"}
  spec: {replicas: 4}
  status: {observedGeneration: 2, replicas: 4, availableReplicas: 4, updatedReplicas: 1, currentRevision: db-a, updateRevision: db-b}
---
at: 4m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-3, namespace: storefront, creationTimestamp: "2026-01-01T00:04:00Z", labels: {controller-revision-hash: db-b}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:04:00Z"}]}
---
at: 11m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-3, namespace: storefront, creationTimestamp: "2026-01-01T00:04:00Z", labels: {controller-revision-hash: db-b}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:11:00Z"}]}
---
at: 11m
apply:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: storefront, generation: 2, creationTimestamp: "2025-12-31T00:00:00Z"}
  spec: {replicas: 4}
  status: {observedGeneration: 2, replicas: 4, availableReplicas: 4, updatedReplicas: 2, currentRevision: db-a, updateRevision: db-b}
---
at: 11m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-2, namespace: storefront, creationTimestamp: "2026-01-01T00:11:00Z", labels: {controller-revision-hash: db-b}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:11:00Z"}]}
---
at: 18m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-2, namespace: storefront, creationTimestamp: "2026-01-01T00:11:00Z", labels: {controller-revision-hash: db-b}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:18:00Z"}]}
---
at: 18m
apply:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: storefront, generation: 2, creationTimestamp: "2025-12-31T00:00:00Z"}
  spec: {replicas: 4}
  status: {observedGeneration: 2, replicas: 4, availableReplicas: 4, updatedReplicas: 3, currentRevision: db-a, updateRevision: db-b}
---
at: 18m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-1, namespace: storefront, creationTimestamp: "2026-01-01T00:18:00Z", labels: {controller-revision-hash: db-b}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:18:00Z"}]}
---
at: 20m
expect: {kind: StatefulSet, namespace: storefront, name: db, state: Progressing, reasons: [WorkloadRollingOut]}
---
at: 25m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-1, namespace: storefront, creationTimestamp: "2026-01-01T00:18:00Z", labels: {controller-revision-hash: db-b}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:25:00Z"}]}
---
at: 25m
apply:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: storefront, generation: 2, creationTimestamp: "2025-12-31T00:00:00Z"}
  spec: {replicas: 4}
  status: {observedGeneration: 2, replicas: 4, availableReplicas: 4, updatedReplicas: 4, currentRevision: db-a, updateRevision: db-b}
---
at: 25m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-0, namespace: storefront, creationTimestamp: "2026-01-01T00:25:00Z", labels: {controller-revision-hash: db-b}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:25:00Z"}]}
---
at: 32m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-0, namespace: storefront, creationTimestamp: "2026-01-01T00:25:00Z", labels: {controller-revision-hash: db-b}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:32:00Z"}]}
---
at: 32m
apply:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: storefront, generation: 2, creationTimestamp: "2025-12-31T00:00:00Z"}
  spec: {replicas: 4}
  status: {observedGeneration: 2, replicas: 4, availableReplicas: 4, updatedReplicas: 4, currentRevision: db-b, updateRevision: db-b}
---
at: 32m
expect: {kind: StatefulSet, namespace: storefront, name: db, state: Healthy}
