# A template lacks an argument, so the step's AnalysisRun is never made. The controller's deadline is off
# in an analysis step, and it says Progressing for ever.
# https://github.com/argoproj/argo-rollouts/issues/872
at: 0s
apply:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 4
    strategy: {canary: {steps: [{setWeight: 50}, {analysis: {templates: [{templateName: check}]}}]}}
  status:
    phase: Progressing
    stableRS: old
    currentPodHash: new
    currentStepIndex: 1
    replicas: 4
    updatedReplicas: 2
    availableReplicas: 4
---
at: 14m59s
expect: {kind: Rollout, namespace: shop, name: web, state: Progressing, reasons: [RolloutAnalyzing]}
---
at: 15m
expect: {kind: Rollout, namespace: shop, name: web, cause: Controller/argo-rollouts, state: Degraded, onlyCulprits: [web-new], message: "step 2 of 2: the controller has not created its AnalysisRun", facts: {
  'headway_rollout_replicas{role="stable"}': 2,
  'headway_rollout_replicas{role="canary"}': 2,
  'headway_rollout_available_replicas{role="canary"}': null,
  'headway_rollout_canary_weight': 50,
  'headway_rollout_completed_steps': 1,
  'headway_rollout_steps': 2,
  'headway_rollout_desired_replicas': 4,
  'headway_rollout_phase{phase="Progressing"}': 1}}
