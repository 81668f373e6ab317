# A scale-up adds the last pods of a PodSet, so these two are brokers that were lost.
at: 0s
apply:
  apiVersion: v1
  kind: List
  items:
    - {apiVersion: kafka.strimzi.io/v1, kind: Kafka, metadata: {namespace: kafka, name: prod, generation: 1, creationTimestamp: "2025-12-02T00:00:00Z"}, status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}]}}
    - {apiVersion: core.strimzi.io/v1, kind: StrimziPodSet, metadata: {namespace: kafka, name: prod-main, labels: {strimzi.io/cluster: prod}}, spec: {pods: [{metadata: {name: prod-main-0, annotations: {strimzi.io/revision: r1}}}, {metadata: {name: prod-main-1, annotations: {strimzi.io/revision: r1}}}, {metadata: {name: prod-main-2, annotations: {strimzi.io/revision: r1}}}]}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-0, creationTimestamp: "2025-12-31T23:57:00Z", labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Pending}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-1, creationTimestamp: "2025-12-31T23:57:00Z", labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Pending}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-2, creationTimestamp: "2025-12-02T00:00:00Z", labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-02T00:00:20Z"}]}}
---
at: 0s
expect: {kind: Kafka, namespace: kafka, name: prod, state: Degraded, overdue: [TooManyBrokersDown], onlyCulprits: [0, 1]}
