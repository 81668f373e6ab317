# Each of these warnings says that an edit was not applied, although the Kafka is Ready.
# https://github.com/strimzi/strimzi-kafka-operator/issues/3298
at: 0s
apply:
  apiVersion: v1
  kind: List
  items:
    - {apiVersion: kafka.strimzi.io/v1, kind: Kafka, metadata: {namespace: kafka, name: prod, generation: 1}, status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}]}}
    - {apiVersion: core.strimzi.io/v1, kind: StrimziPodSet, metadata: {namespace: kafka, name: prod-main, labels: {strimzi.io/cluster: prod}}, spec: {pods: [{metadata: {name: prod-main-0, annotations: {strimzi.io/revision: r1}}}, {metadata: {name: prod-main-1, annotations: {strimzi.io/revision: r1}}}, {metadata: {name: prod-main-2, annotations: {strimzi.io/revision: r1}}}]}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-0, uid: a0, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-1, uid: a1, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-2, uid: a2, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
---
at: 1m
apply: {apiVersion: kafka.strimzi.io/v1, kind: Kafka, metadata: {namespace: kafka, name: prod, generation: 2}, status: {observedGeneration: 2, conditions: [{type: Warning, status: "True", reason: KafkaStorage}, {type: Ready, status: "True"}]}}
---
at: 2m59s
expect: {kind: Kafka, namespace: kafka, name: prod, state: Progressing}
---
at: 3m
expect: {kind: Kafka, namespace: kafka, name: prod, state: Degraded, reasons: [KafkaEditRefused], message: "storage was ignored"}
---
at: 6m
apply: {apiVersion: kafka.strimzi.io/v1, kind: Kafka, metadata: {namespace: kafka, name: prod, generation: 3}, status: {observedGeneration: 3, conditions: [{type: Ready, status: "True"}]}}
---
at: 6m
expect: {kind: Kafka, namespace: kafka, name: prod, state: Healthy}
---
at: 11m
apply: {apiVersion: kafka.strimzi.io/v1, kind: Kafka, metadata: {namespace: kafka, name: prod, generation: 4}, status: {observedGeneration: 4, conditions: [{type: Warning, status: "True", reason: PvcResizingWarning}, {type: Ready, status: "True"}]}}
---
at: 12m59s
expect: {kind: Kafka, namespace: kafka, name: prod, state: Progressing}
---
at: 13m
expect: {kind: Kafka, namespace: kafka, name: prod, state: Degraded, reasons: [KafkaEditRefused], message: "not resized"}
---
at: 16m
apply: {apiVersion: kafka.strimzi.io/v1, kind: Kafka, metadata: {namespace: kafka, name: prod, generation: 5}, status: {observedGeneration: 5, conditions: [{type: Ready, status: "True"}]}}
---
at: 16m
expect: {kind: Kafka, namespace: kafka, name: prod, state: Healthy}
---
at: 21m
apply: {apiVersion: kafka.strimzi.io/v1, kind: Kafka, metadata: {namespace: kafka, name: prod, generation: 6}, status: {observedGeneration: 6, conditions: [{type: Warning, status: "True", reason: MetadataUpdateFailed}, {type: Ready, status: "True"}]}}
---
at: 22m59s
expect: {kind: Kafka, namespace: kafka, name: prod, state: Progressing}
---
at: 23m
expect: {kind: Kafka, namespace: kafka, name: prod, state: Degraded, reasons: [KafkaEditRefused], message: "metadata version"}
---
at: 26m
apply: {apiVersion: kafka.strimzi.io/v1, kind: Kafka, metadata: {namespace: kafka, name: prod, generation: 7}, status: {observedGeneration: 7, conditions: [{type: Ready, status: "True"}]}}
---
at: 26m
expect: {kind: Kafka, namespace: kafka, name: prod, state: Healthy}
