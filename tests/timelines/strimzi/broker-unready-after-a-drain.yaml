# One broker stays unready. The NotReady that follows is explained by it, and does not shorten its window.
# https://github.com/strimzi/strimzi-kafka-operator/issues/12380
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
apply:
  apiVersion: v1
  kind: Pod
  metadata: {namespace: kafka, name: prod-main-2, uid: b2, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}
  status: {phase: Running, conditions: [{type: Ready, status: "False"}]}
---
at: 8m
patch:
  apiVersion: kafka.strimzi.io/v1
  kind: Kafka
  metadata: {namespace: kafka, name: prod}
  status: {conditions: [{type: NotReady, status: "True", reason: FatalProblem}]}
---
at: 15m59s
expect: {kind: Kafka, namespace: kafka, name: prod, state: Progressing, reasons: [BrokerNotReady], onlyCulprits: [2]}
---
at: 16m
expect: {kind: Kafka, namespace: kafka, name: prod, state: Degraded, reasons: [BrokerNotReady], onlyCulprits: [2]}
---
at: 41m
patch:
  apiVersion: v1
  kind: Pod
  metadata: {namespace: kafka, name: prod-main-2}
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
at: 42m
patch: {apiVersion: kafka.strimzi.io/v1, kind: Kafka, metadata: {namespace: kafka, name: prod}, status: {conditions: [{type: Ready, status: "True"}]}}
---
at: 42m
expect: {kind: Kafka, namespace: kafka, name: prod, state: Healthy, reasons: []}
