# PartiallyFailed is final. It stops alerting once a later backup of its schedule succeeds.
at: 0s
apply:
  apiVersion: velero.io/v1
  kind: Backup
  metadata: {namespace: velero, name: nightly-1, creationTimestamp: "2026-01-01T00:00:00Z", labels: {velero.io/schedule-name: nightly}}
---
at: 1m
patch:
  apiVersion: velero.io/v1
  kind: Backup
  metadata: {namespace: velero, name: nightly-1}
  status: {phase: InProgress, progress: {totalItems: 900, itemsBackedUp: 10}}
---
at: 5m
patch:
  apiVersion: velero.io/v1
  kind: Backup
  metadata: {namespace: velero, name: nightly-1}
  status: {phase: PartiallyFailed, errors: 2}
---
at: 5m
expect: {kind: Backup, namespace: velero, name: nightly-1, state: Degraded, reasons: [Failed], message: with 2 errors}
---
at: 24h
apply:
  apiVersion: velero.io/v1
  kind: Backup
  metadata: {namespace: velero, name: nightly-2, creationTimestamp: "2026-01-02T00:00:00Z", labels: {velero.io/schedule-name: nightly}}
  status: {phase: InProgress}
---
at: 24h
expect: {kind: Backup, namespace: velero, name: nightly-1, state: Degraded}
---
at: 25h
patch:
  apiVersion: velero.io/v1
  kind: Backup
  metadata: {namespace: velero, name: nightly-2}
  status: {phase: Completed}
---
at: 25h
expect: {kind: Backup, namespace: velero, name: nightly-1, state: Healthy, reasons: [Superseded], overdue: false}
