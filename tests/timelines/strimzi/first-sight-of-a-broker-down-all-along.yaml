# Broker 1 has been down for an hour. That broker 2 was restarted since earns the roll nothing.
at: 0s
apply:
  apiVersion: v1
  kind: List
  items:
    - {apiVersion: kafka.strimzi.io/v1, kind: Kafka, metadata: {namespace: kafka, name: prod, generation: 2}, status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}]}}
    - {apiVersion: core.strimzi.io/v1, kind: StrimziPodSet, metadata: {namespace: kafka, name: prod-main, labels: {strimzi.io/cluster: prod}}, spec: {pods: [{metadata: {name: prod-main-0, annotations: {strimzi.io/revision: r1}}}, {metadata: {name: prod-main-1, annotations: {strimzi.io/revision: r1}}}, {metadata: {name: prod-main-2, annotations: {strimzi.io/revision: r1}}}]}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-0, uid: a0, creationTimestamp: "2025-12-02T00:00:00Z", labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-02T00:00:00Z"}]}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-1, uid: b1, creationTimestamp: "2025-12-31T23:00:00Z", labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2025-12-31T23:00:00Z"}]}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-2, uid: b2, creationTimestamp: "2025-12-31T23:55:00Z", labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T23:56:00Z"}]}}
---
at: 0s
expect: {kind: Kafka, namespace: kafka, name: prod, state: Degraded, overdue: [RollingUpgrade], onlyCulprits: [1]}
