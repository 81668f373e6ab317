# The edit of a node pool leaves the Kafka's generation alone. Here no operator reacts to it.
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
    - apiVersion: kafka.strimzi.io/v1
      kind: KafkaNodePool
      metadata: {namespace: kafka, name: main, generation: 1, labels: {strimzi.io/cluster: prod}}
      spec: {replicas: 3, roles: [broker]}
      status: {observedGeneration: 1, nodeIds: [0, 1, 2]}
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
patch: {apiVersion: kafka.strimzi.io/v1, kind: KafkaNodePool, metadata: {namespace: kafka, name: main, generation: 2}}
---
at: 15m59s
expect: {kind: Kafka, namespace: kafka, name: prod, state: Progressing}
---
at: 16m
expect: {kind: Kafka, namespace: kafka, name: prod, cause: Controller/strimzi, state: Degraded, reasons: [RollingUpgrade], message: "generation 2 of node pool main"}
