# The controller honours scaleDown only during the Rollout's first revision (rollout/sync.go and rollout/replicaset.go).
# A later deploy brings the manifest's replicas back, and they stay.
at: 0s
apply:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 10
    workloadRef: {apiVersion: apps/v1, kind: Deployment, name: web-template, scaleDown: onsuccess}
    strategy: {canary: {steps: [{setWeight: 10}, {pause: {}}]}}
  status: {phase: Progressing, currentPodHash: a, replicas: 10, updatedReplicas: 10}
---
at: 0s
apply: {apiVersion: apps/v1, kind: Deployment, metadata: {name: web-template, namespace: shop}, spec: {replicas: 10}, status: {replicas: 10, updatedReplicas: 10, availableReplicas: 10}}
---
at: 1m
patch: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: {name: web, namespace: shop}, status: {phase: Healthy, stableRS: a, availableReplicas: 10}}
---
at: 1m5s
patch: {apiVersion: apps/v1, kind: Deployment, metadata: {name: web-template, namespace: shop}, spec: {replicas: 0}, status: {replicas: 0, updatedReplicas: 0, availableReplicas: 0}}
---
at: 30m
expect: {kind: Rollout, namespace: shop, name: web, state: Healthy, reasons: []}
---
at: 31m
patch: {apiVersion: apps/v1, kind: Deployment, metadata: {name: web-template, namespace: shop}, spec: {replicas: 10}, status: {replicas: 10, updatedReplicas: 10, availableReplicas: 10}}
---
at: 31m
patch: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: {name: web, namespace: shop}, status: {stableRS: b, currentPodHash: b}}
---
at: 46m
expect: {kind: Rollout, namespace: shop, name: web, state: Healthy, overdue: [CapacityLeftRunning], culprits: [web-template]}
