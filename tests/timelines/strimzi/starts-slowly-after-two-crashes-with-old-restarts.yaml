# A pod that restarted long ago crashes twice. Its next run needs five minutes to get ready. The old restarts are no part of a loop.
at: 0s
apply: {apiVersion: kafka.strimzi.io/v1, kind: Kafka, metadata: {namespace: kafka, name: prod, generation: 1, creationTimestamp: "2025-12-02T00:00:00Z"}, status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}]}}
---
at: 0s
apply: {apiVersion: core.strimzi.io/v1, kind: StrimziPodSet, metadata: {namespace: kafka, name: prod-main, labels: {strimzi.io/cluster: prod}}, spec: {pods: [{metadata: {name: prod-main-0, annotations: {strimzi.io/revision: r1}}}, {metadata: {name: prod-main-1, annotations: {strimzi.io/revision: r1}}}]}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-0, creationTimestamp: "2025-12-02T00:00:00Z", labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-02T00:00:20Z"}]}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-02T00:00:20Z"}]}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T00:06:40Z"}], containerStatuses: [{name: kafka, ready: true, restartCount: 4, state: {running: {startedAt: "2025-12-31T00:00:00Z"}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: "2025-12-29T16:26:40Z", finishedAt: "2025-12-30T23:59:59Z"}}}]}}
---
at: 1m1s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:01:00Z"}], containerStatuses: [{name: kafka, ready: false, restartCount: 5, state: {running: {startedAt: "2026-01-01T00:01:01Z"}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: "2025-12-31T00:00:00Z", finishedAt: "2026-01-01T00:01:00Z"}}}]}}
---
at: 1m6s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:01:00Z"}], containerStatuses: [{name: kafka, ready: false, restartCount: 5, state: {waiting: {reason: CrashLoopBackOff, message: "back-off 10s restarting failed container"}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: "2026-01-01T00:01:01Z", finishedAt: "2026-01-01T00:01:05Z"}}}]}}
---
at: 1m18s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:01:00Z"}], containerStatuses: [{name: kafka, ready: false, restartCount: 6, state: {running: {startedAt: "2026-01-01T00:01:18Z"}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: "2026-01-01T00:01:01Z", finishedAt: "2026-01-01T00:01:05Z"}}}]}}
---
at: 3m10s
expect: {kind: Kafka, namespace: kafka, name: prod, state: Progressing}
---
at: 6m10s
expect: {kind: Kafka, namespace: kafka, name: prod, state: Progressing, overdue: false}
---
at: 6m20s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:06:20Z"}], containerStatuses: [{name: kafka, ready: true, restartCount: 6, state: {running: {startedAt: "2026-01-01T00:01:18Z"}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: "2026-01-01T00:01:01Z", finishedAt: "2026-01-01T00:01:05Z"}}}]}}
---
at: 6m20s
expect: {kind: Kafka, namespace: kafka, name: prod, state: Healthy}
