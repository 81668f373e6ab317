# Two pods never come back, while those that the autoscaler adds do.
at: 0s
apply:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec: {replicas: 20, strategy: {canary: {steps: [{setWeight: 50}, {analysis: {}}]}}}
  status: {phase: Progressing, stableRS: new, currentPodHash: new, replicas: 20, updatedReplicas: 20, availableReplicas: 18}
---
at: 8m
patch:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec: {replicas: 21}
  status: {replicas: 21, updatedReplicas: 21, availableReplicas: 18}
---
at: 9m
patch: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: {name: web, namespace: shop}, status: {availableReplicas: 19}}
---
at: 15m
expect: {kind: Rollout, namespace: shop, name: web, state: Degraded, overdue: [RolloutScaling]}
---
at: 16m
patch:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec: {replicas: 22}
  status: {replicas: 22, updatedReplicas: 22, availableReplicas: 19}
---
at: 17m
patch: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: {name: web, namespace: shop}, status: {availableReplicas: 20}}
---
at: 18m
expect: {kind: Rollout, namespace: shop, name: web, state: Degraded}
