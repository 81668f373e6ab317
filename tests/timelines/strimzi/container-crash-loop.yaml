# Strimzi's pods keep their UID when Kafka crashes, so the restart count shows the loop.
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
patch:
  apiVersion: v1
  kind: Pod
  metadata: {namespace: kafka, name: prod-main-1}
  status: {conditions: [{type: Ready, status: "False"}], containerStatuses: [{name: kafka, restartCount: 1}]}
---
at: 4m
patch:
  apiVersion: v1
  kind: Pod
  metadata: {namespace: kafka, name: prod-main-1}
  status: {conditions: [{type: Ready, status: "False"}], containerStatuses: [{name: kafka, restartCount: 2}]}
---
at: 7m
patch:
  apiVersion: v1
  kind: Pod
  metadata: {namespace: kafka, name: prod-main-1}
  status: {conditions: [{type: Ready, status: "False"}], containerStatuses: [{name: kafka, restartCount: 3}]}
---
at: 7m
expect:
  kind: Kafka
  namespace: kafka
  name: prod
  state: Degraded
  reasons: [BrokerCrashLoop]
  onlyCulprits: [1]
  message: "broker 1 does not stay up"
