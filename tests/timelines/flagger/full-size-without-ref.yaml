# With no autoscalerRef the canary starts at the primary's present size, not at its own HPA's minimum.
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
      spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}, minReplicas: 15, maxReplicas: 20}
    - apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata: {name: prod, namespace: shop}
      spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web-primary}, minReplicas: 4, maxReplicas: 20}
---
at: 1h
expect: {kind: Canary, namespace: shop, name: web, state: Healthy, reasons: []}
---
at: 2h
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web-primary, namespace: shop}
  spec: {replicas: 16}
  status: {replicas: 16, updatedReplicas: 16, availableReplicas: 16}
---
at: 2h1m59s
expect:
  kind: Canary
  namespace: shop
  name: web
  state: Healthy
  reasons: [CanaryStartsAtFullSize]
  overdue: false
  onlyCulprits: [web]
  message: "at the primary's 16 pods"
---
at: 2h2m
expect: {kind: Canary, namespace: shop, name: web, state: Healthy, overdue: true}
