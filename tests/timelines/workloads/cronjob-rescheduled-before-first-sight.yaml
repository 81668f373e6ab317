# Its last run was at midnight, by the schedule that it had then. That does not put its controller five hours ahead of UTC.
at: 0s
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {name: report, namespace: shop, uid: report, creationTimestamp: '2025-12-23T00:00:00Z', generation: 1, managedFields: [{manager: helm, operation: Update, time: '2025-12-31T12:53:20Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:schedule': {}}}}]}, spec: {schedule: '0 5 * * *', startingDeadlineSeconds: 300}, status: {lastScheduleTime: '2025-12-31T00:00:00Z', lastSuccessfulTime: '2025-12-31T00:06:40Z'}}
---
at: 299m
expect: {kind: CronJob, namespace: shop, name: report, state: Healthy}
---
at: 370m
expect: {kind: CronJob, namespace: shop, name: report, state: Degraded, reasons: [CronJobNotStarting]}
