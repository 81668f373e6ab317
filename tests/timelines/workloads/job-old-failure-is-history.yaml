# A Job of no CronJob alerts for a day. One that is older at first sight never does.
at: 0s
apply: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: old, generation: 1, creationTimestamp: "2025-12-29T00:00:00Z"}, status: {failed: 1, conditions: [{type: Failed, status: "True", reason: BackoffLimitExceeded, lastTransitionTime: "2025-12-29T00:00:00Z"}]}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: recent, generation: 1, creationTimestamp: "2025-12-30T18:00:00Z"}, status: {failed: 1, conditions: [{type: Failed, status: "True", reason: BackoffLimitExceeded, lastTransitionTime: "2025-12-31T01:00:00Z"}]}}
---
at: 0s
expect: {kind: Job, namespace: shop, name: old, state: Healthy, reasons: [JobFailedEarlier], overdue: false, message: BackoffLimitExceeded}
---
at: 59m
expect: {kind: Job, namespace: shop, name: recent, state: Degraded, reasons: [JobFailed]}
---
at: 1h
expect: {kind: Job, namespace: shop, name: recent, state: Healthy, reasons: [JobFailedEarlier], overdue: false}
