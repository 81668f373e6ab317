# A Job has no condition for this. It has no pod either.
at: 0s
apply:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1, creationTimestamp: "2026-01-01T00:00:00Z"}
  spec: {}
  status: {startTime: "2026-01-01T00:00:00Z"}
---
at: 14m59s
expect: {kind: Job, namespace: shop, name: report, state: Progressing}
---
at: 15m
expect: {kind: Job, namespace: shop, name: report, state: Degraded, reasons: [JobWaitingForPod], message: "no pod is running"}
