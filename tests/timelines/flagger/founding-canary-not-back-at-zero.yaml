# The manifest in Git says replicas: 3, so GitOps undoes Flagger's scale-down after each run.
# https://github.com/fluxcd/flagger/issues/1121
at: 0s
apply:
  apiVersion: v1
  kind: List
  items:
    - apiVersion: flagger.app/v1beta1
      kind: Canary
      metadata: {name: search, namespace: shop}
      spec:
        targetRef: {apiVersion: apps/v1, kind: Deployment, name: search}
        autoscalerRef:
          apiVersion: autoscaling/v2
          kind: HorizontalPodAutoscaler
          name: search
          primaryScalerReplicas: {minReplicas: 4, maxReplicas: 20}
        service: {port: 80}
        analysis: {interval: 1m, threshold: 5, stepWeight: 10, maxWeight: 50}
      status: {phase: Finalising, lastAppliedSpec: v2, lastPromotedSpec: v1}
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: search, namespace: shop}
      spec: {replicas: 3}
      status:
        replicas: 3
        updatedReplicas: 3
        availableReplicas: 3
        conditions:
          - {type: Available, status: "True", reason: MinimumReplicasAvailable, lastTransitionTime: "2025-12-31T00:00:00Z"}
          - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: search-primary, namespace: shop}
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
      metadata: {name: search, namespace: shop}
      spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: search}, minReplicas: 2, maxReplicas: 6}
    - apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata: {name: search-primary, namespace: shop}
      spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: search-primary}, minReplicas: 4, maxReplicas: 20}
---
at: 1m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: search, namespace: shop}
  spec: {replicas: 0}
  status: {replicas: 0, updatedReplicas: 0, availableReplicas: 0}
---
at: 1m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: search, namespace: shop}
  status: {phase: Succeeded, lastPromotedSpec: v2}
---
at: 2m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: search, namespace: shop}
  spec: {replicas: 3}
  status: {replicas: 3, updatedReplicas: 3, availableReplicas: 3}
---
at: 3m59s
expect: {kind: Canary, namespace: shop, name: search, state: Healthy, reasons: []}
---
at: 11m59s
expect:
  kind: Canary
  namespace: shop
  name: search
  state: Healthy
  reasons: [CanaryNotAtRest]
  overdue: false
  onlyCulprits: [search]
  message: "search is at 3 pods between runs, and should be at 0"
---
at: 12m
expect: {kind: Canary, namespace: shop, name: search, state: Healthy, overdue: [CanaryNotAtRest]}
---
at: 15m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: search, namespace: shop}
  spec: {replicas: 0}
  status: {replicas: 0, updatedReplicas: 0, availableReplicas: 0}
---
at: 15m
expect: {kind: Canary, namespace: shop, name: search, state: Healthy, reasons: []}
