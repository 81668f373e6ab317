# A container that restarts in place keeps its alert through each short run, until it clearly outlives the last one.
at: 0s
apply:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1, creationTimestamp: "2026-01-01T00:00:00Z"}
  spec: {}
  status: {startTime: "2026-01-01T00:00:00Z", active: 1}
---
at: 1m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: report-a, namespace: shop, creationTimestamp: "2026-01-01T00:00:00Z", ownerReferences: [{kind: Job, name: report}]}
  spec: {nodeName: node-1, restartPolicy: OnFailure}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:01:00Z"}]
    containerStatuses:
    - name: app
      ready: false
      restartCount: 3
      state: {waiting: {reason: CrashLoopBackOff}}
      lastState: {terminated: {exitCode: 1, reason: Error, startedAt: "2026-01-01T00:00:40Z", finishedAt: "2026-01-01T00:01:00Z"}}
---
at: 16m
expect: {kind: Job, namespace: shop, name: report, state: Degraded, overdue: [JobWaitingForPod]}
---
at: 17m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: report-a, namespace: shop, creationTimestamp: "2026-01-01T00:00:00Z", ownerReferences: [{kind: Job, name: report}]}
  spec: {nodeName: node-1, restartPolicy: OnFailure}
  status:
    phase: Running
    conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:17:00Z"}]
    containerStatuses:
    - name: app
      ready: true
      restartCount: 7
      state: {running: {startedAt: "2026-01-01T00:17:00Z"}}
      lastState: {terminated: {exitCode: 1, reason: Error, startedAt: "2026-01-01T00:11:40Z", finishedAt: "2026-01-01T00:12:00Z"}}
---
at: 17m29s
expect: {kind: Job, namespace: shop, name: report, state: Degraded, overdue: [JobWaitingForPod]}
---
at: 17m30s
expect: {kind: Job, namespace: shop, name: report, state: Progressing, reasons: [JobRunning]}
