# The primary's HPA is a plain copy of the canary's, so each run starts a second fleet of production's size, which
# drained a database's connection pool.
# https://github.com/fluxcd/flagger/issues/1347
at: 0s
apply:
  apiVersion: v1
  kind: List
  items:
    - apiVersion: flagger.app/v1beta1
      kind: Canary
      metadata: {name: catalog, namespace: shop}
      spec:
        targetRef: {apiVersion: apps/v1, kind: Deployment, name: catalog}
        autoscalerRef: {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, name: catalog}
        service: {port: 80}
        analysis: {interval: 1m, threshold: 5, stepWeight: 10, maxWeight: 50}
      status: {phase: Succeeded, lastAppliedSpec: v1, lastPromotedSpec: v1}
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: catalog, namespace: shop}
      spec: {replicas: 0}
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: catalog-primary, namespace: shop}
      spec: {replicas: 100}
      status:
        replicas: 100
        updatedReplicas: 100
        availableReplicas: 100
        conditions:
          - {type: Available, status: "True", reason: MinimumReplicasAvailable, lastTransitionTime: "2025-12-31T00:00:00Z"}
          - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}
    - apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata: {name: catalog, namespace: shop}
      spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: catalog}, minReplicas: 100, maxReplicas: 200}
    - apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata: {name: catalog-primary, namespace: shop}
      spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: catalog-primary}, minReplicas: 100, maxReplicas: 200}
---
at: 119s
expect:
  kind: Canary
  namespace: shop
  name: catalog
  state: Healthy
  reasons: [CanaryStartsAtFullSize]
  overdue: false
  onlyCulprits: [catalog]
  message: "each run starts catalog at 100 pods, beside a primary whose minimum is 100"
---
at: 2m
expect: {kind: Canary, namespace: shop, name: catalog, state: Healthy, overdue: [CanaryStartsAtFullSize]}
---
at: 5m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: catalog, namespace: shop}
  spec: {replicas: 100}
  status:
    replicas: 100
    updatedReplicas: 100
    availableReplicas: 100
    conditions:
      - {type: Available, status: "True", reason: MinimumReplicasAvailable, lastTransitionTime: "2026-01-01T00:05:00Z"}
      - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2026-01-01T00:05:00Z"}
---
at: 5m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: catalog, namespace: shop}
  status: {phase: Progressing, lastAppliedSpec: v2}
---
at: 5m
expect:
  kind: Canary
  namespace: shop
  name: catalog
  state: Progressing
  reasons: [CanaryAnalysis, CanaryStartsAtFullSize]
  overdue: [CanaryStartsAtFullSize]
---
at: 10m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: catalog, namespace: shop}
  status: {phase: Promoting, canaryWeight: 50}
---
at: 12m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: catalog, namespace: shop}
  spec: {replicas: 0}
  status: {replicas: 0, updatedReplicas: 0, availableReplicas: 0}
---
at: 12m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: catalog, namespace: shop}
  status: {phase: Succeeded, canaryWeight: 0, lastPromotedSpec: v2}
---
at: 15m
patch:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: catalog, namespace: shop}
  spec: {minReplicas: 2}
---
at: 15m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: catalog, namespace: shop}
  spec: {autoscalerRef: {primaryScalerReplicas: {minReplicas: 100}}}
---
at: 15m
expect: {kind: Canary, namespace: shop, name: catalog, state: Healthy, reasons: []}
