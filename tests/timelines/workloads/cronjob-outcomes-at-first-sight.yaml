# What the CronJob's status says of Jobs that have gone. A run that left no trace has failed only where a failure would leave none.
at: 0s
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: cleared, generation: 1, creationTimestamp: "2025-12-02T00:00:00Z"}, spec: {schedule: "0 2 * * *"}, status: {lastScheduleTime: "2025-12-31T02:00:00Z", lastSuccessfulTime: "2025-12-31T03:00:00Z"}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: cleared-1, generation: 1, creationTimestamp: "2025-12-30T02:00:00Z", ownerReferences: [{kind: CronJob, name: cleared}]}, status: {failed: 1, conditions: [{type: Failed, status: "True", reason: BackoffLimitExceeded, lastTransitionTime: "2025-12-30T03:00:00Z"}]}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: weekly, generation: 1, creationTimestamp: "2025-12-02T00:00:00Z"}, spec: {schedule: "0 2 * * 0"}, status: {lastScheduleTime: "2025-12-28T02:00:00Z", lastSuccessfulTime: "2025-12-22T00:00:00Z"}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: weekly-1, generation: 1, creationTimestamp: "2025-12-28T02:00:00Z", ownerReferences: [{kind: CronJob, name: weekly}]}, status: {failed: 1, conditions: [{type: Failed, status: "True", reason: BackoffLimitExceeded, lastTransitionTime: "2025-12-28T03:00:00Z"}]}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: keeps-none, generation: 1, creationTimestamp: "2025-12-02T00:00:00Z"}, spec: {schedule: "0 2 * * *", failedJobsHistoryLimit: 0}, status: {lastScheduleTime: "2025-12-31T02:00:00Z", lastSuccessfulTime: "2025-12-30T03:00:00Z"}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: expired, generation: 1, creationTimestamp: "2025-12-02T00:00:00Z"}, spec: {schedule: "0 2 * * *", jobTemplate: {spec: {ttlSecondsAfterFinished: 600}}}, status: {lastScheduleTime: "2025-12-31T02:00:00Z", lastSuccessfulTime: "2025-12-30T03:00:00Z"}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: gone-at-once, generation: 1, creationTimestamp: "2025-12-02T00:00:00Z"}, spec: {schedule: "0 2 * * *", failedJobsHistoryLimit: 0, jobTemplate: {spec: {ttlSecondsAfterFinished: 0}}}, status: {lastScheduleTime: "2025-12-31T02:00:00Z"}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: deleted-by-hand, generation: 1, creationTimestamp: "2025-12-02T00:00:00Z"}, spec: {schedule: "0 2 * * *"}, status: {lastScheduleTime: "2025-12-31T02:00:00Z", lastSuccessfulTime: "2025-12-30T03:00:00Z"}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: ignored, generation: 1, creationTimestamp: "2025-12-02T00:00:00Z"}, spec: {schedule: "0 2 * * *", failedJobsHistoryLimit: 0, jobTemplate: {metadata: {annotations: {headway/ignore: JobFailed}}}}, status: {lastScheduleTime: "2025-12-31T02:00:00Z"}}
---
at: 0s
expect: {kind: CronJob, namespace: shop, name: cleared, state: Healthy}
---
at: 0s
expect: {kind: CronJob, namespace: shop, name: weekly, state: Degraded, reasons: [JobFailed]}
---
at: 0s
expect: {kind: CronJob, namespace: shop, name: keeps-none, state: Degraded, reasons: [JobFailed], message: "the run of 2025-12-31 02:00 UTC ended without a success"}
---
at: 0s
expect: {kind: CronJob, namespace: shop, name: expired, state: Degraded, reasons: [JobFailed], message: "the run of 2025-12-31 02:00 UTC ended without a success"}
---
at: 0s
expect: {kind: CronJob, namespace: shop, name: gone-at-once, state: Healthy}
---
at: 0s
expect: {kind: CronJob, namespace: shop, name: deleted-by-hand, state: Healthy}
---
at: 0s
expect: {kind: CronJob, namespace: shop, name: ignored, state: Healthy}
