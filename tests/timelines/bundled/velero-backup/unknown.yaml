# A phase that the definition does not know, and a field of the wrong type, make that backup Unknown and no other.
at: 0s
apply:
  apiVersion: v1
  kind: List
  items:
  - {apiVersion: velero.io/v1, kind: Backup, metadata: {namespace: velero, name: new-word}, status: {phase: Verifying}}
  - {apiVersion: velero.io/v1, kind: Backup, metadata: {namespace: velero, name: wrong-type}, status: {phase: InProgress, progress: {itemsBackedUp: many}}}
  - {apiVersion: velero.io/v1, kind: Backup, metadata: {namespace: velero, name: sound}, status: {phase: Completed}}
---
at: 2m
expect: {kind: Backup, namespace: velero, name: new-word, state: Unknown, overdue: [StatusUnrecognized]}
---
at: 2m
expect: {kind: Backup, namespace: velero, name: wrong-type, state: Unknown, overdue: [ExpressionFailed], message: "velero-backup.yaml: line"}
---
at: 2m
expect: {kind: Backup, namespace: velero, name: sound, state: Healthy}
