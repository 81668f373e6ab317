# The copy is made again while the source is paused, and inherits the pause. The same annotation on the source alone
# is normal.
# https://github.com/fluxcd/flagger/issues/1934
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
at: 30m
expect:
  kind: Canary
  namespace: shop
  name: web
  state: Healthy
  reasons: []
  facts:
    'headway_canary_autoscaler_paused{role="canary",scaler="web",scaler_kind="ScaledObject"}': 1
    'headway_canary_autoscaler_paused{role="primary",scaler="web-primary",scaler_kind="ScaledObject"}': 0
---
at: 31m
delete: {apiVersion: keda.sh/v1alpha1, kind: ScaledObject, metadata: {name: web-primary, namespace: shop}}
---
at: 32m
apply:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  metadata: {name: web-primary, namespace: shop, annotations: {autoscaling.keda.sh/paused-replicas: "0"}}
  spec:
    scaleTargetRef: {name: web-primary}
    minReplicaCount: 4
    maxReplicaCount: 20
    triggers: [{type: cpu, metricType: Utilization, metadata: {value: "70"}}]
---
at: 32m10s
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web-primary, namespace: shop}
  spec: {replicas: 0}
  status: {replicas: 0, updatedReplicas: 0, availableReplicas: 0}
---
at: 33m59s
expect: {kind: Canary, namespace: shop, name: web, state: Progressing, reasons: [CanaryPrimaryAtZero]}
---
at: 34m
expect:
  kind: Canary
  namespace: shop
  name: web
  state: Degraded
  reasons: [CanaryPrimaryAtZero]
  onlyCulprits: [web-primary]
  message: "ScaledObject web-primary is paused and pins web-primary at 0 pods"
