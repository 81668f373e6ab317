# A whole old ReplicaSet keeps running under Healthy, long after its delay.
# https://github.com/argoproj/argo-rollouts/issues/3836
at: 0s
apply:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec: {replicas: 5, strategy: {blueGreen: {scaleDownDelaySeconds: 30}}}
  status:
    phase: Healthy
    stableRS: new
    currentPodHash: new
    replicas: 10
    updatedReplicas: 5
    availableReplicas: 5
    conditions: [{type: Progressing, reason: NewReplicaSetAvailable, lastUpdateTime: "2026-01-01T00:00:00Z"}]
---
at: 0s
apply:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-old, namespace: shop, labels: {rollouts-pod-template-hash: old}, ownerReferences: [{kind: Rollout, name: web}]}
  status: {replicas: 5, availableReplicas: 5}
---
at: 0s
apply:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-new, namespace: shop, labels: {rollouts-pod-template-hash: new}, ownerReferences: [{kind: Rollout, name: web}]}
  status: {replicas: 5, availableReplicas: 5}
---
at: 2m
expect: {kind: Rollout, namespace: shop, name: web, state: Healthy, reasons: []}
---
at: 10m
restart: {}
---
at: 15m30s
expect: {kind: Rollout, namespace: shop, name: web, state: Healthy, overdue: [CapacityLeftRunning], onlyCulprits: [web-old]}
---
at: 20m
patch: {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: web-old, namespace: shop}, status: {replicas: 0, availableReplicas: 0}}
---
at: 20m
expect: {kind: Rollout, namespace: shop, name: web, state: Healthy, reasons: []}
