# Without workloadRef.scaleDown, the controller leaves the Deployment as it is. An update does not hide that.
at: 0s
apply:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 10
    workloadRef: {apiVersion: apps/v1, kind: Deployment, name: web-template}
    strategy: {canary: {steps: [{setWeight: 10}, {pause: {}}]}}
  status: {phase: Progressing, currentPodHash: a, replicas: 10, updatedReplicas: 10}
---
at: 0s
apply: {apiVersion: apps/v1, kind: Deployment, metadata: {name: web-template, namespace: shop}, spec: {replicas: 10}, status: {replicas: 10, updatedReplicas: 10, availableReplicas: 10}}
---
at: 5m
expect: {kind: Rollout, namespace: shop, name: web, state: Progressing, reasons: [RolloutUpdating]}
---
at: 6m
patch: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: {name: web, namespace: shop}, status: {phase: Healthy, stableRS: a, availableReplicas: 10}}
---
at: 20m59s
expect: {kind: Rollout, namespace: shop, name: web, state: Healthy, overdue: false}
---
at: 21m
expect: {kind: Rollout, namespace: shop, name: web, state: Healthy, overdue: [CapacityLeftRunning], culprits: [web-template], message: still runs 10 pods}
---
at: 30m
patch: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: {name: web, namespace: shop}, status: {phase: Progressing, currentPodHash: b, currentStepIndex: 0, updatedReplicas: 1}}
---
at: 35m
expect: {kind: Rollout, namespace: shop, name: web, state: Progressing, overdue: [CapacityLeftRunning]}
---
at: 36m
patch: {apiVersion: apps/v1, kind: Deployment, metadata: {name: web-template, namespace: shop}, spec: {replicas: 0}, status: {replicas: 0, updatedReplicas: 0, availableReplicas: 0}}
---
at: 36m
expect: {kind: Rollout, namespace: shop, name: web, state: Progressing, reasons: [RolloutUpdating]}
