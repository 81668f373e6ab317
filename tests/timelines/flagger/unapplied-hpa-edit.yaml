# The source HPA is edited, and the copy stays as it was. The source's unknown metric at rest is no fault.
# https://github.com/fluxcd/flagger/issues/214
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
        autoscalerRef: {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, name: web}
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
      spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}, minReplicas: 3, maxReplicas: 4}
      status:
        conditions:
          - {type: AbleToScale, status: "True", reason: SucceededGetScale}
          - {type: ScalingActive, status: "False", reason: ScalingDisabled}
    - apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata: {name: web-primary, namespace: shop}
      spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web-primary}, minReplicas: 2, maxReplicas: 3}
---
at: 29m59s
expect:
  kind: Canary
  namespace: shop
  name: web
  state: Healthy
  reasons: [CanaryScalerEditUnapplied]
  overdue: false
  message: "bounds are 2..3 and should be 3..4"
---
at: 30m
patch:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: shop}
  spec: {metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 70}}}]}
---
at: 30m
expect:
  kind: Canary
  namespace: shop
  name: web
  state: Healthy
  reasons: [CanaryScalerEditUnapplied]
  overdue: true
  message: "it differs from web in metrics"
