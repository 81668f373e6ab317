# A ScaledObject and its HPA are one scaler, with the ScaledObject's bounds. A paused one has no HPA, whatever its
# status names.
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
          apiVersion: keda.sh/v1alpha1
          kind: ScaledObject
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
    - apiVersion: keda.sh/v1alpha1
      kind: ScaledObject
      metadata: {name: web, namespace: shop, annotations: {autoscaling.keda.sh/paused-replicas: "0"}}
      spec:
        scaleTargetRef: {name: web}
        minReplicaCount: 2
        maxReplicaCount: 6
        triggers: [{type: cpu, metricType: Utilization, metadata: {value: "70"}}]
    - apiVersion: keda.sh/v1alpha1
      kind: ScaledObject
      metadata: {name: web-primary, namespace: shop}
      spec:
        scaleTargetRef: {name: web-primary}
        minReplicaCount: 4
        maxReplicaCount: 20
        triggers: [{type: cpu, metricType: Utilization, metadata: {value: "70"}}]
---
at: 0s
patch: {apiVersion: keda.sh/v1alpha1, kind: ScaledObject, metadata: {name: web, namespace: shop}, status: {hpaName: keda-hpa-web}}
---
at: 0s
apply:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata:
    name: custom
    namespace: shop
    ownerReferences: [{apiVersion: keda.sh/v1alpha1, kind: ScaledObject, name: web-primary, uid: web-primary-uid}]
  spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web-primary}, minReplicas: 4, maxReplicas: 20}
  status: {currentReplicas: 6, desiredReplicas: 6}
---
at: 1h
expect:
  kind: Canary
  namespace: shop
  name: web
  state: Healthy
  reasons: []
  facts:
    'headway_canary_autoscaler_current_replicas{role="primary",scaler="web-primary",scaler_kind="ScaledObject"}': 6
    'headway_canary_autoscaler_min_replicas{role="primary",scaler="custom",scaler_kind="HorizontalPodAutoscaler"}': null
    'headway_canary_autoscaler_current_replicas{role="canary",scaler="web",scaler_kind="ScaledObject"}': null
