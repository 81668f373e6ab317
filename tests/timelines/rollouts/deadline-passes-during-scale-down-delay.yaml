# A finished update keeps its old pods for a day, and the controller times out on them. Nothing is wrong
# until a pod of the new revision is lost.
# https://github.com/argoproj/argo-rollouts/issues/3414
at: 0s
apply:
  apiVersion: v1
  kind: List
  items:
  - apiVersion: argoproj.io/v1alpha1
    kind: Rollout
    metadata: {name: web, namespace: shop}
    spec:
      replicas: 4
      strategy: {canary: {scaleDownDelaySeconds: 86400, trafficRouting: {nginx: {stableIngress: web}}, steps: [{setWeight: 50}]}}
    status:
      phase: Healthy
      stableRS: new
      currentPodHash: new
      replicas: 8
      updatedReplicas: 4
      availableReplicas: 8
  - apiVersion: apps/v1
    kind: ReplicaSet
    metadata: {name: web-old, namespace: shop, labels: {rollouts-pod-template-hash: old}, ownerReferences: [{kind: Rollout, name: web}]}
    status: {replicas: 4, availableReplicas: 4}
  - apiVersion: apps/v1
    kind: ReplicaSet
    metadata: {name: web-new, namespace: shop, labels: {rollouts-pod-template-hash: new}, ownerReferences: [{kind: Rollout, name: web}]}
    status: {replicas: 4, availableReplicas: 4}
---
at: 10m
patch:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  status:
    phase: Degraded
    conditions: [{type: Progressing, status: "False", reason: ProgressDeadlineExceeded, lastUpdateTime: "2026-01-01T00:10:00Z"}]
---
at: 29m
expect: {kind: Rollout, namespace: shop, name: web, state: Healthy, facts: {
  'headway_rollout_phase{phase="Degraded"}': 1}}
---
at: 30m
patch:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-new, namespace: shop}
  status: {replicas: 4, availableReplicas: 3}
---
at: 30m
patch:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  status: {availableReplicas: 7}
---
at: 30m
expect: {kind: Rollout, namespace: shop, name: web, state: Degraded, reasons: [RolloutDegraded], onlyCulprits: [web-new]}
