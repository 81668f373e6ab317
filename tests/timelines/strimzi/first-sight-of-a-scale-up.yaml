# The last two pods of a PodSet have never served, so they may be new. That is no outage, and a warning if they never come up.
at: 0s
apply:
  apiVersion: v1
  kind: List
  items:
    - {apiVersion: kafka.strimzi.io/v1, kind: Kafka, metadata: {namespace: kafka, name: prod, generation: 1, creationTimestamp: "2025-12-02T00:00:00Z"}, status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}]}}
    - {apiVersion: core.strimzi.io/v1, kind: StrimziPodSet, metadata: {namespace: kafka, name: prod-main, labels: {strimzi.io/cluster: prod}}, spec: {pods: [{metadata: {name: prod-main-0, annotations: {strimzi.io/revision: r1}}}, {metadata: {name: prod-main-1, annotations: {strimzi.io/revision: r1}}}, {metadata: {name: prod-main-2, annotations: {strimzi.io/revision: r1}}}, {metadata: {name: prod-main-3, annotations: {strimzi.io/revision: r1}}}]}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-0, creationTimestamp: "2025-12-02T00:00:00Z", labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-02T00:00:20Z"}]}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-02T00:00:20Z"}]}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-2, creationTimestamp: "2025-12-31T23:57:00Z", labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Pending}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-3, creationTimestamp: "2025-12-31T23:57:00Z", labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Pending}}
---
at: 11m59s
expect: {kind: Kafka, namespace: kafka, name: prod, state: Progressing, reasons: [BrokerNotReady]}
---
at: 12m
expect: {kind: Kafka, namespace: kafka, name: prod, state: Degraded, reasons: [BrokerNotReady], onlyCulprits: [2, 3]}
