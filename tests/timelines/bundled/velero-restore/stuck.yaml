# It stays at one item for longer than a volume may take.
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
at: 6h
expect: {kind: Restore, namespace: velero, name: nightly-1, state: Progressing}
---
at: 6h1m
expect: {kind: Restore, namespace: velero, name: nightly-1, state: Degraded, reasons: [InProgress], message: 10 of 900}
