# A migration to KRaft stays in its first state under Ready=True.
# https://github.com/strimzi/strimzi-kafka-operator/issues/12929
at: 0s
apply:
  apiVersion: v1
  kind: List
  items:
    - {apiVersion: kafka.strimzi.io/v1, kind: Kafka, metadata: {namespace: kafka, name: prod, generation: 1, annotations: {strimzi.io/kraft: disabled}}, status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}], kafkaMetadataState: ZooKeeper}}
    - {apiVersion: core.strimzi.io/v1, kind: StrimziPodSet, metadata: {namespace: kafka, name: prod-main, labels: {strimzi.io/cluster: prod}}, spec: {pods: [{metadata: {name: prod-main-0, annotations: {strimzi.io/revision: r1}}}, {metadata: {name: prod-main-1, annotations: {strimzi.io/revision: r1}}}, {metadata: {name: prod-main-2, annotations: {strimzi.io/revision: r1}}}]}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-0, uid: a0, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-1, uid: a1, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-2, uid: a2, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
---
at: 2m
apply: {apiVersion: kafka.strimzi.io/v1, kind: Kafka, metadata: {namespace: kafka, name: prod, generation: 1, annotations: {strimzi.io/kraft: migration}}, status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}], kafkaMetadataState: KRaftMigration}}
---
at: 3m
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-0, uid: b0, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "False"}]}}
---
at: 3m55s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-0, uid: b0, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
---
at: 4m
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-1, uid: b1, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "False"}]}}
---
at: 4m55s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-1, uid: b1, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
---
at: 5m
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-2, uid: b2, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "False"}]}}
---
at: 5m55s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-2, uid: b2, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
---
at: 18m
expect: {kind: Kafka, namespace: kafka, name: prod, state: Progressing, reasons: [KRaftMigration]}
---
at: 362m
expect: {kind: Kafka, namespace: kafka, name: prod, state: Degraded, reasons: [KRaftMigration]}
