# A roll starts and stops while Headway is blind. Its window runs from the last step, as at first sight.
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
source: {kind: Kafka, state: down}
---
at: 2m
patch:
  apiVersion: kafka.strimzi.io/v1
  kind: Kafka
  metadata: {namespace: kafka, name: prod, generation: 2}
---
at: 2m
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
at: 3m
patch:
  apiVersion: v1
  kind: Pod
  metadata: {namespace: kafka, name: prod-main-0, uid: b0, creationTimestamp: "2026-01-01T00:03:00Z", annotations: {strimzi.io/revision: r2}}
  status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:03:00Z"}]}
---
at: 15m
source: {kind: Kafka, state: up}
---
at: 18m59s
expect: {kind: Kafka, namespace: kafka, name: prod, state: Progressing, message: "1 of 3 brokers restarted"}
---
at: 19m
expect: {kind: Kafka, namespace: kafka, name: prod, state: Degraded, reasons: [RollingUpgrade], onlyCulprits: [1, 2]}
