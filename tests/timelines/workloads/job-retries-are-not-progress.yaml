# With a high backoffLimit, Kubernetes would retry for hours.
at: 0s
apply:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1, creationTimestamp: "2026-01-01T00:00:00Z"}
  spec: {}
  status: {startTime: "2026-01-01T00:00:00Z", active: 1, failed: 0}
---
at: 0s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: report-0, namespace: shop, creationTimestamp: "2026-01-01T00:00:00Z", ownerReferences: [{kind: Job, name: report}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:00:00Z"}]}
---
at: 10s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: report-0, namespace: shop, creationTimestamp: "2026-01-01T00:00:00Z", ownerReferences: [{kind: Job, name: report}]}
  spec: {nodeName: node-1}
  status: {phase: Failed, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:00:00Z"}], containerStatuses: [{name: app, state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: "2026-01-01T00:00:00Z", finishedAt: "2026-01-01T00:00:10Z"}}}]}
---
at: 10s
apply:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1, creationTimestamp: "2026-01-01T00:00:00Z"}
  spec: {}
  status: {startTime: "2026-01-01T00:00:00Z", failed: 1}
---
at: 5m
apply:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1, creationTimestamp: "2026-01-01T00:00:00Z"}
  spec: {}
  status: {startTime: "2026-01-01T00:00:00Z", active: 1, failed: 1}
---
at: 5m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: report-1, namespace: shop, creationTimestamp: "2026-01-01T00:05:00Z", ownerReferences: [{kind: Job, name: report}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:05:00Z"}]}
---
at: 5m10s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: report-1, namespace: shop, creationTimestamp: "2026-01-01T00:05:00Z", ownerReferences: [{kind: Job, name: report}]}
  spec: {nodeName: node-1}
  status: {phase: Failed, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:05:00Z"}], containerStatuses: [{name: app, state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: "2026-01-01T00:05:00Z", finishedAt: "2026-01-01T00:05:10Z"}}}]}
---
at: 5m10s
apply:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1, creationTimestamp: "2026-01-01T00:00:00Z"}
  spec: {}
  status: {startTime: "2026-01-01T00:00:00Z", failed: 2}
---
at: 10m
apply:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1, creationTimestamp: "2026-01-01T00:00:00Z"}
  spec: {}
  status: {startTime: "2026-01-01T00:00:00Z", active: 1, failed: 2}
---
at: 10m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: report-2, namespace: shop, creationTimestamp: "2026-01-01T00:10:00Z", ownerReferences: [{kind: Job, name: report}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:10:00Z"}]}
---
at: 10m10s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: report-2, namespace: shop, creationTimestamp: "2026-01-01T00:10:00Z", ownerReferences: [{kind: Job, name: report}]}
  spec: {nodeName: node-1}
  status: {phase: Failed, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:10:00Z"}], containerStatuses: [{name: app, state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: "2026-01-01T00:10:00Z", finishedAt: "2026-01-01T00:10:10Z"}}}]}
---
at: 10m10s
apply:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1, creationTimestamp: "2026-01-01T00:00:00Z"}
  spec: {}
  status: {startTime: "2026-01-01T00:00:00Z", failed: 3}
---
at: 14m
expect: {kind: Job, namespace: shop, name: report, state: Progressing}
---
at: 15m
apply:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1, creationTimestamp: "2026-01-01T00:00:00Z"}
  spec: {}
  status: {startTime: "2026-01-01T00:00:00Z", active: 1, failed: 3}
---
at: 15m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: report-3, namespace: shop, creationTimestamp: "2026-01-01T00:15:00Z", ownerReferences: [{kind: Job, name: report}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:15:00Z"}]}
---
at: 15m10s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: report-3, namespace: shop, creationTimestamp: "2026-01-01T00:15:00Z", ownerReferences: [{kind: Job, name: report}]}
  spec: {nodeName: node-1}
  status: {phase: Failed, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:15:00Z"}], containerStatuses: [{name: app, state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: "2026-01-01T00:15:00Z", finishedAt: "2026-01-01T00:15:10Z"}}}]}
---
at: 15m10s
apply:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1, creationTimestamp: "2026-01-01T00:00:00Z"}
  spec: {}
  status: {startTime: "2026-01-01T00:00:00Z", failed: 4}
---
at: 16m
expect: {kind: Job, namespace: shop, name: report, state: Degraded, reasons: [JobWaitingForPod], onlyCulprits: [report-3], message: OOMKilled}
