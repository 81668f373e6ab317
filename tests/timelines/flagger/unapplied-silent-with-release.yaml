# An edit that comes with a new image is a tick ahead of its run, pending during it, and held back if it fails.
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
          primaryScalerReplicas: {minReplicas: 4, maxReplicas: 20}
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
      spec: {replicas: 6}
      status:
        replicas: 6
        updatedReplicas: 6
        availableReplicas: 6
        conditions:
          - {type: Available, status: "True", reason: MinimumReplicasAvailable, lastTransitionTime: "2025-12-31T00:00:00Z"}
          - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}
    - apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata: {name: web, namespace: shop}
      spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}, minReplicas: 2, maxReplicas: 6}
    - apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata: {name: web-primary, namespace: shop}
      spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web-primary}, minReplicas: 4, maxReplicas: 20}
---
at: 1m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  spec:
    autoscalerRef:
      apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      name: web
      primaryScalerReplicas: {minReplicas: 8, maxReplicas: 20}
---
at: 1m59s
expect: {kind: Canary, namespace: shop, name: web, state: Healthy, reasons: []}
---
at: 2m
patch: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: web, namespace: shop}, status: {phase: Waiting}}
---
at: 1h
expect: {kind: Canary, namespace: shop, name: web, state: Suspended, reasons: [CanaryRolloutGate]}
---
at: 2h
patch: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: web, namespace: shop}, status: {phase: Progressing}}
---
at: 2h5m
expect: {kind: Canary, namespace: shop, name: web, state: Progressing, reasons: [CanaryAnalysis]}
---
at: 2h6m
patch: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: web, namespace: shop}, status: {phase: Failed}}
---
at: 4h
expect:
  kind: Canary
  namespace: shop
  name: web
  state: Degraded
  reasons: [CanaryFailed]
  facts: {headway_canary_autoscaler_sync_pending: 1}
