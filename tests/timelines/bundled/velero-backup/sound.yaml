# It takes nine hours, with hours on each large volume.
at: 0s
apply:
  apiVersion: velero.io/v1
  kind: Backup
  metadata: {namespace: velero, name: nightly-1, creationTimestamp: "2026-01-01T00:00:00Z", labels: {velero.io/schedule-name: nightly}}
---
at: 0s
expect: {kind: Backup, namespace: velero, name: nightly-1, state: Progressing}
---
at: 1m
patch:
  apiVersion: velero.io/v1
  kind: Backup
  metadata: {namespace: velero, name: nightly-1}
  status: {phase: InProgress, progress: {totalItems: 900, itemsBackedUp: 10}}
---
at: 4h
patch:
  apiVersion: velero.io/v1
  kind: Backup
  metadata: {namespace: velero, name: nightly-1}
  status: {phase: InProgress, progress: {totalItems: 900, itemsBackedUp: 400}}
---
at: 8h
patch:
  apiVersion: velero.io/v1
  kind: Backup
  metadata: {namespace: velero, name: nightly-1}
  status: {phase: InProgress, progress: {totalItems: 900, itemsBackedUp: 900}}
---
at: 8h1m
patch:
  apiVersion: velero.io/v1
  kind: Backup
  metadata: {namespace: velero, name: nightly-1}
  status: {phase: WaitingForPluginOperations}
---
at: 9h
patch:
  apiVersion: velero.io/v1
  kind: Backup
  metadata: {namespace: velero, name: nightly-1}
  status: {phase: Finalizing}
---
at: 9h
expect: {kind: Backup, namespace: velero, name: nightly-1, state: Progressing}
---
at: 9h1m
patch:
  apiVersion: velero.io/v1
  kind: Backup
  metadata: {namespace: velero, name: nightly-1}
  status: {phase: Completed}
---
at: 9h1m
expect: {kind: Backup, namespace: velero, name: nightly-1, state: Healthy}
