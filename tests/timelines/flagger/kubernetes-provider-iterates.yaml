# The provider kubernetes runs 10 iterations whatever the weights say, and moves no traffic to a small canary.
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
        provider: kubernetes
        analysis: {interval: 1m, threshold: 5, stepWeight: 10, maxWeight: 50}
      status: {phase: Progressing, lastAppliedSpec: v2, lastPromotedSpec: v1}
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web, namespace: shop}
      spec: {replicas: 2}
      status:
        replicas: 2
        updatedReplicas: 2
        availableReplicas: 2
        conditions:
          - {type: Available, status: "True", reason: MinimumReplicasAvailable, lastTransitionTime: "2025-12-31T00:00:00Z"}
          - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web-primary, namespace: shop}
      spec: {replicas: 20}
      status:
        replicas: 20
        updatedReplicas: 20
        availableReplicas: 20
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
patch: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: web, namespace: shop}, status: {iterations: 1}}
---
at: 10m
expect:
  kind: Canary
  namespace: shop
  name: web
  state: Progressing
  reasons: [CanaryAnalysis]
  overdue: false
  message: "at iteration 1 of 10"
  facts: {headway_canary_max_iterations: 10}
