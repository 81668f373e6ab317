# Two HPAs and no autoscalerRef. The canary starts at the primary's 20 pods, its own HPA shrinks it to 5,
# and promotion would copy that number onto the primary.
# Headway warns before any release, and falls silent once the set-up is mended.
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
      service: {port: 8080}
      analysis: {interval: 4m, threshold: 5, stepWeight: 10, maxWeight: 50}
    status:
      phase: Succeeded
      canaryWeight: 0
      failedChecks: 0
      lastAppliedSpec: v1
      lastPromotedSpec: v1
      lastTransitionTime: "2025-12-31T00:00:00Z"
      conditions: [{type: Promoted, status: "True", reason: Succeeded, lastUpdateTime: "2025-12-31T00:00:00Z", lastTransitionTime: "2025-12-31T00:00:00Z"}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: orders, namespace: shop}
    spec: {replicas: 0}
    status:
      replicas: 0
      updatedReplicas: 0
      readyReplicas: 0
      availableReplicas: 0
      conditions:
      - {type: Available, status: "True", reason: MinimumReplicasAvailable, lastTransitionTime: "2025-12-31T00:00:00Z"}
      - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: orders-primary, namespace: shop}
    spec: {replicas: 20}
    status:
      replicas: 20
      updatedReplicas: 20
      readyReplicas: 20
      availableReplicas: 20
      conditions:
      - {type: Available, status: "True", reason: MinimumReplicasAvailable, lastTransitionTime: "2025-12-31T00:00:00Z"}
      - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}
  - apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata: {name: orders, namespace: shop}
    spec:
      scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: orders}
      minReplicas: 5
      maxReplicas: 30
      metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 70}}}]
    status: {currentReplicas: 0, desiredReplicas: 0}
  - apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata: {name: orders-primary, namespace: shop}
    spec:
      scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: orders-primary}
      minReplicas: 20
      maxReplicas: 40
      metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 70}}}]
    status: {currentReplicas: 20, desiredReplicas: 20}
---
at: 2m
expect: {kind: Canary, namespace: shop, name: orders, state: Healthy, overdue: [CanaryShrinksPrimary, CanaryStartsAtFullSize]}
---
at: 14m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: orders, namespace: shop}
  status:
    phase: Progressing
    canaryWeight: 0
    failedChecks: 0
    lastAppliedSpec: v2
    lastPromotedSpec: v1
    lastTransitionTime: "2026-01-01T00:14:00Z"
    conditions: [{type: Promoted, status: "Unknown", reason: Progressing, lastUpdateTime: "2026-01-01T00:14:00Z", lastTransitionTime: "2026-01-01T00:14:00Z"}]
---
at: 14m
apply:
  apiVersion: v1
  kind: List
  items:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: orders, namespace: shop}
    spec: {replicas: 20}
    status:
      replicas: 20
      updatedReplicas: 20
      readyReplicas: 20
      availableReplicas: 20
      conditions:
      - {type: Available, status: "True", reason: MinimumReplicasAvailable, lastTransitionTime: "2025-12-31T00:00:00Z"}
      - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}
  - apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata: {name: orders, namespace: shop}
    spec:
      scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: orders}
      minReplicas: 5
      maxReplicas: 30
      metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 70}}}]
    status: {currentReplicas: 20, desiredReplicas: 20}
---
at: 18m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: orders, namespace: shop}
  status: {canaryWeight: 10, lastTransitionTime: "2026-01-01T00:18:00Z"}
---
at: 22m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: orders, namespace: shop}
  status: {canaryWeight: 20, lastTransitionTime: "2026-01-01T00:22:00Z"}
---
at: 22m
apply:
  apiVersion: v1
  kind: List
  items:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: orders, namespace: shop}
    spec: {replicas: 5}
    status:
      replicas: 5
      updatedReplicas: 5
      readyReplicas: 5
      availableReplicas: 5
      conditions:
      - {type: Available, status: "True", reason: MinimumReplicasAvailable, lastTransitionTime: "2025-12-31T00:00:00Z"}
      - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}
  - apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata: {name: orders, namespace: shop}
    spec:
      scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: orders}
      minReplicas: 5
      maxReplicas: 30
      metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 70}}}]
    status: {currentReplicas: 5, desiredReplicas: 5}
---
at: 26m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: orders, namespace: shop}
  status: {canaryWeight: 30, lastTransitionTime: "2026-01-01T00:26:00Z"}
---
at: 30m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: orders, namespace: shop}
  status: {canaryWeight: 40, lastTransitionTime: "2026-01-01T00:30:00Z"}
---
at: 34m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: orders, namespace: shop}
  status: {canaryWeight: 50, lastTransitionTime: "2026-01-01T00:34:00Z"}
---
at: 35m
expect: {kind: Canary, namespace: shop, name: orders, state: Progressing, overdue: [CanaryShrinksPrimary, CanaryStartsAtFullSize]}
---
# Mended just before promotion.
at: 36m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: orders, namespace: shop}
  spec:
    autoscalerRef:
      apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      name: orders
      primaryScalerReplicas: {minReplicas: 20, maxReplicas: 40}
---
at: 36m
expect: {kind: Canary, namespace: shop, name: orders, state: Progressing, overdue: false}
---
at: 38m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: orders, namespace: shop}
  status:
    phase: Promoting
    canaryWeight: 50
    failedChecks: 0
    lastAppliedSpec: v2
    lastPromotedSpec: v1
    lastTransitionTime: "2026-01-01T00:38:00Z"
    conditions: [{type: Promoted, status: "Unknown", reason: Promoting, lastUpdateTime: "2026-01-01T00:38:00Z", lastTransitionTime: "2026-01-01T00:38:00Z"}]
---
at: 42m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: orders, namespace: shop}
  status:
    phase: Finalising
    canaryWeight: 0
    failedChecks: 0
    lastAppliedSpec: v2
    lastPromotedSpec: v1
    lastTransitionTime: "2026-01-01T00:42:00Z"
    conditions: [{type: Promoted, status: "Unknown", reason: Finalising, lastUpdateTime: "2026-01-01T00:42:00Z", lastTransitionTime: "2026-01-01T00:42:00Z"}]
---
at: 46m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: orders, namespace: shop}
  status:
    phase: Succeeded
    canaryWeight: 0
    failedChecks: 0
    lastAppliedSpec: v2
    lastPromotedSpec: v2
    lastTransitionTime: "2026-01-01T00:46:00Z"
    conditions: [{type: Promoted, status: "True", reason: Succeeded, lastUpdateTime: "2026-01-01T00:46:00Z", lastTransitionTime: "2026-01-01T00:46:00Z"}]
---
at: 46m
apply:
  apiVersion: v1
  kind: List
  items:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: orders, namespace: shop}
    spec: {replicas: 0}
    status:
      replicas: 0
      updatedReplicas: 0
      readyReplicas: 0
      availableReplicas: 0
      conditions:
      - {type: Available, status: "True", reason: MinimumReplicasAvailable, lastTransitionTime: "2025-12-31T00:00:00Z"}
      - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}
  - apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata: {name: orders, namespace: shop}
    spec:
      scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: orders}
      minReplicas: 5
      maxReplicas: 30
      metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 70}}}]
    status: {currentReplicas: 0, desiredReplicas: 0}
---
at: 46m
expect: {kind: Canary, namespace: shop, name: orders, state: Healthy, reasons: []}
