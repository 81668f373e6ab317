# A registry is down until these Jobs reach their deadline, and their pods are deleted. The CronJob's next run fails by itself.
at: 0s
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {name: c, namespace: shop, uid: c, creationTimestamp: '2025-12-23T00:00:00Z', generation: 1}, spec: {schedule: '0 * * * *', jobTemplate: {spec: {activeDeadlineSeconds: 600}}}, status: {active: [{name: c-1}], lastScheduleTime: '2026-01-01T00:00:00Z'}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: Job, metadata: {name: c-1, namespace: shop, uid: c-1, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: CronJob, name: c, uid: c, controller: true}]}, status: {startTime: '2026-01-01T00:00:00Z', active: 1}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: c-1-x, namespace: shop, uid: c-1-x, creationTimestamp: '2026-01-01T00:00:00Z', labels: {pod-template-hash: a, controller-revision-hash: a}, ownerReferences: [{kind: Job, name: c-1, uid: c-1, controller: true}]}, spec: {nodeName: n1}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-01-01T00:00:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-01-01T00:00:00Z'}], containerStatuses: [{name: app, image: 'reg.example/app:2', state: {waiting: {reason: ErrImagePull, message: 'failed to pull and unpack image "reg.example/app:2": failed to resolve reference "reg.example/app:2": no such host'}}}]}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: Job, metadata: {name: j, namespace: shop, uid: j, creationTimestamp: '2026-01-01T00:00:00Z'}, status: {startTime: '2026-01-01T00:00:00Z', active: 1}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: j-x, namespace: shop, uid: j-x, creationTimestamp: '2026-01-01T00:00:00Z', labels: {pod-template-hash: a, controller-revision-hash: a}, ownerReferences: [{kind: Job, name: j, uid: j, controller: true}]}, spec: {nodeName: n1}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-01-01T00:00:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-01-01T00:00:00Z'}], containerStatuses: [{name: app, image: 'reg.example/app:2', state: {waiting: {reason: ErrImagePull, message: 'failed to pull and unpack image "reg.example/app:2": failed to resolve reference "reg.example/app:2": no such host'}}}]}}
---
at: 10m
apply: {apiVersion: batch/v1, kind: Job, metadata: {name: c-1, namespace: shop, uid: c-1, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: CronJob, name: c, uid: c, controller: true}]}, status: {startTime: '2026-01-01T00:00:00Z', failed: 1, conditions: [{type: Failed, status: 'True', lastTransitionTime: '2026-01-01T00:10:00Z', reason: DeadlineExceeded}]}}
---
at: 10m
delete: {apiVersion: v1, kind: Pod, metadata: {name: c-1-x, namespace: shop}}
---
at: 10m
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {name: c, namespace: shop, uid: c, creationTimestamp: '2025-12-23T00:00:00Z', generation: 1}, spec: {schedule: '0 * * * *'}, status: {lastScheduleTime: '2026-01-01T00:00:00Z'}}
---
at: 10m
apply: {apiVersion: batch/v1, kind: Job, metadata: {name: j, namespace: shop, uid: j, creationTimestamp: '2026-01-01T00:00:00Z'}, status: {startTime: '2026-01-01T00:00:00Z', failed: 1, conditions: [{type: Failed, status: 'True', lastTransitionTime: '2026-01-01T00:10:00Z', reason: DeadlineExceeded}]}}
---
at: 10m
delete: {apiVersion: v1, kind: Pod, metadata: {name: j-x, namespace: shop}}
---
at: 11m
expect: {kind: Job, namespace: shop, name: j, state: Degraded, reasons: [JobFailed], cause: Registry/reg.example}
---
at: 11m
expect: {kind: CronJob, namespace: shop, name: c, state: Degraded, reasons: [JobFailed], cause: Registry/reg.example}
---
at: 50m
expect: {kind: Job, namespace: shop, name: j, state: Degraded, reasons: [JobFailed], cause: Registry/reg.example}
---
at: 50m
expect: {kind: CronJob, namespace: shop, name: c, state: Degraded, reasons: [JobFailed], cause: Registry/reg.example}
---
at: 60m
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {name: c, namespace: shop, uid: c, creationTimestamp: '2025-12-23T00:00:00Z', generation: 1}, spec: {schedule: '0 * * * *'}, status: {lastScheduleTime: '2026-01-01T01:00:00Z'}}
---
at: 60m
apply: {apiVersion: batch/v1, kind: Job, metadata: {name: c-2, namespace: shop, uid: c-2, creationTimestamp: '2026-01-01T01:00:00Z', ownerReferences: [{kind: CronJob, name: c, uid: c, controller: true}]}, status: {startTime: '2026-01-01T01:00:00Z', failed: 1, conditions: [{type: Failed, status: 'True', lastTransitionTime: '2026-01-01T01:00:00Z', reason: BackoffLimitExceeded}]}}
---
at: 63m
expect: {kind: CronJob, namespace: shop, name: c, state: Degraded, reasons: [JobFailed], cause: CronJob/shop/c}
