# A revert starts no run, so the phase stays Failed over a sound Canary. Nor does a fix that arrives while the primary
# is briefly unready.
at: 0s
apply:
  apiVersion: v1
  kind: List
  items:
    - apiVersion: flagger.app/v1beta1
      kind: Canary
      metadata: {name: web, namespace: shop}
      spec:
        targetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
        service: {port: 80}
        analysis: {interval: 1m, threshold: 5, stepWeight: 10, maxWeight: 50}
      status: {phase: Failed, lastAppliedSpec: v2, lastPromotedSpec: v1}
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web, namespace: shop}
      spec: {replicas: 0}
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web-primary, namespace: shop}
      spec: {replicas: 4}
      status:
        replicas: 4
        updatedReplicas: 4
        availableReplicas: 4
        conditions:
          - {type: Available, status: "True", reason: MinimumReplicasAvailable, lastTransitionTime: "2025-12-31T00:00:00Z"}
          - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}
---
at: 5m
patch: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: web, namespace: shop}, status: {lastAppliedSpec: v1}}
---
at: 5m
expect: {kind: Canary, namespace: shop, name: web, state: Healthy, reasons: []}
---
at: 10m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web-primary, namespace: shop}
  spec: {replicas: 8}
  status:
    replicas: 8
    updatedReplicas: 8
    availableReplicas: 4
    conditions:
      - {type: Available, status: "False", reason: MinimumReplicasUnavailable, lastTransitionTime: "2026-01-01T00:10:00Z"}
      - {type: Progressing, status: "True", reason: NewReplicaSetAvailable}
---
at: 10m5s
patch: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: web, namespace: shop}, status: {lastAppliedSpec: v3}}
---
at: 10m30s
expect: {kind: Canary, namespace: shop, name: web, state: Progressing, reasons: [CanaryReleasePending], onlyCulprits: [web-primary]}
---
at: 11m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web-primary, namespace: shop}
  status:
    replicas: 8
    updatedReplicas: 8
    availableReplicas: 8
    conditions:
      - {type: Available, status: "True", reason: MinimumReplicasAvailable}
      - {type: Progressing, status: "True", reason: NewReplicaSetAvailable}
---
at: 15m
expect:
  kind: Canary
  namespace: shop
  name: web
  state: Degraded
  reasons: [CanaryFailed]
  message: "recorded a newer revision without starting a run"
---
at: 20m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  status: {phase: Progressing, lastAppliedSpec: v4}
---
at: 20m
expect: {kind: Canary, namespace: shop, name: web, state: Progressing, reasons: [CanaryAnalysis], overdue: false}
