# An outage is a fault after grace, even while the controller is down and the phase stays Healthy.
at: 0s
apply:
  apiVersion: v1
  kind: List
  items:
  - apiVersion: argoproj.io/v1alpha1
    kind: Rollout
    metadata: {name: web, namespace: shop}
    spec:
      replicas: 4
      strategy: {canary: {steps: [{setWeight: 50}]}}
    status:
      phase: Healthy
      stableRS: old
      currentPodHash: old
      replicas: 4
      updatedReplicas: 4
      availableReplicas: 4
      conditions: [{type: Available, status: "True"}]
  - apiVersion: apps/v1
    kind: ReplicaSet
    metadata: {name: web-old, namespace: shop, labels: {rollouts-pod-template-hash: old}, ownerReferences: [{kind: Rollout, name: web}]}
    status: {replicas: 4, availableReplicas: 4}
---
at: 10m
patch:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-old, namespace: shop}
  status: {replicas: 4, availableReplicas: 0}
---
at: 11m59s
expect: {kind: Rollout, namespace: shop, name: web, state: Progressing}
---
at: 12m
expect: {kind: Rollout, namespace: shop, name: web, state: Degraded, reasons: [RolloutUnavailable], onlyCulprits: [web-old]}
---
at: 13m
restart: {}
---
at: 13m
expect: {kind: Rollout, namespace: shop, name: web, state: Degraded, reasons: [RolloutUnavailable]}
