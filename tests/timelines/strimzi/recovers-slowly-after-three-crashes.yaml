# The container crashes three times within a minute. Its next run needs six minutes to get ready.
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
at: 1m1s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:01:00Z"}], containerStatuses: [{name: kafka, ready: false, restartCount: 1, state: {running: {startedAt: "2026-01-01T00:01:01Z"}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: "2025-12-02T00:00:00Z", finishedAt: "2026-01-01T00:01:00Z"}}}]}}
---
at: 1m6s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:01:00Z"}], containerStatuses: [{name: kafka, ready: false, restartCount: 1, state: {waiting: {reason: CrashLoopBackOff, message: "back-off 10s restarting failed container"}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: "2026-01-01T00:01:01Z", finishedAt: "2026-01-01T00:01:05Z"}}}]}}
---
at: 1m16s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:01:00Z"}], containerStatuses: [{name: kafka, ready: false, restartCount: 2, state: {running: {startedAt: "2026-01-01T00:01:16Z"}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: "2026-01-01T00:01:01Z", finishedAt: "2026-01-01T00:01:05Z"}}}]}}
---
at: 1m21s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:01:00Z"}], containerStatuses: [{name: kafka, ready: false, restartCount: 2, state: {waiting: {reason: CrashLoopBackOff, message: "back-off 20s restarting failed container"}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: "2026-01-01T00:01:16Z", finishedAt: "2026-01-01T00:01:20Z"}}}]}}
---
at: 1m41s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:01:00Z"}], containerStatuses: [{name: kafka, ready: false, restartCount: 3, state: {running: {startedAt: "2026-01-01T00:01:41Z"}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: "2026-01-01T00:01:16Z", finishedAt: "2026-01-01T00:01:20Z"}}}]}}
---
at: 4m
expect: {kind: Kafka, namespace: kafka, name: prod, state: Progressing}
---
at: 7m30s
expect: {kind: Kafka, namespace: kafka, name: prod, state: Progressing}
---
at: 7m40s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:07:40Z"}], containerStatuses: [{name: kafka, ready: true, restartCount: 3, state: {running: {startedAt: "2026-01-01T00:01:41Z"}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: "2026-01-01T00:01:16Z", finishedAt: "2026-01-01T00:01:20Z"}}}]}}
---
at: 7m40s
expect: {kind: Kafka, namespace: kafka, name: prod, state: Healthy}
