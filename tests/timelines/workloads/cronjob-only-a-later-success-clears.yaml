# Neither an earlier success, nor another CronJob's, nor a later Job that still runs clears a failure.
at: 0s
apply:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: nightly-1, namespace: shop, generation: 1, creationTimestamp: "2025-12-31T23:00:00Z", ownerReferences: [{kind: CronJob, name: nightly}]}
  spec: {}
  status: {startTime: "2025-12-31T23:00:00Z", succeeded: 1, conditions: [{type: Complete, status: "True", reason: CompletionsReached, lastTransitionTime: "2025-12-31T23:10:00Z"}]}
---
at: 0s
apply:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: nightly-2, namespace: shop, generation: 1, creationTimestamp: "2026-01-01T00:00:00Z", ownerReferences: [{kind: CronJob, name: nightly}]}
  spec: {}
  status: {startTime: "2026-01-01T00:00:00Z", failed: 1, conditions: [{type: Failed, status: "True", reason: BackoffLimitExceeded, lastTransitionTime: "2026-01-01T00:00:00Z"}]}
---
at: 1m
apply:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: hourly-1, namespace: shop, generation: 1, creationTimestamp: "2026-01-01T00:01:00Z", ownerReferences: [{kind: CronJob, name: hourly}]}
  spec: {}
  status: {startTime: "2026-01-01T00:01:00Z", succeeded: 1, conditions: [{type: Complete, status: "True", reason: CompletionsReached, lastTransitionTime: "2026-01-01T00:01:00Z"}]}
---
at: 5m
apply:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: nightly-3, namespace: shop, generation: 1, creationTimestamp: "2026-01-01T00:05:00Z", ownerReferences: [{kind: CronJob, name: nightly}]}
  spec: {}
  status: {startTime: "2026-01-01T00:05:00Z", active: 1}
---
at: 9m
expect: {kind: Job, namespace: shop, name: nightly-2, state: Degraded, reasons: [JobFailed]}
---
at: 10m
apply:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: nightly-3, namespace: shop, generation: 1, creationTimestamp: "2026-01-01T00:05:00Z", ownerReferences: [{kind: CronJob, name: nightly}]}
  spec: {}
  status: {startTime: "2026-01-01T00:05:00Z", succeeded: 1, conditions: [{type: Complete, status: "True", reason: CompletionsReached, lastTransitionTime: "2026-01-01T00:10:00Z"}]}
---
at: 10m
expect: {kind: Job, namespace: shop, name: nightly-2, state: Healthy}
