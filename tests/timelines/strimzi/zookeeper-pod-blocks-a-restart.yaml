# A drain asks for a broker's restart. A ZooKeeper pod fits on no machine, and every pass times out on it.
# https://github.com/strimzi/strimzi-kafka-operator/issues/7800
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
at: 2m
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-1, uid: a1, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1, strimzi.io/manual-rolling-update: "true"}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
---
at: 3m
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-zookeeper-2, uid: z2, labels: {strimzi.io/cluster: prod, strimzi.io/name: prod-zookeeper}}, status: {phase: Pending, conditions: [{type: PodScheduled, status: "False", reason: Unschedulable}]}}
---
at: 8m
apply: {apiVersion: kafka.strimzi.io/v1, kind: Kafka, metadata: {namespace: kafka, name: prod, generation: 1}, status: {observedGeneration: 1, conditions: [{type: NotReady, status: "True", reason: TimeoutException}]}}
---
at: 22m
expect: {kind: Kafka, namespace: kafka, name: prod, state: Degraded, onlyCulprits: [prod-zookeeper-2], message: "pod prod-zookeeper-2 cannot be scheduled"}
