# The controller stops. Each CronJob alerts by its own schedule, zone and deadline, and none for a run from before it was made.
at: 0s
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: utc, generation: 1, creationTimestamp: "2025-12-02T00:00:00Z"}, spec: {schedule: "0 2 * * *"}, status: {lastScheduleTime: "2025-12-31T02:00:00Z", lastSuccessfulTime: "2025-12-31T03:00:00Z"}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: berlin, generation: 1, creationTimestamp: "2025-12-02T00:00:00Z"}, spec: {schedule: "0 2 * * *", timeZone: Europe/Berlin}, status: {lastScheduleTime: "2025-12-31T01:00:00Z", lastSuccessfulTime: "2025-12-31T02:00:00Z"}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: inline, generation: 1, creationTimestamp: "2025-12-02T00:00:00Z"}, spec: {schedule: "CRON_TZ=America/New_York 0 22 * * *"}, status: {lastScheduleTime: "2025-12-31T03:00:00Z", lastSuccessfulTime: "2025-12-31T04:00:00Z"}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: patient, generation: 1, creationTimestamp: "2025-12-02T00:00:00Z"}, spec: {schedule: "0 2 * * *", startingDeadlineSeconds: 3600}, status: {lastScheduleTime: "2025-12-31T02:00:00Z", lastSuccessfulTime: "2025-12-31T03:00:00Z"}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: new, generation: 1, creationTimestamp: "2026-01-01T00:00:00Z"}, spec: {schedule: "@every 90m"}, status: {}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: never, generation: 1, creationTimestamp: "2025-12-02T00:00:00Z"}, spec: {schedule: "0 0 31 2 *"}, status: {}}
---
at: 1h
expect: {kind: CronJob, namespace: shop, name: berlin, state: Healthy}
---
at: 1h4m59s
expect: {kind: CronJob, namespace: shop, name: berlin, state: Progressing}
---
at: 1h5m
expect: {kind: CronJob, namespace: shop, name: berlin, state: Degraded, reasons: [CronJobNotStarting], cause: Controller, message: "since 2026-01-01 01:00 UTC"}
---
at: 1h30m
expect: {kind: CronJob, namespace: shop, name: new, state: Healthy}
---
at: 1h35m
expect: {kind: CronJob, namespace: shop, name: new, state: Degraded}
---
at: 2h
expect: {kind: CronJob, namespace: shop, name: utc, state: Healthy}
---
at: 2h5m
expect: {kind: CronJob, namespace: shop, name: utc, state: Degraded}
---
at: 2h59m
expect: {kind: CronJob, namespace: shop, name: patient, state: Progressing}
---
at: 3h
expect: {kind: CronJob, namespace: shop, name: patient, state: Degraded}
---
at: 3h
expect: {kind: CronJob, namespace: shop, name: inline, state: Healthy}
---
at: 3h5m
expect: {kind: CronJob, namespace: shop, name: inline, state: Degraded}
---
at: 4h
apply: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: utc-1, generation: 1, creationTimestamp: "2026-01-01T04:00:00Z", ownerReferences: [{kind: CronJob, name: utc}]}, status: {active: 1}}
---
at: 4h
patch: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: utc}, status: {lastScheduleTime: "2026-01-01T02:00:00Z", active: [{name: utc-1}]}}
---
at: 4h
expect: {kind: CronJob, namespace: shop, name: utc, state: Progressing, reasons: [JobRunning]}
---
at: 4h
expect: {kind: CronJob, namespace: shop, name: never, state: Healthy, reasons: []}
