# A pod may use all of its hour of grace.
at: 0s
apply:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: shop, generation: 1, creationTimestamp: "2025-12-31T00:00:00Z"}
  spec: {replicas: 2}
  status: {observedGeneration: 1, replicas: 2, availableReplicas: 2, updatedReplicas: 2, currentRevision: db-a, updateRevision: db-a}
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
at: 1m
apply:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: shop, generation: 2, creationTimestamp: "2025-12-31T00:00:00Z"}
  spec: {replicas: 2}
  status: {observedGeneration: 2, replicas: 2, availableReplicas: 2, updatedReplicas: 0, currentRevision: db-a, updateRevision: db-b}
---
at: 1m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-1, namespace: shop, creationTimestamp: "2025-12-31T00:00:00Z", labels: {controller-revision-hash: db-a}, ownerReferences: [{kind: StatefulSet, name: db}], deletionTimestamp: "2026-01-01T01:01:00Z", deletionGracePeriodSeconds: 3600}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T01:00:00Z"}]}
---
at: 39m
expect: {kind: StatefulSet, namespace: shop, name: db, state: Progressing, reasons: [WorkloadRollingOut]}
---
at: 40m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-1, namespace: shop, creationTimestamp: "2026-01-01T00:40:00Z", labels: {controller-revision-hash: db-b}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:40:00Z"}]}
---
at: 54m59s
expect: {kind: StatefulSet, namespace: shop, name: db, state: Progressing, reasons: [WorkloadRollingOut]}
---
at: 55m
expect: {kind: StatefulSet, namespace: shop, name: db, state: Degraded, reasons: [WorkloadRollingOut], onlyCulprits: [db-1]}
