# Strimzi's judge does not look at the entity operator. Its wedge is reported on the Kafka, and on itself once that is gone.
at: 0s
apply:
  apiVersion: kafka.strimzi.io/v1
  kind: Kafka
  metadata: {name: prod, namespace: shop, generation: 1}
  status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}]}
---
at: 0s
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: entity, namespace: shop, generation: 1, creationTimestamp: "2025-12-31T00:00:00Z", ownerReferences: [{kind: Kafka, name: prod}], annotations: {deployment.kubernetes.io/revision: "1"}}
  spec: {replicas: 2}
  status: {observedGeneration: 1, replicas: 2, updatedReplicas: 2, availableReplicas: 2, conditions: [{type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}]}
---
at: 0s
apply:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: entity-a, namespace: shop, labels: {pod-template-hash: a}, annotations: {deployment.kubernetes.io/revision: "1"}, ownerReferences: [{kind: Deployment, name: entity}]}
  spec: {replicas: 2}
  status: {replicas: 2, availableReplicas: 2}
---
at: 0s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: entity-a-1, namespace: shop, creationTimestamp: "2025-12-31T00:00:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: entity-a}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T01:00:00Z"}]}
---
at: 0s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: entity-a-2, namespace: shop, creationTimestamp: "2025-12-31T00:00:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: entity-a}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T01:00:00Z"}]}
---
at: 0s
expect: {kind: Kafka, namespace: shop, name: prod, state: Healthy}
---
at: 1m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: entity-a-2, namespace: shop, creationTimestamp: "2025-12-31T00:00:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: entity-a}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:01:00Z"}], containerStatuses: [{name: app, restartCount: 3, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: "2026-01-01T00:00:50Z", finishedAt: "2026-01-01T00:01:00Z"}}}]}
---
at: 2m59s
expect: {kind: Kafka, namespace: shop, name: prod, state: Progressing}
---
at: 3m
expect: {kind: Kafka, namespace: shop, name: prod, state: Degraded, reasons: [PodCrashLooping], onlyCulprits: [entity-a-2], message: "Deployment entity: 1 of 2 pods serving"}
---
at: 3m
expect: {kind: Deployment, namespace: shop, name: entity, state: Degraded, reasons: [PodCrashLooping]}
---
at: 5m
apply:
  apiVersion: kafka.strimzi.io/v1
  kind: Kafka
  metadata: {name: prod, namespace: shop, generation: 1, annotations: {headway/ignore: PodCrashLooping}}
  status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}]}
---
at: 5m
expect: {kind: Kafka, namespace: shop, name: prod, state: Progressing, reasons: [WorkloadPodsUnavailable]}
---
at: 6m
delete: {apiVersion: kafka.strimzi.io/v1, kind: Kafka, metadata: {name: prod, namespace: shop}}
---
at: 6m
expect: {kind: Deployment, namespace: shop, name: entity, state: Degraded, reasons: [PodCrashLooping]}
