# An edit of primaryScalerReplicas starts no run. It is pending during the next one, and applied in Promoting.
# https://github.com/fluxcd/flagger/issues/1674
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
        autoscalerRef:
          apiVersion: autoscaling/v2
          kind: HorizontalPodAutoscaler
          name: web
          primaryScalerReplicas: {minReplicas: 2, maxReplicas: 2}
        service: {port: 80}
        analysis: {interval: 1m, threshold: 5, stepWeight: 10, maxWeight: 50}
      status: {phase: Succeeded, lastAppliedSpec: v1, lastPromotedSpec: v1}
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web, namespace: shop}
      spec: {replicas: 0}
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web-primary, namespace: shop}
      spec: {replicas: 2}
      status:
        replicas: 2
        updatedReplicas: 2
        availableReplicas: 2
        conditions:
          - {type: Available, status: "True", reason: MinimumReplicasAvailable, lastTransitionTime: "2025-12-31T00:00:00Z"}
          - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}
    - apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata: {name: web, namespace: shop}
      spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}, minReplicas: 1, maxReplicas: 2}
    - apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata: {name: web-primary, namespace: shop}
      spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web-primary}, minReplicas: 2, maxReplicas: 2}
---
at: 5m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  spec:
    autoscalerRef:
      apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      name: web
      primaryScalerReplicas: {minReplicas: 4, maxReplicas: 4}
---
at: 34m59s
expect:
  kind: Canary
  namespace: shop
  name: web
  state: Healthy
  reasons: [CanaryScalerEditUnapplied]
  overdue: false
  onlyCulprits: [web-primary]
  message: "bounds are 2..2 and should be 4..4"
---
at: 35m
expect: {kind: Canary, namespace: shop, name: web, state: Healthy, overdue: true}
---
at: 1h
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  status: {phase: Progressing, lastAppliedSpec: v2}
---
at: 1h
expect:
  kind: Canary
  namespace: shop
  name: web
  state: Progressing
  reasons: [CanaryAnalysis]
  facts: {headway_canary_autoscaler_sync_pending: 1}
---
at: 1h6m
patch: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: web, namespace: shop}, status: {phase: Promoting}}
---
at: 1h7m
patch:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web-primary, namespace: shop}
  spec: {minReplicas: 4, maxReplicas: 4}
---
at: 1h7m
expect:
  kind: Canary
  namespace: shop
  name: web
  state: Progressing
  reasons: [CanaryPromotion]
  facts: {headway_canary_autoscaler_sync_pending: 0}
