# One HPA on each Deployment and no autoscalerRef. The canary starts at the primary's 100 pods, its own HPA shrinks it
# to 50, and promotion writes 50 onto the primary. Headway warns before the run, during it, and after the cut.
# https://github.com/fluxcd/flagger/issues/1347
at: 0s
apply:
  apiVersion: v1
  kind: List
  items:
    - apiVersion: flagger.app/v1beta1
      kind: Canary
      metadata: {name: orders, namespace: shop}
      spec:
        targetRef: {apiVersion: apps/v1, kind: Deployment, name: orders}
        service: {port: 80}
        analysis: {interval: 1m, threshold: 5, stepWeight: 10, maxWeight: 50}
      status: {phase: Succeeded, lastAppliedSpec: v1, lastPromotedSpec: v1}
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: orders, namespace: shop}
      spec: {replicas: 0}
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: orders-primary, namespace: shop}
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
      metadata: {name: orders, namespace: shop}
      spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: orders}, minReplicas: 50, maxReplicas: 200}
    - apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata: {name: orders-primary, namespace: shop}
      spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: orders-primary}, minReplicas: 100, maxReplicas: 200}
---
at: 0s
expect:
  kind: Canary
  namespace: shop
  name: orders
  state: Healthy
  reasons: [CanaryShrinksPrimary, CanaryStartsAtFullSize]
  overdue: false
  message: "promotion can cut orders-primary from 100 pods to 50, the minimum of HPA orders"
  facts:
    'headway_canary_autoscaler_min_replicas{role="canary",scaler="orders",scaler_kind="HorizontalPodAutoscaler"}': 50
    'headway_canary_autoscaler_min_replicas{role="primary",scaler="orders-primary",scaler_kind="HorizontalPodAutoscaler"}': 100
---
at: 119s
expect: {kind: Canary, namespace: shop, name: orders, state: Healthy, overdue: false}
---
at: 2m
expect: {kind: Canary, namespace: shop, name: orders, state: Healthy, overdue: [CanaryShrinksPrimary, CanaryStartsAtFullSize]}
---
at: 5m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: orders, namespace: shop}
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
  metadata: {name: orders, namespace: shop}
  status: {phase: Progressing, lastAppliedSpec: v2}
---
at: 6m
patch: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: orders, namespace: shop}, status: {canaryWeight: 10}}
---
at: 7m
patch: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: orders, namespace: shop}, status: {canaryWeight: 20}}
---
at: 8m
patch: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: orders, namespace: shop}, status: {canaryWeight: 30}}
---
at: 9m
patch: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: orders, namespace: shop}, status: {canaryWeight: 40}}
---
at: 10m
patch: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: orders, namespace: shop}, status: {canaryWeight: 50}}
---
at: 10m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: orders, namespace: shop}
  spec: {replicas: 50}
  status: {replicas: 50, updatedReplicas: 50, availableReplicas: 50}
---
at: 10m
expect:
  kind: Canary
  namespace: shop
  name: orders
  state: Progressing
  reasons: [CanaryAnalysis, CanaryShrinksPrimary, CanaryStartsAtFullSize]
  overdue: [CanaryShrinksPrimary, CanaryStartsAtFullSize]
  onlyCulprits: [orders, orders-primary]
  message: "promotion will cut orders-primary from 100 pods to 50; set autoscalerRef with primaryScalerReplicas"
---
# The write to the primary comes before the phase, and its HPA undoes it between two scrapes.
at: 11m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: orders-primary, namespace: shop}
  spec: {replicas: 50}
  status: {replicas: 50, updatedReplicas: 50, availableReplicas: 50}
---
at: 11m1s
patch: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: orders, namespace: shop}, status: {phase: Promoting}}
---
at: 11m4s
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: orders-primary, namespace: shop}
  spec: {replicas: 100}
  status: {replicas: 100, updatedReplicas: 100, availableReplicas: 100}
---
at: 11m30s
expect:
  kind: Canary
  namespace: shop
  name: orders
  state: Progressing
  reasons: [CanaryPromotion, CanaryShrinksPrimary, CanaryStartsAtFullSize]
  message: "promotion cut orders-primary from 100 pods to 50"
---
at: 12m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: orders, namespace: shop}
  status: {phase: Finalising, canaryWeight: 0}
---
at: 13m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: orders, namespace: shop}
  spec: {replicas: 0}
  status: {replicas: 0, updatedReplicas: 0, availableReplicas: 0}
---
at: 13m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: orders, namespace: shop}
  status: {phase: Succeeded, lastPromotedSpec: v2}
---
at: 20m59s
expect:
  kind: Canary
  namespace: shop
  name: orders
  state: Healthy
  reasons: [CanaryShrinksPrimary, CanaryStartsAtFullSize]
  overdue: [CanaryShrinksPrimary, CanaryStartsAtFullSize]
  message: "promotion cut orders-primary from 100 pods to 50"
---
at: 21m
expect:
  kind: Canary
  namespace: shop
  name: orders
  state: Healthy
  reasons: [CanaryShrinksPrimary, CanaryStartsAtFullSize]
  overdue: [CanaryShrinksPrimary, CanaryStartsAtFullSize]
  message: "promotion can cut"
---
# The cure: a small minimum for the canary, and the primary's bounds in the Canary.
at: 25m
patch:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: orders, namespace: shop}
  spec: {minReplicas: 2}
---
at: 25m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: orders, namespace: shop}
  spec:
    autoscalerRef:
      apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      name: orders
      primaryScalerReplicas: {minReplicas: 100, maxReplicas: 200}
---
at: 25m
expect: {kind: Canary, namespace: shop, name: orders, state: Healthy, reasons: []}
