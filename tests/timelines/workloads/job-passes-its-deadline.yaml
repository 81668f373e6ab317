# FailureTarget precedes Failed while the pods stop.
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
at: 5m
apply:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1, creationTimestamp: "2026-01-01T00:00:00Z"}
  spec: {}
  status: {startTime: "2026-01-01T00:00:00Z", conditions: [{type: FailureTarget, status: "True", reason: DeadlineExceeded, lastTransitionTime: "2026-01-01T00:05:00Z"}]}
---
at: 5m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: report-1, namespace: shop, creationTimestamp: "2026-01-01T00:00:00Z", ownerReferences: [{kind: Job, name: report}], deletionTimestamp: "2026-01-01T00:05:30Z", deletionGracePeriodSeconds: 30}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:00:00Z"}]}
---
at: 5m
expect: {kind: Job, namespace: shop, name: report, state: Degraded, reasons: [JobFailed], message: DeadlineExceeded}
