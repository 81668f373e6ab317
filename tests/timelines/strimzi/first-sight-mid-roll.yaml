# An exporter that starts during a slow roll reads its last step from the pods, and so does not take NotReady for a
# failure.
at: 0s
apply:
  apiVersion: v1
  kind: List
  items:
    - apiVersion: kafka.strimzi.io/v1
      kind: Kafka
      metadata: {namespace: kafka, name: prod, generation: 1}
      status: {observedGeneration: 1, conditions: [{type: NotReady, status: "True", reason: UnforceableProblem}]}
    - apiVersion: core.strimzi.io/v1
      kind: StrimziPodSet
      metadata: {namespace: kafka, name: prod-main, labels: {strimzi.io/cluster: prod}}
      spec:
        pods:
          - {metadata: {name: prod-main-0, annotations: {strimzi.io/revision: r2}}}
          - {metadata: {name: prod-main-1, annotations: {strimzi.io/revision: r2}}}
          - {metadata: {name: prod-main-2, annotations: {strimzi.io/revision: r2}}}
    - apiVersion: v1
      kind: Pod
      metadata:
        namespace: kafka
        name: prod-main-0
        uid: a0
        labels: {strimzi.io/cluster: prod}
        annotations: {strimzi.io/revision: r2}
        creationTimestamp: "2025-12-31T23:54:00Z"
      status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T23:55:00Z"}]}
    - apiVersion: v1
      kind: Pod
      metadata:
        namespace: kafka
        name: prod-main-1
        uid: a1
        labels: {strimzi.io/cluster: prod}
        annotations: {strimzi.io/revision: r1}
        creationTimestamp: "2025-12-30T00:00:00Z"
      status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-30T00:00:00Z"}]}
    - apiVersion: v1
      kind: Pod
      metadata:
        namespace: kafka
        name: prod-main-2
        uid: a2
        labels: {strimzi.io/cluster: prod}
        annotations: {strimzi.io/revision: r1}
        creationTimestamp: "2025-12-30T00:00:00Z"
      status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-30T00:00:00Z"}]}
---
at: 10m59s
expect:
  kind: Kafka
  namespace: kafka
  name: prod
  state: Progressing
  reasons: [RollingUpgrade]
  onlyCulprits: [1, 2]
  message: "1 of 3 brokers restarted"
---
at: 11m
expect: {kind: Kafka, namespace: kafka, name: prod, state: Degraded}
