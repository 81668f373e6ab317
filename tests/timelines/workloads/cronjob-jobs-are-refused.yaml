# Runs that do not start are not the controller's fault if a quota refuses the Jobs, or the deadline cannot be met.
at: 0s
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: report, generation: 1, creationTimestamp: "2025-12-02T00:00:00Z"}, spec: {schedule: "0 * * * *"}, status: {lastScheduleTime: "2025-12-31T23:00:00Z", lastSuccessfulTime: "2025-12-31T23:01:00Z"}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: hasty, generation: 1, creationTimestamp: "2025-12-31T23:59:00Z"}, spec: {schedule: "0 * * * *", startingDeadlineSeconds: 0}, status: {}}
---
at: 1m22s
apply: {apiVersion: v1, kind: Event, metadata: {namespace: shop, name: report.1}, involvedObject: {kind: CronJob, name: report}, type: Warning, reason: FailedCreate, lastTimestamp: "2026-01-01T00:01:22Z", message: 'Error creating job: jobs.batch "report-29453760" is forbidden: exceeded quota: jobs, requested: count/jobs.batch=1, used: count/jobs.batch=5, limited: count/jobs.batch=5'}
---
at: 5m
expect: {kind: CronJob, namespace: shop, name: report, state: Degraded, reasons: [CronJobNotStarting], cause: ResourceQuota/shop/jobs, message: refuses new Jobs}
---
at: 5m
expect: {kind: CronJob, namespace: shop, name: hasty, state: Degraded, cause: CronJob/shop/hasty, message: startingDeadlineSeconds of 0}
