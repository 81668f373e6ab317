# KEDA leaves Fallback=True when it scales to zero. It means something only while a trigger fails.
# https://github.com/kedacore/keda/issues/7488
at: 0s
apply:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec: {replicas: 0, strategy: {canary: {steps: [{setWeight: 50}, {analysis: {}}]}}}
  status: {phase: Healthy, stableRS: new, currentPodHash: new}
---
at: 0s
apply:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  metadata: {name: web, namespace: shop}
  spec: {scaleTargetRef: {kind: Rollout, name: web}, minReplicaCount: 0, maxReplicaCount: 10}
  status:
    conditions: [{type: Ready, status: "True"}, {type: Active, status: "False"}, {type: Fallback, status: "True", reason: FallbackExists}]
---
at: 30m
expect: {kind: Rollout, namespace: shop, name: web, state: Healthy, reasons: []}
---
at: 31m
patch:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  metadata: {name: web, namespace: shop}
  status: {health: {s0-queue: {status: Failing}}}
---
at: 41m
expect: {kind: Rollout, namespace: shop, name: web, state: Healthy, overdue: [AutoscalerBlind]}
