# Runs that Forbid skips are not owed. A run that keeps the next waiting for an hour alerts, unless it has a limit or a finding of its own.
at: 0s
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: hangs, generation: 1, creationTimestamp: "2025-12-02T00:00:00Z"}, spec: {schedule: "*/5 * * * *", concurrencyPolicy: Forbid}, status: {lastScheduleTime: "2025-12-31T23:55:00Z", lastSuccessfulTime: "2025-12-31T23:56:00Z"}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: hangs-1, generation: 1, creationTimestamp: "2026-01-01T00:00:00Z", ownerReferences: [{kind: CronJob, name: hangs}]}, status: {active: 1}}
---
at: 0s
patch: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: hangs}, status: {lastScheduleTime: "2026-01-01T00:00:00Z", active: [{name: hangs-1}]}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: limited, generation: 1, creationTimestamp: "2025-12-02T00:00:00Z"}, spec: {schedule: "*/5 * * * *", concurrencyPolicy: Forbid, jobTemplate: {spec: {activeDeadlineSeconds: 14400}}}, status: {lastScheduleTime: "2025-12-31T23:55:00Z", lastSuccessfulTime: "2025-12-31T23:56:00Z"}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: limited-1, generation: 1, creationTimestamp: "2026-01-01T00:00:00Z", ownerReferences: [{kind: CronJob, name: limited}]}, status: {active: 1}}
---
at: 0s
patch: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: limited}, status: {lastScheduleTime: "2026-01-01T00:00:00Z", active: [{name: limited-1}]}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: bad-image, generation: 1, creationTimestamp: "2025-12-02T00:00:00Z"}, spec: {schedule: "*/5 * * * *", concurrencyPolicy: Forbid}, status: {lastScheduleTime: "2025-12-31T23:55:00Z", lastSuccessfulTime: "2025-12-31T23:56:00Z"}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: bad-image-1, generation: 1, creationTimestamp: "2026-01-01T00:00:00Z", ownerReferences: [{kind: CronJob, name: bad-image}]}, status: {active: 1}}
---
at: 0s
patch: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: bad-image}, status: {lastScheduleTime: "2026-01-01T00:00:00Z", active: [{name: bad-image-1}]}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: gated, generation: 1, creationTimestamp: "2025-12-02T00:00:00Z"}, spec: {schedule: "*/5 * * * *", concurrencyPolicy: Forbid}, status: {lastScheduleTime: "2025-12-31T23:55:00Z", lastSuccessfulTime: "2025-12-31T23:56:00Z"}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: gated-1, generation: 1, creationTimestamp: "2026-01-01T00:00:00Z", ownerReferences: [{kind: CronJob, name: gated}]}, status: {active: 1}}
---
at: 0s
patch: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: gated}, status: {lastScheduleTime: "2026-01-01T00:00:00Z", active: [{name: gated-1}]}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: slow, generation: 1, creationTimestamp: "2025-12-02T00:00:00Z"}, spec: {schedule: "0 * * * *", concurrencyPolicy: Forbid, startingDeadlineSeconds: 60}, status: {lastScheduleTime: "2025-12-31T23:00:00Z", lastSuccessfulTime: "2025-12-31T23:01:00Z"}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: slow-1, generation: 1, creationTimestamp: "2026-01-01T00:00:00Z", ownerReferences: [{kind: CronJob, name: slow}]}, status: {active: 1}}
---
at: 0s
patch: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: slow}, status: {lastScheduleTime: "2026-01-01T00:00:00Z", active: [{name: slow-1}]}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: hangs-1-a, creationTimestamp: "2026-01-01T00:00:00Z", ownerReferences: [{kind: Job, name: hangs-1}]}, spec: {nodeName: node-1}, status: {phase: Running}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: bad-image-1-a, creationTimestamp: "2026-01-01T00:00:00Z", ownerReferences: [{kind: Job, name: bad-image-1}]}, spec: {nodeName: node-1}, status: {phase: Pending, containerStatuses: [{name: app, image: "registry.example/app:9", state: {waiting: {reason: ImagePullBackOff}}}]}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: gated-1-a, creationTimestamp: "2026-01-01T00:00:00Z", ownerReferences: [{kind: Job, name: gated-1}]}, spec: {}, status: {phase: Pending, conditions: [{type: PodScheduled, status: "False", reason: SchedulingGated}]}}
---
at: 1h4m
expect: {kind: CronJob, namespace: shop, name: hangs, state: Progressing}
---
at: 1h5m
expect: {kind: CronJob, namespace: shop, name: hangs, state: Degraded, reasons: [CronJobBlocked], onlyCulprits: [hangs-1]}
---
at: 1h29m
expect: {kind: CronJob, namespace: shop, name: slow, state: Progressing}
---
at: 1h30m
patch: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: slow-1}, status: {active: 0, succeeded: 1, conditions: [{type: Complete, status: "True", lastTransitionTime: "2026-01-01T01:30:00Z"}]}}
---
at: 1h30m
patch: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: slow}, status: {active: null, lastSuccessfulTime: "2026-01-01T01:30:00Z"}}
---
at: 1h59m
expect: {kind: CronJob, namespace: shop, name: slow, state: Healthy}
---
at: 1h59m
expect: {kind: CronJob, namespace: shop, name: limited, state: Progressing}
---
at: 1h59m
expect: {kind: CronJob, namespace: shop, name: bad-image, state: Degraded, reasons: [PodCannotStart], message: "Job bad-image-1: "}
---
at: 1h59m
expect: {kind: CronJob, namespace: shop, name: gated, state: Suspended, reasons: [JobQueued], overdue: false}
---
at: 2h
apply: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: slow-2, generation: 1, creationTimestamp: "2026-01-01T02:00:00Z", ownerReferences: [{kind: CronJob, name: slow}]}, status: {active: 1}}
---
at: 2h
patch: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: slow}, status: {lastScheduleTime: "2026-01-01T02:00:00Z", active: [{name: slow-2}]}}
---
at: 5h59m
expect: {kind: CronJob, namespace: shop, name: slow, state: Progressing}
---
at: 6h
expect: {kind: CronJob, namespace: shop, name: slow, state: Degraded, reasons: [CronJobBlocked]}
