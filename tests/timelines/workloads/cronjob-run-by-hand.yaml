# A Job from `kubectl create job --from` clears a failure, and makes up for one missed run. It does not excuse a schedule that goes on missing them.
at: 0s
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: failed, generation: 1, creationTimestamp: "2025-12-02T00:00:00Z"}, spec: {schedule: "0 2 * * *"}, status: {lastScheduleTime: "2025-12-31T02:00:00Z"}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: failed-1, generation: 1, creationTimestamp: "2025-12-31T02:00:00Z", ownerReferences: [{kind: CronJob, name: failed}]}, status: {failed: 1, conditions: [{type: Failed, status: "True", reason: BackoffLimitExceeded, lastTransitionTime: "2025-12-31T03:00:00Z"}]}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: missed, generation: 1, creationTimestamp: "2025-12-02T00:00:00Z"}, spec: {schedule: "0 2 * * *"}, status: {lastScheduleTime: "2025-12-30T02:00:00Z", lastSuccessfulTime: "2025-12-30T03:00:00Z"}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: stopped, generation: 1, creationTimestamp: "2025-12-02T00:00:00Z"}, spec: {schedule: "*/5 * * * *"}, status: {lastScheduleTime: "2025-12-31T23:00:00Z", lastSuccessfulTime: "2025-12-31T23:01:00Z"}}
---
at: 0s
expect: {kind: CronJob, namespace: shop, name: failed, state: Degraded}
---
at: 0s
expect: {kind: CronJob, namespace: shop, name: missed, state: Degraded}
---
at: 0s
expect: {kind: CronJob, namespace: shop, name: stopped, state: Degraded}
---
at: 1m
apply: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: failed-manual, generation: 1, creationTimestamp: "2026-01-01T00:01:00Z", ownerReferences: [{kind: CronJob, name: failed}]}, status: {active: 1}}
---
at: 1m
apply: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: missed-manual, generation: 1, creationTimestamp: "2026-01-01T00:01:00Z", ownerReferences: [{kind: CronJob, name: missed}]}, status: {active: 1}}
---
at: 1m
apply: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: stopped-manual, generation: 1, creationTimestamp: "2026-01-01T00:01:00Z", ownerReferences: [{kind: CronJob, name: stopped}]}, status: {active: 1}}
---
at: 2m
patch: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: failed-manual}, status: {active: 0, succeeded: 1, conditions: [{type: Complete, status: "True", lastTransitionTime: "2026-01-01T00:02:00Z"}]}}
---
at: 2m
patch: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: failed}, status: {active: null, lastSuccessfulTime: "2026-01-01T00:02:00Z"}}
---
at: 2m
patch: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: missed-manual}, status: {active: 0, succeeded: 1, conditions: [{type: Complete, status: "True", lastTransitionTime: "2026-01-01T00:02:00Z"}]}}
---
at: 2m
patch: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: missed}, status: {active: null, lastSuccessfulTime: "2026-01-01T00:02:00Z"}}
---
at: 2m
patch: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: stopped-manual}, status: {active: 0, succeeded: 1, conditions: [{type: Complete, status: "True", lastTransitionTime: "2026-01-01T00:02:00Z"}]}}
---
at: 2m
patch: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: stopped}, status: {active: null, lastSuccessfulTime: "2026-01-01T00:02:00Z"}}
---
at: 2m
expect: {kind: CronJob, namespace: shop, name: failed, state: Healthy}
---
at: 2m
expect: {kind: CronJob, namespace: shop, name: missed, state: Healthy}
---
at: 2m
expect: {kind: CronJob, namespace: shop, name: stopped, state: Degraded, reasons: [CronJobNotStarting]}
