# The autoscaler asks for more before the last pods are up. Those pods are the work, and count.
at: 0s
apply:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec: {replicas: 20, strategy: {canary: {steps: [{setWeight: 50}, {analysis: {}}]}}}
  status: {phase: Progressing, stableRS: new, currentPodHash: new, replicas: 20, updatedReplicas: 20, availableReplicas: 5}
---
at: 1m
patch:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec: {replicas: 60}
  status: {replicas: 60, updatedReplicas: 60, availableReplicas: 5}
---
at: 10m
patch: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: {name: web, namespace: shop}, status: {availableReplicas: 12}}
---
at: 20m
patch: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: {name: web, namespace: shop}, status: {availableReplicas: 20}}
---
at: 30m
expect: {kind: Rollout, namespace: shop, name: web, state: Progressing, overdue: false}
