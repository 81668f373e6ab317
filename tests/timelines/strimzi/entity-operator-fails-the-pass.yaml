# The pass times out on the entity operator. Its newest pod is the culprit, and not one that was evicted long ago.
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
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-entity-operator-evicted, uid: evicted0, creationTimestamp: "2025-12-02T00:00:00Z", labels: {strimzi.io/cluster: prod, strimzi.io/name: prod-entity-operator}}, status: {phase: Running, conditions: [{type: Ready, status: "False"}]}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-entity-operator-live, uid: live0, creationTimestamp: "2025-12-31T23:00:00Z", labels: {strimzi.io/cluster: prod, strimzi.io/name: prod-entity-operator}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
---
at: 1m
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-entity-operator-live, uid: live0, creationTimestamp: "2025-12-31T23:00:00Z", labels: {strimzi.io/cluster: prod, strimzi.io/name: prod-entity-operator}}, status: {phase: Running, conditions: [{type: Ready, status: "False"}], containerStatuses: [{name: topic-operator, state: {running: {startedAt: "2025-12-31T23:00:05Z"}}}]}}
---
at: 7m
apply: {apiVersion: kafka.strimzi.io/v1, kind: Kafka, metadata: {namespace: kafka, name: prod, generation: 1}, status: {observedGeneration: 1, conditions: [{type: NotReady, status: "True", reason: StrimziTimeoutException}]}}
---
at: 9m
expect: {kind: Kafka, namespace: kafka, name: prod, state: Degraded, reasons: [ReconciliationFailing], onlyCulprits: [prod-entity-operator-live]}
