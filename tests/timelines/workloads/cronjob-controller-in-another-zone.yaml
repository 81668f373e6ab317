# Without spec.timeZone the controller goes by its own machine's zone, here five hours behind UTC. The last start shows that.
at: 0s
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: backup, generation: 1, creationTimestamp: "2025-12-02T00:00:00Z"}, spec: {schedule: "0 2 * * *"}, status: {lastScheduleTime: "2025-12-31T07:00:00Z", lastSuccessfulTime: "2025-12-31T08:00:00Z"}}
---
at: 6h59m
expect: {kind: CronJob, namespace: shop, name: backup, state: Healthy}
---
at: 7h
apply: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: backup-1, generation: 1, creationTimestamp: "2026-01-01T07:00:00Z", ownerReferences: [{kind: CronJob, name: backup}]}, status: {active: 1}}
---
at: 7h
patch: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: backup}, status: {lastScheduleTime: "2026-01-01T07:00:00Z", active: [{name: backup-1}]}}
---
at: 7h5m
patch: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: backup-1}, status: {active: 0, succeeded: 1, conditions: [{type: Complete, status: "True", lastTransitionTime: "2026-01-01T07:05:00Z"}]}}
---
at: 7h5m
patch: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: backup}, status: {active: null, lastSuccessfulTime: "2026-01-01T07:05:00Z"}}
---
at: 32h
expect: {kind: CronJob, namespace: shop, name: backup, state: Healthy}
---
at: 32h5m
expect: {kind: CronJob, namespace: shop, name: backup, state: Degraded, reasons: [CronJobNotStarting]}
