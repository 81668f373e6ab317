# A broker dies until the quorum is up. Once the cluster is Ready, that is no crash loop.
at: 0s
apply:
  apiVersion: v1
  kind: List
  items:
    - {apiVersion: kafka.strimzi.io/v1, kind: Kafka, metadata: {namespace: kafka, name: prod, generation: 1, creationTimestamp: "2026-01-01T00:00:00Z"}, status: {observedGeneration: 0, conditions: [{type: NotReady, status: "True", reason: Creating}]}}
    - {apiVersion: core.strimzi.io/v1, kind: StrimziPodSet, metadata: {namespace: kafka, name: prod-main, labels: {strimzi.io/cluster: prod}}, spec: {pods: [{metadata: {name: prod-main-0, annotations: {strimzi.io/revision: r1}}}]}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-0, creationTimestamp: "2026-01-01T00:00:00Z", labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Pending}}
---
at: 1m10s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-0, creationTimestamp: "2026-01-01T00:00:00Z", labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:01:10Z"}], containerStatuses: [{name: kafka, ready: true, restartCount: 1, state: {running: {startedAt: "2026-01-01T00:01:10Z"}}, lastState: {terminated: {exitCode: 1, startedAt: "2026-01-01T00:00:10Z", finishedAt: "2026-01-01T00:01:10Z"}}}]}}
---
at: 2m20s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-0, creationTimestamp: "2026-01-01T00:00:00Z", labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:02:20Z"}], containerStatuses: [{name: kafka, ready: true, restartCount: 2, state: {running: {startedAt: "2026-01-01T00:02:20Z"}}, lastState: {terminated: {exitCode: 1, startedAt: "2026-01-01T00:01:20Z", finishedAt: "2026-01-01T00:02:20Z"}}}]}}
---
at: 3m30s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-0, creationTimestamp: "2026-01-01T00:00:00Z", labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:03:30Z"}], containerStatuses: [{name: kafka, ready: true, restartCount: 3, state: {running: {startedAt: "2026-01-01T00:03:30Z"}}, lastState: {terminated: {exitCode: 1, startedAt: "2026-01-01T00:02:30Z", finishedAt: "2026-01-01T00:03:30Z"}}}]}}
---
at: 4m40s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-0, creationTimestamp: "2026-01-01T00:00:00Z", labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:04:40Z"}], containerStatuses: [{name: kafka, ready: true, restartCount: 4, state: {running: {startedAt: "2026-01-01T00:04:40Z"}}, lastState: {terminated: {exitCode: 1, startedAt: "2026-01-01T00:03:40Z", finishedAt: "2026-01-01T00:04:40Z"}}}]}}
---
at: 4m45s
expect: {kind: Kafka, namespace: kafka, name: prod, state: Progressing, reasons: [ClusterCreating]}
---
at: 4m50s
apply: {apiVersion: kafka.strimzi.io/v1, kind: Kafka, metadata: {namespace: kafka, name: prod, generation: 1, creationTimestamp: "2026-01-01T00:00:00Z"}, status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}]}}
---
at: 4m50s
expect: {kind: Kafka, namespace: kafka, name: prod, state: Healthy, reasons: []}
