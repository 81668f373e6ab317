# With headway/window-stall, a running pod is timed too, and each completed index restarts the window.
at: 0s
apply:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1, creationTimestamp: "2026-01-01T00:00:00Z", annotations: {headway/window-stall: "10m"}}
  spec: {completions: 4, completionMode: Indexed}
  status: {startTime: "2026-01-01T00:00:00Z", succeeded: 0, active: 1, ready: 1}
---
at: 8m
apply:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1, creationTimestamp: "2026-01-01T00:00:00Z", annotations: {headway/window-stall: "10m"}}
  spec: {completions: 4, completionMode: Indexed}
  status: {startTime: "2026-01-01T00:00:00Z", succeeded: 1, active: 1, ready: 1}
---
at: 16m
apply:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1, creationTimestamp: "2026-01-01T00:00:00Z", annotations: {headway/window-stall: "10m"}}
  spec: {completions: 4, completionMode: Indexed}
  status: {startTime: "2026-01-01T00:00:00Z", succeeded: 2, active: 1, ready: 1}
---
at: 25m59s
expect: {kind: Job, namespace: shop, name: report, state: Progressing, reasons: [JobRunning]}
---
at: 26m
expect: {kind: Job, namespace: shop, name: report, state: Degraded, reasons: [JobRunning], message: "2 of 4 pods succeeded"}
