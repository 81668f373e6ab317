# An autoscaler that rests at zero lets an analysis pass on no pods. The manifest shows the risk, and the update the fact.
at: 0s
apply:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec: {replicas: 0, strategy: {canary: {steps: [{setWeight: 50}, {analysis: {}}]}}}
---
at: 0s
apply:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  metadata: {name: web, namespace: shop}
  spec: {scaleTargetRef: {kind: Rollout, name: web}, minReplicaCount: 0, maxReplicaCount: 10}
---
at: 0s
expect: {kind: Rollout, namespace: shop, name: web, state: Progressing, reasons: [RolloutSpecUnobserved, ReleaseUntested]}
---
at: 1m
patch:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  status: {phase: Healthy, stableRS: old, currentPodHash: old}
---
at: 1m
expect: {kind: Rollout, namespace: shop, name: web, state: Healthy, reasons: []}
---
at: 10m
patch:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  status: {phase: Progressing, stableRS: old, currentPodHash: new, currentStepIndex: 1}
---
at: 10m
expect: {kind: Rollout, namespace: shop, name: web, state: Progressing, overdue: [ReleaseUntested], culprits: [web, web-new]}
