# Old pods may stay until the deadline that the controller wrote on them.
at: 0s
apply:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec: {replicas: 5, strategy: {blueGreen: {scaleDownDelaySeconds: 30}}}
  status: {phase: Healthy, stableRS: new, currentPodHash: new, replicas: 10, updatedReplicas: 5, availableReplicas: 5}
---
at: 0s
apply:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-old
    namespace: shop
    labels: {rollouts-pod-template-hash: old}
    ownerReferences: [{kind: Rollout, name: web}]
    annotations: {scale-down-deadline: "2026-01-01T04:00:00Z"}
  status: {replicas: 5, availableReplicas: 5}
---
at: 0s
apply:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-new, namespace: shop, labels: {rollouts-pod-template-hash: new}, ownerReferences: [{kind: Rollout, name: web}]}
  status: {replicas: 5, availableReplicas: 5}
---
at: 240m
expect: {kind: Rollout, namespace: shop, name: web, state: Healthy, reasons: []}
---
at: 255m
expect: {kind: Rollout, namespace: shop, name: web, state: Healthy, overdue: [CapacityLeftRunning]}
