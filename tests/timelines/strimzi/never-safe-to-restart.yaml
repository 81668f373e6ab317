# A replica that never catches up blocks the roll for good. All pods are ready, and outdated.
# https://github.com/strimzi/strimzi-kafka-operator/issues/2964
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
patch: {apiVersion: kafka.strimzi.io/v1, kind: Kafka, metadata: {namespace: kafka, name: prod, generation: 2}}
---
at: 1m
patch:
  apiVersion: core.strimzi.io/v1
  kind: StrimziPodSet
  metadata: {namespace: kafka, name: prod-main}
  spec:
    pods:
      - {metadata: {name: prod-main-0, annotations: {strimzi.io/revision: r2}}}
      - {metadata: {name: prod-main-1, annotations: {strimzi.io/revision: r2}}}
      - {metadata: {name: prod-main-2, annotations: {strimzi.io/revision: r2}}}
---
at: 4m
patch:
  apiVersion: kafka.strimzi.io/v1
  kind: Kafka
  metadata: {namespace: kafka, name: prod}
  status: {observedGeneration: 2, conditions: [{type: NotReady, status: "True", reason: ForceableProblem}]}
---
at: 5m59s
expect: {kind: Kafka, namespace: kafka, name: prod, state: Progressing}
---
at: 6m
expect:
  kind: Kafka
  namespace: kafka
  name: prod
  state: Degraded
  reasons: [RollingUpgrade, ReconciliationFailing]
  onlyCulprits: [0, 1, 2]
  overdue: [ReconciliationFailing]
