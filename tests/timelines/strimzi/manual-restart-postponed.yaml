# A manual restart that is not safe is only logged. The annotation stays on the pod, under Ready=True.
# https://github.com/strimzi/strimzi-kafka-operator/issues/9272
at: 0s
apply:
  apiVersion: v1
  kind: List
  items:
    - apiVersion: kafka.strimzi.io/v1
      kind: Kafka
      metadata: {namespace: kafka, name: prod, generation: 1}
      status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}]}
    - apiVersion: core.strimzi.io/v1
      kind: StrimziPodSet
      metadata: {namespace: kafka, name: prod-main, labels: {strimzi.io/cluster: prod}}
      spec:
        pods:
          - {metadata: {name: prod-main-0, annotations: {strimzi.io/revision: r1}}}
          - {metadata: {name: prod-main-1, annotations: {strimzi.io/revision: r1}}}
          - {metadata: {name: prod-main-2, annotations: {strimzi.io/revision: r1}}}
    - apiVersion: v1
      kind: Pod
      metadata: {namespace: kafka, name: prod-main-0, uid: a0, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}
      status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
    - apiVersion: v1
      kind: Pod
      metadata: {namespace: kafka, name: prod-main-1, uid: a1, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}
      status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
    - apiVersion: v1
      kind: Pod
      metadata: {namespace: kafka, name: prod-main-2, uid: a2, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}
      status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
at: 1m
patch: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-1, annotations: {strimzi.io/manual-rolling-update: "true"}}}
---
at: 15m59s
expect:
  kind: Kafka
  namespace: kafka
  name: prod
  state: Progressing
  reasons: [RollingUpgrade]
  onlyCulprits: [1]
  facts: {'headway_kafka_broker_configuration_state{broker="1",state="ConfigInSync"}': 1}
---
at: 16m
expect:
  kind: Kafka
  namespace: kafka
  name: prod
  state: Degraded
  cause: Kafka/kafka/prod
  reasons: [RollingUpgrade]
  onlyCulprits: [1]
  message: "asked for with strimzi.io/manual-rolling-update"
---
at: 20m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {namespace: kafka, name: prod-main-1, uid: b1, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
at: 20m
expect: {kind: Kafka, namespace: kafka, name: prod, state: Healthy, reasons: []}
