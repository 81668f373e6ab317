# The first roll lists the nodes to restart. The settings roll that follows at once lists none, so all that it has not
# restarted are left.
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
        conditions: [{type: Ready, status: "True"}]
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
at: 1m
patch:
  apiVersion: kafka.strimzi.io/v1
  kind: Kafka
  metadata: {namespace: kafka, name: prod, generation: 2}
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
at: 2m
patch:
  apiVersion: v1
  kind: Pod
  metadata: {namespace: kafka, name: prod-main-0, uid: b0, creationTimestamp: "2026-01-01T00:02:00Z", annotations: {strimzi.io/revision: r2}}
  status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:02:00Z"}]}
---
at: 3m
patch:
  apiVersion: v1
  kind: Pod
  metadata: {namespace: kafka, name: prod-main-1, uid: b1, creationTimestamp: "2026-01-01T00:03:00Z", annotations: {strimzi.io/revision: r2}}
  status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:03:00Z"}]}
---
at: 4m
patch:
  apiVersion: v1
  kind: Pod
  metadata: {namespace: kafka, name: prod-main-2, uid: b2, creationTimestamp: "2026-01-01T00:04:00Z", annotations: {strimzi.io/revision: r2}}
  status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:04:00Z"}]}
---
at: 5m
patch:
  apiVersion: kafka.strimzi.io/v1
  kind: Kafka
  metadata: {namespace: kafka, name: prod}
  status: {observedGeneration: 2}
---
at: 6m
patch:
  apiVersion: kafka.strimzi.io/v1
  kind: Kafka
  metadata: {namespace: kafka, name: prod, generation: 3}
---
at: 7m
patch:
  apiVersion: v1
  kind: Pod
  metadata: {namespace: kafka, name: prod-main-0, uid: c0, creationTimestamp: "2026-01-01T00:07:00Z"}
  status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:07:00Z"}]}
---
at: 23m
expect: {kind: Kafka, namespace: kafka, name: prod, state: Degraded, reasons: [RollingUpgrade], onlyCulprits: [1, 2], message: "1 of 3 brokers restarted"}
