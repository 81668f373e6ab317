# Failed pods do not mean a failed Job, and between tries no pod is active.
at: 0s
apply:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1, creationTimestamp: "2026-01-01T00:00:00Z"}
  spec: {}
  status: {startTime: "2026-01-01T00:00:00Z", active: 1}
---
at: 0s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: report-1, namespace: shop, creationTimestamp: "2026-01-01T00:00:00Z", ownerReferences: [{kind: Job, name: report}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:00:00Z"}]}
---
at: 20m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: report-1, namespace: shop, creationTimestamp: "2026-01-01T00:00:00Z", ownerReferences: [{kind: Job, name: report}]}
  spec: {nodeName: node-1}
  status: {phase: Failed, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:00:00Z"}], containerStatuses: [{name: app, state: {terminated: {exitCode: 1, reason: Error, startedAt: "2026-01-01T00:00:00Z", finishedAt: "2026-01-01T00:20:00Z"}}}]}
---
at: 20m
apply:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1, creationTimestamp: "2026-01-01T00:00:00Z"}
  spec: {}
  status: {startTime: "2026-01-01T00:00:00Z", failed: 1}
---
at: 25m
expect: {kind: Job, namespace: shop, name: report, state: Progressing, reasons: [JobWaitingForPod], onlyCulprits: [report-1]}
---
at: 25m20s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: report-2, namespace: shop, creationTimestamp: "2026-01-01T00:25:20Z", ownerReferences: [{kind: Job, name: report}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:25:20Z"}]}
---
at: 25m20s
apply:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1, creationTimestamp: "2026-01-01T00:00:00Z"}
  spec: {}
  status: {startTime: "2026-01-01T00:00:00Z", active: 1, failed: 1}
---
at: 44m
expect: {kind: Job, namespace: shop, name: report, state: Progressing, reasons: [JobRunning], facts: {"headway_workload_job_pods{state=\"failed\"}": 1}}
---
at: 45m
apply:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1, creationTimestamp: "2026-01-01T00:00:00Z"}
  spec: {}
  status: {startTime: "2026-01-01T00:00:00Z", failed: 1, succeeded: 1, conditions: [{type: Complete, status: "True", reason: CompletionsReached, lastTransitionTime: "2026-01-01T00:45:00Z"}]}
---
at: 45m
expect: {kind: Job, namespace: shop, name: report, state: Healthy, facts: {"headway_workload_job_pods{state=\"failed\"}": null}}
