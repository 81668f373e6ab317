# PartiallyFailed is final.
at: 0s
apply:
  apiVersion: velero.io/v1
  kind: Restore
  metadata: {namespace: velero, name: nightly-1, creationTimestamp: "2026-01-01T00:00:00Z"}
---
at: 1m
patch:
  apiVersion: velero.io/v1
  kind: Restore
  metadata: {namespace: velero, name: nightly-1}
  status: {phase: InProgress, progress: {totalItems: 900, itemsRestored: 10}}
---
at: 5m
patch:
  apiVersion: velero.io/v1
  kind: Restore
  metadata: {namespace: velero, name: nightly-1}
  status: {phase: PartiallyFailed, errors: 2}
---
at: 5m
expect: {kind: Restore, namespace: velero, name: nightly-1, state: Degraded, reasons: [Failed], message: with 2 errors}
