# A run that starts over every 10m is found by its laps, long before a budget that a long deadline makes 2h.
# https://github.com/fluxcd/flagger/issues/634
at: 0s
apply:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  spec:
    targetRef: {kind: Deployment, name: web}
    analysis: {interval: 1m, threshold: 5, stepWeight: 10, maxWeight: 50}
    progressDeadlineSeconds: 3600
  status:
    phase: Progressing
    lastAppliedSpec: v2
    lastPromotedSpec: v1
    conditions: [{type: Promoted, reason: Progressing, lastUpdateTime: "2026-01-01T00:00:00Z"}]
---
at: 0s
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec: {replicas: 2}
  status:
    replicas: 2
    updatedReplicas: 2
    availableReplicas: 2
    conditions:
      - {type: Available, status: "True", lastTransitionTime: "2025-12-31T00:00:00Z"}
      - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}
---
at: 0s
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web-primary, namespace: shop}
  spec: {replicas: 4}
  status:
    replicas: 4
    updatedReplicas: 4
    availableReplicas: 4
    conditions:
      - {type: Available, status: "True", lastTransitionTime: "2025-12-31T00:00:00Z"}
      - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}
---
at: 5m
patch: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: web, namespace: shop}, status: {canaryWeight: 40}}
---
at: 10m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  status: {canaryWeight: 0, lastAppliedSpec: v3}
---
at: 15m
patch: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: web, namespace: shop}, status: {canaryWeight: 40}}
---
at: 20m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  status: {canaryWeight: 0, lastAppliedSpec: v2}
---
at: 25m
patch: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: web, namespace: shop}, status: {canaryWeight: 40}}
---
at: 30m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  status: {canaryWeight: 0, lastAppliedSpec: v3}
---
at: 35m
patch: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: web, namespace: shop}, status: {canaryWeight: 40}}
---
at: 39m
expect: {kind: Canary, namespace: shop, name: web, state: Progressing, overdue: false}
---
at: 40m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  status: {canaryWeight: 0, lastAppliedSpec: v2}
---
at: 40m
expect: {kind: Canary, namespace: shop, name: web, state: Progressing, overdue: [CanaryRunSlow], message: started over}
