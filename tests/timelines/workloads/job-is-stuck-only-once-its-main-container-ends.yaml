# An injected proxy that outlives the work keeps its Job from ending. Work that outlives a helper is sound.
at: 0s
apply:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: export, namespace: shop, generation: 1, creationTimestamp: "2026-01-01T00:00:00Z"}
  status: {startTime: "2026-01-01T00:00:00Z", active: 1}
---
at: 0s
apply:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: train, namespace: shop, generation: 1, creationTimestamp: "2026-01-01T00:00:00Z"}
  status: {startTime: "2026-01-01T00:00:00Z", active: 1}
---
at: 1m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: export-a, namespace: shop, creationTimestamp: "2026-01-01T00:00:00Z", ownerReferences: [{kind: Job, name: export}]}
  spec: {nodeName: node-1, restartPolicy: Never, containers: [{name: linkerd-proxy}, {name: work}]}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:01:00Z"}], containerStatuses: [{name: work, state: {terminated: {exitCode: 0, startedAt: "2026-01-01T00:00:00Z", finishedAt: "2026-01-01T00:01:00Z"}}}, {name: linkerd-proxy, ready: true, state: {running: {startedAt: "2026-01-01T00:00:00Z"}}}]}
---
at: 1m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: train-a, namespace: shop, creationTimestamp: "2026-01-01T00:00:00Z", ownerReferences: [{kind: Job, name: train}]}
  spec: {nodeName: node-1, restartPolicy: Never, containers: [{name: work}, {name: fetch}]}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:01:00Z"}], containerStatuses: [{name: fetch, state: {terminated: {exitCode: 0, startedAt: "2026-01-01T00:00:00Z", finishedAt: "2026-01-01T00:01:00Z"}}}, {name: work, ready: true, state: {running: {startedAt: "2026-01-01T00:00:00Z"}}}]}
---
at: 15m59s
expect: {kind: Job, namespace: shop, name: export, state: Progressing}
---
at: 16m
expect: {kind: Job, namespace: shop, name: export, state: Degraded, reasons: [JobRunning], onlyCulprits: [export-a], message: "container linkerd-proxy runs on"}
---
at: 120m
expect: {kind: Job, namespace: shop, name: train, state: Progressing, overdue: false}
