# The restart count and the last crash show a loop that nobody watched. Crashes months apart show none.
at: 0s
apply:
  apiVersion: v1
  kind: List
  items:
    - {apiVersion: kafka.strimzi.io/v1, kind: Kafka, metadata: {namespace: kafka, name: prod, generation: 1}, status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}]}}
    - {apiVersion: core.strimzi.io/v1, kind: StrimziPodSet, metadata: {namespace: kafka, name: prod-main, labels: {strimzi.io/cluster: prod}}, spec: {pods: [{metadata: {name: prod-main-0, annotations: {strimzi.io/revision: r1}}}, {metadata: {name: prod-main-1, annotations: {strimzi.io/revision: r1}}}, {metadata: {name: prod-main-2, annotations: {strimzi.io/revision: r1}}}]}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-0, uid: a0, creationTimestamp: "2025-12-02T00:00:00Z", labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T23:59:30Z"}], containerStatuses: [{restartCount: 7, lastState: {terminated: {exitCode: 1, startedAt: "2025-12-31T00:00:00Z", finishedAt: "2025-12-31T23:59:00Z"}}}]}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-1, uid: a1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2025-12-31T23:00:00Z"}], containerStatuses: [{restartCount: 14, lastState: {terminated: {exitCode: 1, startedAt: "2025-12-31T23:58:30Z", finishedAt: "2025-12-31T23:58:50Z"}}, state: {waiting: {reason: CrashLoopBackOff}}}]}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-2, uid: a2, creationTimestamp: "2025-12-02T00:00:00Z", labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-02T00:00:00Z"}]}}
---
at: 0s
expect: {kind: Kafka, namespace: kafka, name: prod, state: Degraded, reasons: [BrokerCrashLoop], onlyCulprits: [1], message: "exited with code 1"}
---
at: 4m
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-1, uid: a1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:04:00Z"}], containerStatuses: [{restartCount: 15, lastState: {terminated: {exitCode: 1, startedAt: "2025-12-31T23:58:30Z", finishedAt: "2025-12-31T23:58:50Z"}}}]}}
---
at: 4m30s
restart: {}
---
at: 4m30s
expect: {kind: Kafka, namespace: kafka, name: prod, state: Degraded, reasons: [BrokerCrashLoop], onlyCulprits: [1]}
---
at: 6m
expect: {kind: Kafka, namespace: kafka, name: prod, state: Healthy}
