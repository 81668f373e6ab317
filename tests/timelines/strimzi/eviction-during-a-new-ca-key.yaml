# A new CA key takes three rolls, of which the last two share a revision. One eviction on top of them is no loop.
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
          - {metadata: {name: prod-main-0, annotations: {strimzi.io/revision: r1, strimzi.io/cluster-ca-key-generation: "0"}}}
          - {metadata: {name: prod-main-1, annotations: {strimzi.io/revision: r1, strimzi.io/cluster-ca-key-generation: "0"}}}
          - {metadata: {name: prod-main-2, annotations: {strimzi.io/revision: r1, strimzi.io/cluster-ca-key-generation: "0"}}}
    - apiVersion: v1
      kind: Pod
      metadata:
        namespace: kafka
        name: prod-main-0
        uid: a0
        creationTimestamp: "2025-12-30T00:00:00Z"
        labels: {strimzi.io/cluster: prod}
        annotations: {strimzi.io/revision: r1, strimzi.io/cluster-ca-key-generation: "0"}
      status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-30T00:01:00Z"}]}
    - apiVersion: v1
      kind: Pod
      metadata:
        namespace: kafka
        name: prod-main-1
        uid: a1
        creationTimestamp: "2025-12-30T00:00:00Z"
        labels: {strimzi.io/cluster: prod}
        annotations: {strimzi.io/revision: r1, strimzi.io/cluster-ca-key-generation: "0"}
      status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-30T00:01:00Z"}]}
    - apiVersion: v1
      kind: Pod
      metadata:
        namespace: kafka
        name: prod-main-2
        uid: a2
        creationTimestamp: "2025-12-30T00:00:00Z"
        labels: {strimzi.io/cluster: prod}
        annotations: {strimzi.io/revision: r1, strimzi.io/cluster-ca-key-generation: "0"}
      status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-30T00:01:00Z"}]}
---
at: 1m
patch:
  apiVersion: core.strimzi.io/v1
  kind: StrimziPodSet
  metadata: {namespace: kafka, name: prod-main}
  spec:
    pods:
      - {metadata: {name: prod-main-0, annotations: {strimzi.io/revision: r1, strimzi.io/cluster-ca-key-generation: "1"}}}
      - {metadata: {name: prod-main-1, annotations: {strimzi.io/revision: r1, strimzi.io/cluster-ca-key-generation: "1"}}}
      - {metadata: {name: prod-main-2, annotations: {strimzi.io/revision: r1, strimzi.io/cluster-ca-key-generation: "1"}}}
---
at: 2m
patch:
  apiVersion: v1
  kind: Pod
  metadata: {namespace: kafka, name: prod-main-0, uid: b0, creationTimestamp: "2026-01-01T00:02:00Z", annotations: {strimzi.io/revision: r1, strimzi.io/cluster-ca-key-generation: "1"}}
  status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:02:00Z"}]}
---
at: 3m
patch:
  apiVersion: v1
  kind: Pod
  metadata: {namespace: kafka, name: prod-main-1, uid: b1, creationTimestamp: "2026-01-01T00:03:00Z", annotations: {strimzi.io/revision: r1, strimzi.io/cluster-ca-key-generation: "1"}}
  status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:03:00Z"}]}
---
at: 4m
patch:
  apiVersion: v1
  kind: Pod
  metadata: {namespace: kafka, name: prod-main-2, uid: b2, creationTimestamp: "2026-01-01T00:04:00Z", annotations: {strimzi.io/revision: r1, strimzi.io/cluster-ca-key-generation: "1"}}
  status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:04:00Z"}]}
---
at: 5m
patch:
  apiVersion: core.strimzi.io/v1
  kind: StrimziPodSet
  metadata: {namespace: kafka, name: prod-main}
  spec:
    pods:
      - {metadata: {name: prod-main-0, annotations: {strimzi.io/revision: r2, strimzi.io/cluster-ca-key-generation: "1"}}}
      - {metadata: {name: prod-main-1, annotations: {strimzi.io/revision: r2, strimzi.io/cluster-ca-key-generation: "1"}}}
      - {metadata: {name: prod-main-2, annotations: {strimzi.io/revision: r2, strimzi.io/cluster-ca-key-generation: "1"}}}
---
at: 6m
patch:
  apiVersion: v1
  kind: Pod
  metadata: {namespace: kafka, name: prod-main-0, uid: c0, creationTimestamp: "2026-01-01T00:06:00Z", annotations: {strimzi.io/revision: r2, strimzi.io/cluster-ca-key-generation: "1"}}
  status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:06:00Z"}]}
---
at: 7m
patch:
  apiVersion: v1
  kind: Pod
  metadata: {namespace: kafka, name: prod-main-1, uid: c1, creationTimestamp: "2026-01-01T00:07:00Z", annotations: {strimzi.io/revision: r2, strimzi.io/cluster-ca-key-generation: "1"}}
  status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:07:00Z"}]}
---
at: 8m
patch:
  apiVersion: v1
  kind: Pod
  metadata: {namespace: kafka, name: prod-main-2, uid: c2, creationTimestamp: "2026-01-01T00:08:00Z", annotations: {strimzi.io/revision: r2, strimzi.io/cluster-ca-key-generation: "1"}}
  status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:08:00Z"}]}
---
at: 10m
patch:
  apiVersion: v1
  kind: Pod
  metadata: {namespace: kafka, name: prod-main-0, uid: d0, creationTimestamp: "2026-01-01T00:10:00Z"}
  status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:10:00Z"}]}
---
at: 11m
patch:
  apiVersion: v1
  kind: Pod
  metadata: {namespace: kafka, name: prod-main-1, uid: d1, creationTimestamp: "2026-01-01T00:11:00Z"}
  status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:11:00Z"}]}
---
at: 12m
patch:
  apiVersion: v1
  kind: Pod
  metadata: {namespace: kafka, name: prod-main-2, uid: d2, creationTimestamp: "2026-01-01T00:12:00Z"}
  status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:12:00Z"}]}
---
at: 13m
expect: {kind: Kafka, namespace: kafka, name: prod, state: Healthy}
---
at: 16m
patch:
  apiVersion: v1
  kind: Pod
  metadata: {namespace: kafka, name: prod-main-1, uid: e1, creationTimestamp: "2026-01-01T00:16:00Z"}
  status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:16:00Z"}]}
---
at: 16m
expect: {kind: Kafka, namespace: kafka, name: prod, state: Healthy}
---
at: 20m
expect: {kind: Kafka, namespace: kafka, name: prod, state: Healthy}
