# A release that passes its analysis, with one failed check on the way. primaryScalerReplicas lets the
# canary start small and keeps the primary large, so there is no hazard.
at: 0s
source: {kind: DaemonSet, state: up}
---
at: 0s
source: {kind: ScaledObject, state: absent}
---
at: 0s
apply:
  apiVersion: v1
  kind: List
  items:
  - apiVersion: flagger.app/v1beta1
    kind: Canary
    metadata: {name: storefront, namespace: shop}
    spec:
      targetRef: {apiVersion: apps/v1, kind: Deployment, name: storefront}
      autoscalerRef:
        apiVersion: autoscaling/v2
        kind: HorizontalPodAutoscaler
        name: storefront
        primaryScalerReplicas: {minReplicas: 8, maxReplicas: 24}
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
    metadata: {name: storefront, namespace: shop}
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
    metadata: {name: storefront-primary, namespace: shop}
    spec: {replicas: 12}
    status:
      replicas: 12
      updatedReplicas: 12
      readyReplicas: 12
      availableReplicas: 12
      conditions:
      - {type: Available, status: "True", reason: MinimumReplicasAvailable, lastTransitionTime: "2025-12-31T00:00:00Z"}
      - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}
  - apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata: {name: storefront, namespace: shop}
    spec:
      scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: storefront}
      minReplicas: 2
      maxReplicas: 12
      metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 70}}}]
    status: {currentReplicas: 0, desiredReplicas: 0}
  - apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata: {name: storefront-primary, namespace: shop}
    spec:
      scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: storefront-primary}
      minReplicas: 8
      maxReplicas: 24
      metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 70}}}]
    status: {currentReplicas: 12, desiredReplicas: 12}
---
at: 4m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: storefront, namespace: shop}
  status:
    phase: Progressing
    canaryWeight: 0
    failedChecks: 0
    lastAppliedSpec: v2
    lastPromotedSpec: v1
    lastTransitionTime: "2026-01-01T00:04:00Z"
    conditions: [{type: Promoted, status: "Unknown", reason: Progressing, lastUpdateTime: "2026-01-01T00:04:00Z", lastTransitionTime: "2026-01-01T00:04:00Z"}]
---
at: 4m
apply:
  apiVersion: v1
  kind: List
  items:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: storefront, namespace: shop}
    spec: {replicas: 2}
    status:
      replicas: 2
      updatedReplicas: 2
      readyReplicas: 2
      availableReplicas: 2
      conditions:
      - {type: Available, status: "True", reason: MinimumReplicasAvailable, lastTransitionTime: "2025-12-31T00:00:00Z"}
      - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}
  - apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata: {name: storefront, namespace: shop}
    spec:
      scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: storefront}
      minReplicas: 2
      maxReplicas: 12
      metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 70}}}]
    status: {currentReplicas: 2, desiredReplicas: 2}
---
at: 8m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: storefront, namespace: shop}
  status: {canaryWeight: 10, lastTransitionTime: "2026-01-01T00:08:00Z"}
---
at: 12m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: storefront, namespace: shop}
  status: {canaryWeight: 20, lastTransitionTime: "2026-01-01T00:12:00Z"}
---
at: 16m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: storefront, namespace: shop}
  status: {canaryWeight: 20, failedChecks: 1, lastTransitionTime: "2026-01-01T00:16:00Z"}
---
at: 20m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: storefront, namespace: shop}
  status: {canaryWeight: 30, lastTransitionTime: "2026-01-01T00:20:00Z"}
---
at: 20m
apply:
  apiVersion: v1
  kind: List
  items:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: storefront, namespace: shop}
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
    metadata: {name: storefront, namespace: shop}
    spec:
      scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: storefront}
      minReplicas: 2
      maxReplicas: 12
      metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 70}}}]
    status: {currentReplicas: 5, desiredReplicas: 5}
---
at: 24m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: storefront, namespace: shop}
  status: {canaryWeight: 40, lastTransitionTime: "2026-01-01T00:24:00Z"}
---
at: 28m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: storefront, namespace: shop}
  status: {canaryWeight: 50, lastTransitionTime: "2026-01-01T00:28:00Z"}
---
at: 28m
expect: {kind: Canary, namespace: shop, name: storefront, state: Progressing, overdue: false}
---
at: 32m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: storefront, namespace: shop}
  status:
    phase: Promoting
    canaryWeight: 50
    failedChecks: 1
    lastAppliedSpec: v2
    lastPromotedSpec: v1
    lastTransitionTime: "2026-01-01T00:32:00Z"
    conditions: [{type: Promoted, status: "Unknown", reason: Promoting, lastUpdateTime: "2026-01-01T00:32:00Z", lastTransitionTime: "2026-01-01T00:32:00Z"}]
---
at: 36m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: storefront, namespace: shop}
  status:
    phase: Finalising
    canaryWeight: 0
    failedChecks: 1
    lastAppliedSpec: v2
    lastPromotedSpec: v1
    lastTransitionTime: "2026-01-01T00:36:00Z"
    conditions: [{type: Promoted, status: "Unknown", reason: Finalising, lastUpdateTime: "2026-01-01T00:36:00Z", lastTransitionTime: "2026-01-01T00:36:00Z"}]
---
at: 40m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: storefront, namespace: shop}
  status:
    phase: Succeeded
    canaryWeight: 0
    failedChecks: 0
    lastAppliedSpec: v2
    lastPromotedSpec: v2
    lastTransitionTime: "2026-01-01T00:40:00Z"
    conditions: [{type: Promoted, status: "True", reason: Succeeded, lastUpdateTime: "2026-01-01T00:40:00Z", lastTransitionTime: "2026-01-01T00:40:00Z"}]
---
at: 40m
apply:
  apiVersion: v1
  kind: List
  items:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: storefront, namespace: shop}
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
    metadata: {name: storefront, namespace: shop}
    spec:
      scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: storefront}
      minReplicas: 2
      maxReplicas: 12
      metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 70}}}]
    status: {currentReplicas: 0, desiredReplicas: 0}
---
at: 40m
expect: {kind: Canary, namespace: shop, name: storefront, state: Healthy, reasons: []}
