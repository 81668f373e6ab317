# The controller starts nothing for a schedule or a zone that it cannot read.
at: 0s
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: short, generation: 1, creationTimestamp: "2025-12-02T00:00:00Z"}, spec: {schedule: "0 2 * *"}, status: {}}
---
at: 0s
expect: {kind: CronJob, namespace: shop, name: short, state: Degraded, reasons: [CronJobScheduleInvalid], message: cannot be read}
---
at: 0s
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: only-a-zone, generation: 1, creationTimestamp: "2025-12-02T00:00:00Z"}, spec: {schedule: TZ=UTC}, status: {}}
---
at: 0s
expect: {kind: CronJob, namespace: shop, name: only-a-zone, state: Degraded, reasons: [CronJobScheduleInvalid], message: cannot be read}
---
at: 0s
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: nowhere, generation: 1, creationTimestamp: "2025-12-02T00:00:00Z"}, spec: {schedule: "0 2 * * *", timeZone: Mars/Olympus}, status: {}}
---
at: 0s
expect: {kind: CronJob, namespace: shop, name: nowhere, state: Degraded, reasons: [CronJobScheduleInvalid], message: is unknown}
---
at: 0s
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: parked, generation: 1, creationTimestamp: "2025-12-02T00:00:00Z"}, spec: {schedule: never, suspend: true}, status: {lastScheduleTime: "2025-12-31T00:00:00Z"}}
---
at: 0s
expect: {kind: CronJob, namespace: shop, name: parked, state: Suspended}
