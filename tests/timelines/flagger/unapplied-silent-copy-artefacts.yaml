# What Flagger rewrites or drops in its copy, and a default that one side spells out, are no edits.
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
        autoscalerRef: {apiVersion: keda.sh/v1alpha1, kind: ScaledObject, name: web, primaryScalerReplicas: {minReplicas: 4}}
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
      spec: {replicas: 4}
      status:
        replicas: 4
        updatedReplicas: 4
        availableReplicas: 4
        conditions:
          - {type: Available, status: "True", reason: MinimumReplicasAvailable, lastTransitionTime: "2025-12-31T00:00:00Z"}
          - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}
    - apiVersion: keda.sh/v1alpha1
      kind: ScaledObject
      metadata: {name: web, namespace: shop, annotations: {autoscaling.keda.sh/paused-replicas: "0"}}
      spec:
        scaleTargetRef: {name: web}
        triggers: [{type: prometheus, name: rps, metadata: {query: 'rps{app="web"}', threshold: "50"}, useCachedMetrics: true}]
        initialCooldownPeriod: 30
        fallback: {failureThreshold: 3, replicas: 4, behavior: currentReplicas}
        advanced: {scalingModifiers: {formula: rps, target: "2"}, horizontalPodAutoscalerConfig: {name: mine}}
    - apiVersion: keda.sh/v1alpha1
      kind: ScaledObject
      metadata: {name: web-primary, namespace: shop, labels: {team: shop}}
      spec:
        scaleTargetRef: {name: web-primary}
        minReplicaCount: 4
        maxReplicaCount: 100
        triggers: [{type: prometheus, name: rps, metadata: {query: 'rps{app="web-primary"}', threshold: "50"}}]
        pollingInterval: 30
        fallback: {failureThreshold: 3, replicas: 4, behavior: static}
        advanced: {horizontalPodAutoscalerConfig: {name: mine-primary}}
---
at: 1h
expect:
  kind: Canary
  namespace: shop
  name: web
  state: Healthy
  reasons: []
  facts:
    'headway_canary_autoscaler_min_replicas{role="canary",scaler="web",scaler_kind="ScaledObject"}': 0
    'headway_canary_autoscaler_max_replicas{role="canary",scaler="web",scaler_kind="ScaledObject"}': 100
    headway_canary_autoscaler_sync_pending: 0
