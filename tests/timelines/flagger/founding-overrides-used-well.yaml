# A small minimum on the canary's HPA, and production's bounds in primaryScalerReplicas: a whole run raises nothing.
# https://github.com/fluxcd/flagger/issues/1347
at: 0s
apply:
  apiVersion: v1
  kind: List
  items:
    - apiVersion: flagger.app/v1beta1
      kind: Canary
      metadata: {name: checkout, namespace: shop}
      spec:
        targetRef: {apiVersion: apps/v1, kind: Deployment, name: checkout}
        autoscalerRef:
          apiVersion: autoscaling/v2
          kind: HorizontalPodAutoscaler
          name: checkout
          primaryScalerReplicas: {minReplicas: 100, maxReplicas: 200}
        service: {port: 80}
        analysis: {interval: 1m, threshold: 5, stepWeight: 10, maxWeight: 50}
      status: {phase: Succeeded, lastAppliedSpec: v1, lastPromotedSpec: v1}
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: checkout, namespace: shop}
      spec: {replicas: 0}
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: checkout-primary, namespace: shop}
      spec: {replicas: 120}
      status:
        replicas: 120
        updatedReplicas: 120
        availableReplicas: 120
        conditions:
          - {type: Available, status: "True", reason: MinimumReplicasAvailable, lastTransitionTime: "2025-12-31T00:00:00Z"}
          - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}
    - apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata: {name: checkout, namespace: shop}
      spec:
        scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: checkout}
        minReplicas: 2
        maxReplicas: 100
        metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 70}}}]
    - apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata: {name: checkout-primary, namespace: shop}
      spec:
        scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: checkout-primary}
        minReplicas: 100
        maxReplicas: 200
        metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 70}}}]
      status: {currentReplicas: 120, desiredReplicas: 121}
---
at: 1m
expect:
  kind: Canary
  namespace: shop
  name: checkout
  state: Healthy
  reasons: []
  facts:
    'headway_canary_phase{phase="Succeeded"}': 1
    'headway_canary_desired_replicas{role="canary"}': 0
    'headway_canary_available_replicas{role="primary"}': 120
    'headway_canary_autoscaler_min_replicas{role="canary",scaler="checkout",scaler_kind="HorizontalPodAutoscaler"}': 2
    'headway_canary_autoscaler_max_replicas{role="canary",scaler="checkout",scaler_kind="HorizontalPodAutoscaler"}': 100
    'headway_canary_autoscaler_min_replicas{role="primary",scaler="checkout-primary",scaler_kind="HorizontalPodAutoscaler"}': 100
    'headway_canary_autoscaler_max_replicas{role="primary",scaler="checkout-primary",scaler_kind="HorizontalPodAutoscaler"}': 200
    'headway_canary_autoscaler_current_replicas{role="primary",scaler="checkout-primary",scaler_kind="HorizontalPodAutoscaler"}': 120
    'headway_canary_autoscaler_desired_replicas{role="primary",scaler="checkout-primary",scaler_kind="HorizontalPodAutoscaler"}': 121
    'headway_canary_autoscaler_metric_target{role="primary",scaler="checkout-primary",scaler_kind="HorizontalPodAutoscaler",metric="cpu",target_type="Utilization"}': 70
    headway_canary_autoscaler_override_min_replicas: 100
    headway_canary_autoscaler_override_max_replicas: 200
    headway_canary_autoscaler_sync_pending: 0
---
at: 5m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: checkout, namespace: shop}
  spec: {replicas: 2}
  status:
    replicas: 2
    updatedReplicas: 2
    availableReplicas: 2
    conditions:
      - {type: Available, status: "True", reason: MinimumReplicasAvailable, lastTransitionTime: "2026-01-01T00:05:00Z"}
      - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2026-01-01T00:05:00Z"}
---
at: 5m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: checkout, namespace: shop}
  status: {phase: Progressing, lastAppliedSpec: v2}
---
at: 6m
patch: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: checkout, namespace: shop}, status: {canaryWeight: 10}}
---
at: 6m30s
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: checkout, namespace: shop}
  spec: {replicas: 12}
  status: {replicas: 12, updatedReplicas: 12, availableReplicas: 12}
---
at: 7m
patch: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: checkout, namespace: shop}, status: {canaryWeight: 20}}
---
at: 8m
patch: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: checkout, namespace: shop}, status: {failedChecks: 1}}
---
at: 9m
patch: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: checkout, namespace: shop}, status: {canaryWeight: 30}}
---
at: 9m30s
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: checkout, namespace: shop}
  spec: {replicas: 36}
  status: {replicas: 36, updatedReplicas: 36, availableReplicas: 36}
---
at: 9m30s
expect:
  kind: Canary
  namespace: shop
  name: checkout
  state: Progressing
  reasons: [CanaryAnalysis]
  overdue: false
  message: "at weight 30 of 50, 1 of 5 failed checks"
  facts:
    'headway_canary_phase{phase="Progressing"}': 1
    'headway_canary_phase{phase="Succeeded"}': null
    headway_canary_weight_percent: 30
    headway_canary_max_weight_percent: 50
    headway_canary_failed_checks: 1
    headway_canary_failed_checks_threshold: 5
---
at: 10m
patch: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: checkout, namespace: shop}, status: {canaryWeight: 40}}
---
at: 11m
patch: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: checkout, namespace: shop}, status: {canaryWeight: 50}}
---
at: 12m
patch: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: checkout, namespace: shop}, status: {phase: Promoting}}
---
at: 12m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: checkout-primary, namespace: shop}
  status:
    replicas: 150
    updatedReplicas: 30
    availableReplicas: 120
    conditions:
      - {type: Available, status: "True", reason: MinimumReplicasAvailable, lastTransitionTime: "2025-12-31T00:00:00Z"}
      - {type: Progressing, status: "True", reason: ReplicaSetUpdated, lastUpdateTime: "2026-01-01T00:12:00Z"}
---
at: 12m
expect: {kind: Canary, namespace: shop, name: checkout, state: Progressing, reasons: [CanaryPromotion], overdue: false}
---
at: 13m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: checkout-primary, namespace: shop}
  status:
    replicas: 120
    updatedReplicas: 120
    availableReplicas: 120
    conditions:
      - {type: Available, status: "True", reason: MinimumReplicasAvailable, lastTransitionTime: "2025-12-31T00:00:00Z"}
      - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2026-01-01T00:13:00Z"}
---
at: 14m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: checkout, namespace: shop}
  status: {phase: Finalising, canaryWeight: 0}
---
at: 15m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: checkout, namespace: shop}
  spec: {replicas: 0}
  status: {replicas: 0, updatedReplicas: 0, availableReplicas: 0}
---
at: 15m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: checkout, namespace: shop}
  status: {phase: Succeeded, lastPromotedSpec: v2}
---
at: 15m
expect: {kind: Canary, namespace: shop, name: checkout, state: Healthy, reasons: []}
---
at: 1h
expect: {kind: Canary, namespace: shop, name: checkout, state: Healthy, reasons: []}
