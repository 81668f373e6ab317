# No Job is kept. The alert outlasts each failed Job and its pod, stays while the next run is under way, and ends with the first success.
at: 0s
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: report, generation: 1, creationTimestamp: "2025-12-02T00:00:00Z"}, spec: {schedule: "0 * * * *", failedJobsHistoryLimit: 0, successfulJobsHistoryLimit: 0}, status: {lastScheduleTime: "2025-12-31T23:00:00Z", lastSuccessfulTime: "2025-12-31T23:01:00Z"}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: report-0, generation: 1, creationTimestamp: "2026-01-01T00:00:00Z", ownerReferences: [{kind: CronJob, name: report}]}, status: {active: 1}}
---
at: 0s
patch: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: report}, status: {lastScheduleTime: "2026-01-01T00:00:00Z", active: [{name: report-0}]}}
---
at: 30s
expect: {kind: CronJob, namespace: shop, name: report, state: Progressing, reasons: [JobRunning]}
---
at: 40s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: report-0-a, creationTimestamp: "2026-01-01T00:00:00Z", ownerReferences: [{kind: Job, name: report-0}]}, spec: {nodeName: node-1, restartPolicy: OnFailure}, status: {phase: Running, containerStatuses: [{name: app, state: {terminated: {exitCode: 3, finishedAt: "2026-01-01T00:00:40Z"}}}]}}
---
at: 59s
delete: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: report-0-a}}
---
at: 1m
patch: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: report-0}, status: {active: 0, failed: 1, conditions: [{type: Failed, status: "True", reason: BackoffLimitExceeded, lastTransitionTime: "2026-01-01T00:01:00Z"}]}}
---
at: 1m
patch: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: report}, status: {active: null}}
---
at: 1m1s
delete: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: report-0}}
---
at: 2m
expect: {kind: CronJob, namespace: shop, name: report, state: Degraded, reasons: [JobFailed], onlyCulprits: [report-0-a], cause: CronJob/shop/report, message: "Job report-0: it has failed (BackoffLimitExceeded)"}
---
at: 1h
apply: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: report-1, generation: 1, creationTimestamp: "2026-01-01T01:00:00Z", ownerReferences: [{kind: CronJob, name: report}]}, status: {active: 1}}
---
at: 1h
patch: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: report}, status: {lastScheduleTime: "2026-01-01T01:00:00Z", active: [{name: report-1}]}}
---
at: 1h30s
expect: {kind: CronJob, namespace: shop, name: report, state: Degraded, reasons: [JobFailed], message: exited with code 3}
---
at: 1h1m
patch: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: report-1}, status: {active: 0, failed: 1, conditions: [{type: Failed, status: "True", reason: BackoffLimitExceeded, lastTransitionTime: "2026-01-01T01:01:00Z"}]}}
---
at: 1h1m
patch: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: report}, status: {active: null}}
---
at: 1h1m1s
delete: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: report-1}}
---
at: 1h2m
expect: {kind: CronJob, namespace: shop, name: report, state: Degraded, reasons: [JobFailed], message: Job report-1}
---
at: 2h
apply: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: report-2, generation: 1, creationTimestamp: "2026-01-01T02:00:00Z", ownerReferences: [{kind: CronJob, name: report}]}, status: {active: 1}}
---
at: 2h
patch: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: report}, status: {lastScheduleTime: "2026-01-01T02:00:00Z", active: [{name: report-2}]}}
---
at: 2h59s
expect: {kind: CronJob, namespace: shop, name: report, state: Degraded, reasons: [JobFailed]}
---
at: 2h1m
patch: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: report-2}, status: {active: 0, succeeded: 1, conditions: [{type: Complete, status: "True", lastTransitionTime: "2026-01-01T02:01:00Z"}]}}
---
at: 2h1m
patch: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: report}, status: {active: null, lastSuccessfulTime: "2026-01-01T02:01:00Z"}}
---
at: 2h1m
expect: {kind: CronJob, namespace: shop, name: report, state: Healthy}
---
at: 2h1m1s
delete: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: report-2}}
---
at: 2h30m
expect: {kind: CronJob, namespace: shop, name: report, state: Healthy}
