# With scaleDown: progressively the Deployment shrinks as the Rollout grows, and stands in for a pod that it lacks.
# On the way back to a Deployment, the Rollout is scaled to zero. None of that is a second fleet.
at: 0s
apply:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 10
    workloadRef: {apiVersion: apps/v1, kind: Deployment, name: web-template, scaleDown: progressively}
    strategy: {canary: {steps: [{setWeight: 10}, {pause: {}}]}}
  status: {phase: Progressing, currentPodHash: a, replicas: 10, updatedReplicas: 10}
---
at: 0s
apply: {apiVersion: apps/v1, kind: Deployment, metadata: {name: web-template, namespace: shop}, spec: {replicas: 10}, status: {replicas: 10, updatedReplicas: 10, availableReplicas: 10}}
---
at: 5m
patch: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: {name: web, namespace: shop}, status: {availableReplicas: 5}}
---
at: 5m
patch: {apiVersion: apps/v1, kind: Deployment, metadata: {name: web-template, namespace: shop}, spec: {replicas: 5}, status: {replicas: 5, updatedReplicas: 5, availableReplicas: 5}}
---
at: 10m
expect: {kind: Rollout, namespace: shop, name: web, state: Progressing, reasons: [RolloutUpdating]}
---
at: 11m
patch: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: {name: web, namespace: shop}, status: {phase: Healthy, stableRS: a, availableReplicas: 10}}
---
at: 11m5s
patch: {apiVersion: apps/v1, kind: Deployment, metadata: {name: web-template, namespace: shop}, spec: {replicas: 0}, status: {replicas: 0, updatedReplicas: 0, availableReplicas: 0}}
---
at: 40m
expect: {kind: Rollout, namespace: shop, name: web, state: Healthy, reasons: []}
---
at: 41m
patch: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: {name: web, namespace: shop}, status: {phase: Progressing, availableReplicas: 9}}
---
at: 41m
patch: {apiVersion: apps/v1, kind: Deployment, metadata: {name: web-template, namespace: shop}, spec: {replicas: 1}, status: {replicas: 1, updatedReplicas: 1, availableReplicas: 1}}
---
at: 50m
expect: {kind: Rollout, namespace: shop, name: web, state: Progressing, reasons: [RolloutScaling]}
---
at: 51m
patch: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: {name: web, namespace: shop}, status: {phase: Healthy, stableRS: a, availableReplicas: 10}}
---
at: 51m
patch: {apiVersion: apps/v1, kind: Deployment, metadata: {name: web-template, namespace: shop}, spec: {replicas: 0}, status: {replicas: 0, updatedReplicas: 0, availableReplicas: 0}}
---
at: 60m
patch: {apiVersion: apps/v1, kind: Deployment, metadata: {name: web-template, namespace: shop}, spec: {replicas: 10}, status: {replicas: 10, updatedReplicas: 10, availableReplicas: 10}}
---
at: 61m
patch: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: {name: web, namespace: shop}, spec: {replicas: 0}, status: {replicas: 0, updatedReplicas: 0, availableReplicas: 0}}
---
at: 2h
expect: {kind: Rollout, namespace: shop, name: web, state: Healthy, reasons: []}
