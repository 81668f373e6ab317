# One edit adds broker 2 and rolls the other nodes while Headway is blind. The new broker was not restarted, and the controller is no broker.
at: 0s
apply:
  apiVersion: v1
  kind: List
  items:
    - {apiVersion: kafka.strimzi.io/v1, kind: Kafka, metadata: {namespace: kafka, name: prod, generation: 1, creationTimestamp: "2025-12-02T00:00:00Z"}, status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}]}}
    - {apiVersion: core.strimzi.io/v1, kind: StrimziPodSet, metadata: {namespace: kafka, name: prod-main, labels: {strimzi.io/cluster: prod}}, spec: {pods: [{metadata: {name: prod-main-0, annotations: {strimzi.io/revision: r1}}}, {metadata: {name: prod-main-1, annotations: {strimzi.io/revision: r1}}}]}}
    - {apiVersion: core.strimzi.io/v1, kind: StrimziPodSet, metadata: {namespace: kafka, name: prod-quorum, labels: {strimzi.io/cluster: prod}}, spec: {pods: [{metadata: {name: prod-quorum-9, labels: {strimzi.io/controller-role: "true"}, annotations: {strimzi.io/revision: r1}}}]}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-0, creationTimestamp: "2025-12-02T00:00:00Z", labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-02T00:00:20Z"}]}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-02T00:00:20Z"}]}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-quorum-9, creationTimestamp: "2025-12-02T00:00:00Z", labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-02T00:00:20Z"}]}}
---
at: 1m
source: {kind: Kafka, state: down}
---
at: 2m
apply:
  apiVersion: v1
  kind: List
  items:
    - {apiVersion: kafka.strimzi.io/v1, kind: Kafka, metadata: {namespace: kafka, name: prod, generation: 2, creationTimestamp: "2025-12-02T00:00:00Z", managedFields: [{operation: Update, time: "2026-01-01T00:02:00Z", fieldsV1: {"f:spec": {}}}]}, status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}]}}
    - {apiVersion: core.strimzi.io/v1, kind: StrimziPodSet, metadata: {namespace: kafka, name: prod-main, labels: {strimzi.io/cluster: prod}}, spec: {pods: [{metadata: {name: prod-main-0, annotations: {strimzi.io/revision: r2}}}, {metadata: {name: prod-main-1, annotations: {strimzi.io/revision: r2}}}, {metadata: {name: prod-main-2, annotations: {strimzi.io/revision: r2}}}]}}
    - {apiVersion: core.strimzi.io/v1, kind: StrimziPodSet, metadata: {namespace: kafka, name: prod-quorum, labels: {strimzi.io/cluster: prod}}, spec: {pods: [{metadata: {name: prod-quorum-9, labels: {strimzi.io/controller-role: "true"}, annotations: {strimzi.io/revision: r2}}}]}}
---
at: 4m
apply:
  apiVersion: v1
  kind: List
  items:
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-2, creationTimestamp: "2026-01-01T00:02:05Z", labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r2}}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:02:25Z"}]}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-quorum-9, creationTimestamp: "2026-01-01T00:02:30Z", labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r2}}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:02:50Z"}]}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-0, creationTimestamp: "2026-01-01T00:03:30Z", labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r2}}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:03:50Z"}]}}
---
at: 5m
source: {kind: Kafka, state: up}
---
at: 5m
expect: {kind: Kafka, namespace: kafka, name: prod, state: Progressing, onlyCulprits: [1], message: "1 of 2 brokers and 1 of 1 controller restarted", facts: {headway_kafka_brokers_restarted: 2}}
