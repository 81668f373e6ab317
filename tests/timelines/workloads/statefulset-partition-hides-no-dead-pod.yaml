# A partition is a hold only while every pod is available.
at: 0s
apply:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: shop, generation: 2, creationTimestamp: "2025-12-31T00:00:00Z"}
  spec: {replicas: 2, updateStrategy: {rollingUpdate: {partition: 1}}}
  status: {observedGeneration: 2, replicas: 2, availableReplicas: 2, updatedReplicas: 1, currentRevision: db-a, updateRevision: db-b}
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
  metadata: {name: db-1, namespace: shop, creationTimestamp: "2025-12-31T00:00:00Z", labels: {controller-revision-hash: db-b}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T01:00:00Z"}]}
---
at: 0s
expect: {kind: StatefulSet, namespace: shop, name: db, state: Suspended, reasons: [WorkloadPartitioned]}
---
at: 1m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: db-0, namespace: shop, creationTimestamp: "2025-12-31T00:00:00Z", labels: {controller-revision-hash: db-a}, ownerReferences: [{kind: StatefulSet, name: db}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:01:00Z"}]}
---
at: 15m59s
expect: {kind: StatefulSet, namespace: shop, name: db, state: Progressing}
---
at: 16m
expect: {kind: StatefulSet, namespace: shop, name: db, state: Degraded, onlyCulprits: [db-0]}
