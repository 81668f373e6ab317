# A suspended CronJob is quiet, whatever its Jobs do. No run is owed from before it was resumed or rescheduled, and a new image changes nothing.
at: 0s
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: paused, generation: 1, creationTimestamp: "2025-12-02T00:00:00Z"}, spec: {schedule: "0 * * * *", suspend: true, startingDeadlineSeconds: 60}, status: {lastScheduleTime: "2025-12-29T00:00:00Z", lastSuccessfulTime: "2025-12-29T00:00:00Z"}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: broken, generation: 1, creationTimestamp: "2025-12-02T00:00:00Z"}, spec: {schedule: "0 * * * *", suspend: true}, status: {lastScheduleTime: "2025-12-31T23:00:00Z"}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: broken-1, generation: 1, creationTimestamp: "2025-12-31T22:00:00Z", ownerReferences: [{kind: CronJob, name: broken}]}, status: {failed: 1, conditions: [{type: Failed, status: "True", reason: BackoffLimitExceeded, lastTransitionTime: "2025-12-31T22:00:00Z"}]}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: broken-2, generation: 1, creationTimestamp: "2025-12-31T23:00:00Z", ownerReferences: [{kind: CronJob, name: broken}]}, status: {active: 1}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: broken-2-a, creationTimestamp: "2025-12-31T23:00:00Z", ownerReferences: [{kind: Job, name: broken-2}]}, spec: {nodeName: node-1}, status: {phase: Pending, containerStatuses: [{name: app, image: "registry.example/app:9", state: {waiting: {reason: ImagePullBackOff}}}]}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: just-resumed, generation: 1, creationTimestamp: "2025-12-02T00:00:00Z", managedFields: [{time: "2025-12-31T23:00:00Z", fieldsV1: {"f:spec": {}}}]}, spec: {schedule: "0 2 * * *", startingDeadlineSeconds: 60}, status: {lastScheduleTime: "2025-12-22T02:00:00Z", lastSuccessfulTime: "2025-12-23T00:00:00Z"}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: moved, generation: 1, creationTimestamp: "2025-12-02T00:00:00Z"}, spec: {schedule: "0 2 * * 0"}, status: {lastScheduleTime: "2025-12-28T02:00:00Z", lastSuccessfulTime: "2025-12-28T03:00:00Z"}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: stopped, generation: 1, creationTimestamp: "2025-12-02T00:00:00Z"}, spec: {schedule: "0 2 * * *"}, status: {lastScheduleTime: "2025-12-30T02:00:00Z", lastSuccessfulTime: "2025-12-30T03:00:00Z"}}
---
at: 10m
patch: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: moved}, spec: {schedule: "0 2 * * *"}}
---
at: 10m
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: stopped, generation: 1, creationTimestamp: "2025-12-02T00:00:00Z", managedFields: [{time: "2026-01-01T00:10:00Z", fieldsV1: {"f:spec": {}}}]}, spec: {schedule: "0 2 * * *"}, status: {lastScheduleTime: "2025-12-30T02:00:00Z", lastSuccessfulTime: "2025-12-30T03:00:00Z"}}
---
at: 20m
expect: {kind: CronJob, namespace: shop, name: stopped, state: Degraded}
---
at: 2h
expect: {kind: CronJob, namespace: shop, name: moved, state: Healthy}
---
at: 2h
expect: {kind: CronJob, namespace: shop, name: just-resumed, state: Healthy}
---
at: 2h5m
expect: {kind: CronJob, namespace: shop, name: moved, state: Degraded}
---
at: 25h
expect: {kind: CronJob, namespace: shop, name: broken, state: Suspended, reasons: [CronJobSuspended], overdue: false}
---
at: 25h
expect: {kind: CronJob, namespace: shop, name: paused, state: Suspended, overdue: false}
---
at: 25h10m
patch: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: paused}, spec: {suspend: false}}
---
at: 26h
expect: {kind: CronJob, namespace: shop, name: paused, state: Healthy}
---
at: 26h5m
expect: {kind: CronJob, namespace: shop, name: paused, state: Degraded, reasons: [CronJobNotStarting]}
