# Under Replace a run that is too slow is deleted, and never fails. The third in a row alerts, until one ends.
at: 0s
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: sync, generation: 1, creationTimestamp: "2025-12-02T00:00:00Z"}, spec: {schedule: "*/5 * * * *", concurrencyPolicy: Replace}, status: {lastScheduleTime: "2025-12-31T23:55:00Z", lastSuccessfulTime: "2025-12-31T23:56:00Z"}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: for-a-day, generation: 1, creationTimestamp: "2025-12-02T00:00:00Z"}, spec: {schedule: "*/5 * * * *", concurrencyPolicy: Replace}, status: {lastScheduleTime: "2026-01-01T00:00:00Z", lastSuccessfulTime: "2025-12-31T00:00:00Z", active: [{name: for-a-day-1}]}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: for-a-day-1, generation: 1, creationTimestamp: "2026-01-01T00:00:00Z", ownerReferences: [{kind: CronJob, name: for-a-day}]}, status: {active: 1}}
---
at: 0s
expect: {kind: CronJob, namespace: shop, name: for-a-day, state: Degraded, reasons: [CronJobRunsReplaced]}
---
at: 0m
apply: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: sync-0, generation: 1, creationTimestamp: "2026-01-01T00:00:00Z", ownerReferences: [{kind: CronJob, name: sync}]}, status: {active: 1}}
---
at: 0m
patch: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: sync}, status: {lastScheduleTime: "2026-01-01T00:00:00Z", active: [{name: sync-0}]}}
---
at: 5m
delete: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: sync-0}}
---
at: 5m
apply: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: sync-1, generation: 1, creationTimestamp: "2026-01-01T00:05:00Z", ownerReferences: [{kind: CronJob, name: sync}]}, status: {active: 1}}
---
at: 5m
patch: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: sync}, status: {lastScheduleTime: "2026-01-01T00:05:00Z", active: [{name: sync-1}]}}
---
at: 10m
delete: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: sync-1}}
---
at: 10m
apply: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: sync-2, generation: 1, creationTimestamp: "2026-01-01T00:10:00Z", ownerReferences: [{kind: CronJob, name: sync}]}, status: {active: 1}}
---
at: 10m
patch: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: sync}, status: {lastScheduleTime: "2026-01-01T00:10:00Z", active: [{name: sync-2}]}}
---
at: 14m
expect: {kind: CronJob, namespace: shop, name: sync, state: Progressing}
---
at: 15m
delete: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: sync-2}}
---
at: 15m
apply: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: sync-3, generation: 1, creationTimestamp: "2026-01-01T00:15:00Z", ownerReferences: [{kind: CronJob, name: sync}]}, status: {active: 1}}
---
at: 15m
patch: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: sync}, status: {lastScheduleTime: "2026-01-01T00:15:00Z", active: [{name: sync-3}]}}
---
at: 15m
expect: {kind: CronJob, namespace: shop, name: sync, state: Degraded, reasons: [CronJobRunsReplaced]}
---
at: 19m
patch: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: sync-3}, status: {active: 0, succeeded: 1, conditions: [{type: Complete, status: "True", lastTransitionTime: "2026-01-01T00:19:00Z"}]}}
---
at: 19m
patch: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: sync}, status: {active: null, lastSuccessfulTime: "2026-01-01T00:19:00Z"}}
---
at: 19m
expect: {kind: CronJob, namespace: shop, name: sync, state: Healthy}
