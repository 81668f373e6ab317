# The container exits with code 0 and is running again before the pod is seen unready. Only its restart count shows the loop.
at: 0s
apply:
  apiVersion: v1
  kind: List
  items:
    - {apiVersion: kafka.strimzi.io/v1, kind: Kafka, metadata: {namespace: kafka, name: prod, generation: 1, creationTimestamp: "2025-12-02T00:00:00Z"}, status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}]}}
    - {apiVersion: core.strimzi.io/v1, kind: StrimziPodSet, metadata: {namespace: kafka, name: prod-main, labels: {strimzi.io/cluster: prod}}, spec: {pods: [{metadata: {name: prod-main-0, annotations: {strimzi.io/revision: r1}}}, {metadata: {name: prod-main-1, annotations: {strimzi.io/revision: r1}}}]}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-0, creationTimestamp: "2025-12-02T00:00:00Z", labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-02T00:00:20Z"}]}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-02T00:00:20Z"}]}}
---
at: 1m30s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-0, creationTimestamp: "2025-12-02T00:00:00Z", labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:01:30Z"}], containerStatuses: [{name: kafka, ready: true, restartCount: 1, state: {running: {startedAt: "2026-01-01T00:01:30Z"}}, lastState: {terminated: {exitCode: 0, startedAt: "2026-01-01T00:00:00Z", finishedAt: "2026-01-01T00:01:30Z"}}}]}}
---
at: 3m
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-0, creationTimestamp: "2025-12-02T00:00:00Z", labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:03:00Z"}], containerStatuses: [{name: kafka, ready: true, restartCount: 2, state: {running: {startedAt: "2026-01-01T00:03:00Z"}}, lastState: {terminated: {exitCode: 0, startedAt: "2026-01-01T00:01:30Z", finishedAt: "2026-01-01T00:03:00Z"}}}]}}
---
at: 4m30s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-0, creationTimestamp: "2025-12-02T00:00:00Z", labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:04:30Z"}], containerStatuses: [{name: kafka, ready: true, restartCount: 3, state: {running: {startedAt: "2026-01-01T00:04:30Z"}}, lastState: {terminated: {exitCode: 0, startedAt: "2026-01-01T00:03:00Z", finishedAt: "2026-01-01T00:04:30Z"}}}]}}
---
at: 4m30s
expect: {kind: Kafka, namespace: kafka, name: prod, state: Degraded, reasons: [BrokerCrashLoop], onlyCulprits: [0], message: "container kafka exited with code 0"}
---
at: 7m29s
expect: {kind: Kafka, namespace: kafka, name: prod, state: Degraded}
---
at: 7m30s
expect: {kind: Kafka, namespace: kafka, name: prod, state: Healthy}
