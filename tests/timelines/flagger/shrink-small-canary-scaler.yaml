# The canary's HPA is 1..10 and at 5, the primary's 100..200 and at 150. Seen mid-run, the warning is due at once.
# https://github.com/fluxcd/flagger/pull/1349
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
        service: {port: 80}
        analysis: {interval: 1m, threshold: 5, stepWeight: 10, maxWeight: 50}
      status: {phase: WaitingPromotion, lastAppliedSpec: v2, lastPromotedSpec: v1}
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web, namespace: shop}
      spec: {replicas: 5}
      status:
        replicas: 5
        updatedReplicas: 5
        availableReplicas: 5
        conditions:
          - {type: Available, status: "True", reason: MinimumReplicasAvailable, lastTransitionTime: "2025-12-31T00:00:00Z"}
          - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web-primary, namespace: shop}
      spec: {replicas: 150}
      status:
        replicas: 150
        updatedReplicas: 150
        availableReplicas: 150
        conditions:
          - {type: Available, status: "True", reason: MinimumReplicasAvailable, lastTransitionTime: "2025-12-31T00:00:00Z"}
          - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}
    - apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata: {name: small, namespace: shop}
      spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}, minReplicas: 1, maxReplicas: 10}
    - apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata: {name: big, namespace: shop}
      spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web-primary}, minReplicas: 100, maxReplicas: 200}
---
at: 0s
expect:
  kind: Canary
  namespace: shop
  name: web
  state: Suspended
  overdue: [CanaryShrinksPrimary, CanaryStartsAtFullSize]
  message: "promotion will cut web-primary from 150 pods to 5"
  facts:
    'headway_canary_autoscaler_max_replicas{role="canary",scaler="small",scaler_kind="HorizontalPodAutoscaler"}': 10
    'headway_canary_autoscaler_max_replicas{role="primary",scaler="big",scaler_kind="HorizontalPodAutoscaler"}': 200
