# A sound migration to KRaft takes hours, waits for a person, and ends with a roll that has a whole window.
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
at: 22m
expect: {kind: Kafka, namespace: kafka, name: prod, state: Progressing}
---
at: 300m
apply: {apiVersion: kafka.strimzi.io/v1, kind: Kafka, metadata: {namespace: kafka, name: prod, generation: 1, annotations: {strimzi.io/kraft: migration}}, status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}], kafkaMetadataState: KRaftDualWriting}}
---
at: 320m
expect: {kind: Kafka, namespace: kafka, name: prod, state: Progressing}
---
at: 400m
apply: {apiVersion: kafka.strimzi.io/v1, kind: Kafka, metadata: {namespace: kafka, name: prod, generation: 1, annotations: {strimzi.io/kraft: migration}}, status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}], kafkaMetadataState: KRaftPostMigration}}
---
at: 420m
expect: {kind: Kafka, namespace: kafka, name: prod, state: Suspended}
---
at: 900m
apply: {apiVersion: kafka.strimzi.io/v1, kind: Kafka, metadata: {namespace: kafka, name: prod, generation: 1, annotations: {strimzi.io/kraft: enabled}}, status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}], kafkaMetadataState: KRaftPostMigration}}
---
at: 920m
expect: {kind: Kafka, namespace: kafka, name: prod, state: Progressing}
---
at: 930m
apply: {apiVersion: kafka.strimzi.io/v1, kind: Kafka, metadata: {namespace: kafka, name: prod, generation: 1, annotations: {strimzi.io/kraft: enabled}}, status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}], kafkaMetadataState: PreKRaft}}
---
at: 950m
expect: {kind: Kafka, namespace: kafka, name: prod, state: Progressing}
---
at: 960m
apply: {apiVersion: kafka.strimzi.io/v1, kind: Kafka, metadata: {namespace: kafka, name: prod, generation: 1, annotations: {strimzi.io/kraft: enabled}}, status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}], kafkaMetadataState: KRaft}}
---
at: 960m
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-0, uid: b0, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "False"}]}}
---
at: 969m
expect: {kind: Kafka, namespace: kafka, name: prod, state: Progressing, reasons: [BrokerNotReady]}
---
at: 969m55s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-0, uid: b0, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
---
at: 970m
expect: {kind: Kafka, namespace: kafka, name: prod, state: Healthy}
