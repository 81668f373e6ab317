# A release of a ConfigMap alone fails with equal hashes. The cause outlasts the status, in which Flagger zeroes it.
at: 0s
apply:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  spec: {targetRef: {kind: Deployment, name: web}, analysis: {interval: 1m, threshold: 5, stepWeight: 10, maxWeight: 50}}
  status:
    phase: Succeeded
    lastAppliedSpec: v1
    lastPromotedSpec: v1
    conditions: [{type: Promoted, reason: Succeeded, lastUpdateTime: "2025-12-31T00:10:00Z"}]
    trackedConfigs: {configmap/web: a}
---
at: 0s
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec: {replicas: 0}
  status:
    replicas: 0
    updatedReplicas: 0
    availableReplicas: 0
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
      - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:08:00Z"}
---
at: 1m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  status:
    phase: Progressing
    trackedConfigs: {configmap/web: b}
    conditions: [{type: Promoted, reason: Progressing, lastUpdateTime: "2026-01-01T00:01:00Z"}]
---
at: 1m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec: {replicas: 2}
  status: {replicas: 2, updatedReplicas: 2, availableReplicas: 2}
---
at: 6m
patch: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: web, namespace: shop}, status: {failedChecks: 5}}
---
at: 6m59s
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec: {replicas: 0}
  status: {replicas: 0, updatedReplicas: 0, availableReplicas: 0}
---
at: 7m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  status: {phase: Failed, failedChecks: 0, conditions: [{type: Promoted, reason: Failed, lastUpdateTime: "2026-01-01T00:07:00Z"}]}
---
at: 8m
expect: {kind: Canary, namespace: shop, name: web, state: Degraded, reasons: [CanaryFailed], message: it had 5 failed checks}
---
at: 9m
restart: {}
---
at: 9m
expect: {kind: Canary, namespace: shop, name: web, state: Degraded, reasons: [CanaryFailed], message: a ConfigMap or Secret}
