# The status forgets the failed AnalysisRun within a second. The finding does not.
at: 0s
apply:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec: {replicas: 4, strategy: {canary: {steps: [{setWeight: 50}, {analysis: {}}]}}}
  status:
    phase: Degraded
    stableRS: old
    currentPodHash: new
    abort: true
    replicas: 4
    updatedReplicas: 4
    availableReplicas: 4
    canary: {currentStepAnalysisRunStatus: {name: web-new-2, status: Failed}}
---
at: 1m
patch: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: {name: web, namespace: shop}, status: {canary: null}}
---
at: 2m
expect: {kind: Rollout, namespace: shop, name: web, state: Degraded, onlyCulprits: [web-new, web-new-2]}
