# The controller does not resume after a pause of an hour. Scaling meanwhile, and a restart, move nothing.
# https://github.com/argoproj/argo-rollouts/pull/198
at: 0s
apply:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 4
    strategy: {canary: {steps: [{setWeight: 50}, {pause: {duration: 1h}}]}}
  status:
    phase: Paused
    stableRS: old
    currentPodHash: new
    currentStepIndex: 1
    replicas: 4
    updatedReplicas: 2
    availableReplicas: 4
    controllerPause: true
    pauseConditions: [{reason: CanaryPauseStep, startTime: "2026-01-01T00:00:00Z"}]
---
at: 30m
patch:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec: {replicas: 8}
  status: {replicas: 8, updatedReplicas: 4, availableReplicas: 8}
---
at: 45m
restart: {}
---
at: 1h14m59s
expect: {kind: Rollout, namespace: shop, name: web, state: Progressing, reasons: [RolloutTimedPause]}
---
at: 1h15m
expect: {kind: Rollout, namespace: shop, name: web, cause: Controller/argo-rollouts, state: Degraded, message: "step 2 of 2: a pause of 1h"}
