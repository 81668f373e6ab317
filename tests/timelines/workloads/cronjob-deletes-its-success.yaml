# With successfulJobsHistoryLimit 0, the success that cleared a failure is deleted at once.
at: 0s
apply:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: nightly-1, namespace: shop, generation: 1, creationTimestamp: "2026-01-01T00:00:00Z", ownerReferences: [{kind: CronJob, name: nightly}]}
  status: {conditions: [{type: Failed, status: "True"}]}
---
at: 0s
expect: {kind: Job, namespace: shop, name: nightly-1, state: Degraded}
---
at: 10m
apply:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: nightly-2, namespace: shop, generation: 1, creationTimestamp: "2026-01-01T00:09:00Z", ownerReferences: [{kind: CronJob, name: nightly}]}
  status: {conditions: [{type: Complete, status: "True"}]}
---
at: 10m1s
delete: {apiVersion: batch/v1, kind: Job, metadata: {name: nightly-2, namespace: shop}}
---
at: 11m
expect: {kind: Job, namespace: shop, name: nightly-1, state: Healthy}
