# A broker that is down for a while does not end a refusal. Only the roll for a later edit makes the warning out of
# date.
at: 0s
apply:
  apiVersion: v1
  kind: List
  items:
    - apiVersion: kafka.strimzi.io/v1
      kind: Kafka
      metadata: {namespace: kafka, name: prod, generation: 2}
      status:
        observedGeneration: 2
        conditions:
          - {type: Warning, status: "True", reason: PvcResizingWarning}
          - {type: Ready, status: "True", lastTransitionTime: "2025-12-31T23:00:00Z"}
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
      metadata:
        namespace: kafka
        name: prod-main-0
        uid: a0
        creationTimestamp: "2025-12-30T00:00:00Z"
        labels: {strimzi.io/cluster: prod}
        annotations: {strimzi.io/revision: r1}
      status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-30T00:01:00Z"}]}
    - apiVersion: v1
      kind: Pod
      metadata:
        namespace: kafka
        name: prod-main-1
        uid: a1
        creationTimestamp: "2025-12-30T00:00:00Z"
        labels: {strimzi.io/cluster: prod}
        annotations: {strimzi.io/revision: r1}
      status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-30T00:01:00Z"}]}
    - apiVersion: v1
      kind: Pod
      metadata:
        namespace: kafka
        name: prod-main-2
        uid: a2
        creationTimestamp: "2025-12-30T00:00:00Z"
        labels: {strimzi.io/cluster: prod}
        annotations: {strimzi.io/revision: r1}
      status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-30T00:01:00Z"}]}
---
at: 0s
expect: {kind: Kafka, namespace: kafka, name: prod, state: Degraded, reasons: [KafkaEditRefused]}
---
at: 5m
patch:
  apiVersion: v1
  kind: Pod
  metadata: {namespace: kafka, name: prod-main-1, uid: b1, creationTimestamp: "2026-01-01T00:05:00Z"}
  status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:05:00Z"}]}
---
at: 8m
expect: {kind: Kafka, namespace: kafka, name: prod, state: Degraded, overdue: [KafkaEditRefused]}
