# autoscalerRef names an HPA that scales something else.
at: 0s
apply:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  spec:
    targetRef: {kind: Deployment, name: web}
    analysis: {interval: 1m, threshold: 5, stepWeight: 10, maxWeight: 50}
    autoscalerRef: {kind: HorizontalPodAutoscaler, name: web}
  status:
    phase: Succeeded
    lastAppliedSpec: v1
    lastPromotedSpec: v1
    conditions: [{type: Promoted, reason: Succeeded, lastUpdateTime: "2025-12-31T00:10:00Z"}]
---
at: 0s
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec: {replicas: 0}
  status:
    replicas: 0
    updatedReplicas: 0
    availableReplicas: 0
    conditions:
      - {type: Available, status: "True", lastTransitionTime: "2025-12-31T00:00:00Z"}
      - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}
---
at: 0s
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web-primary, namespace: shop}
  spec: {replicas: 4}
  status:
    replicas: 4
    updatedReplicas: 4
    availableReplicas: 4
    conditions:
      - {type: Available, status: "True", lastTransitionTime: "2025-12-31T00:00:00Z"}
      - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:08:00Z"}
---
at: 0s
apply:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: shop}
  spec: {scaleTargetRef: {kind: Deployment, name: other}, minReplicas: 1, maxReplicas: 4}
---
at: 0s
apply:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web-primary, namespace: shop}
  spec: {scaleTargetRef: {kind: Deployment, name: web-primary}, minReplicas: 1, maxReplicas: 4}
---
at: 2m
expect:
  kind: Canary
  namespace: shop
  name: web
  state: Healthy
  overdue: [CanaryScalerWrongTarget]
  onlyCulprits: [web]
  message: Deployment/other
---
at: 3m
patch:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: shop}
  spec: {scaleTargetRef: {name: web}}
---
at: 3m
expect: {kind: Canary, namespace: shop, name: web, state: Healthy, reasons: []}
