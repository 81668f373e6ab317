# NotReady with nothing advancing is Degraded after the grace. A warning on a cluster that was never edited is advice.
at: 0s
apply:
  apiVersion: v1
  kind: List
  items:
    - apiVersion: kafka.strimzi.io/v1
      kind: Kafka
      metadata: {namespace: kafka, name: prod, generation: 1}
      status:
        observedGeneration: 1
        conditions:
          - {type: Warning, status: "True", reason: KafkaStorage}
          - {type: Ready, status: "True"}
          - {type: Warning, status: "True", reason: KafkaStorage}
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
at: 0s
expect: {kind: Kafka, namespace: kafka, name: prod, state: Healthy, reasons: []}
---
at: 1m
patch:
  apiVersion: kafka.strimzi.io/v1
  kind: Kafka
  metadata: {namespace: kafka, name: prod}
  status: {conditions: [{type: Warning, status: "True", reason: KafkaStorage}, {type: NotReady, status: "True", reason: TimeoutException}]}
---
at: 2m59s
expect: {kind: Kafka, namespace: kafka, name: prod, state: Progressing}
---
at: 3m
expect: {kind: Kafka, namespace: kafka, name: prod, state: Degraded, reasons: [ReconciliationFailing], message: "failed with TimeoutException"}
---
at: 5m
patch: {apiVersion: kafka.strimzi.io/v1, kind: Kafka, metadata: {namespace: kafka, name: prod}, status: {conditions: [{type: Ready, status: "True"}]}}
---
at: 5m
expect: {kind: Kafka, namespace: kafka, name: prod, state: Healthy, reasons: []}
