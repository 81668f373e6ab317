# A new revision comes every 10m, so none stalls and none finishes.
at: 0s
apply:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec: {replicas: 4, strategy: {canary: {steps: [{setWeight: 50}, {analysis: {}}]}}}
  status: {phase: Progressing, stableRS: old, currentPodHash: new, replicas: 4, updatedReplicas: 4, availableReplicas: 4}
---
at: 10m
patch: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: {name: web, namespace: shop}, status: {currentPodHash: new1}}
---
at: 20m
patch: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: {name: web, namespace: shop}, status: {currentPodHash: new2}}
---
at: 30m
patch: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: {name: web, namespace: shop}, status: {currentPodHash: new3}}
---
at: 39m
expect: {kind: Rollout, namespace: shop, name: web, state: Progressing, overdue: false}
---
at: 40m
patch: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: {name: web, namespace: shop}, status: {currentPodHash: new4}}
---
at: 40m
expect: {kind: Rollout, namespace: shop, name: web, state: Progressing, overdue: [ReleaseLoop]}
---
at: 45m
patch: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: {name: web, namespace: shop}, status: {phase: Healthy, stableRS: new4}}
---
at: 45m
expect: {kind: Rollout, namespace: shop, name: web, state: Healthy, reasons: []}
