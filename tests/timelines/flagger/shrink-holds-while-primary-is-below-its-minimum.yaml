# The primary is at the canary's size when it is created, and again just after a cut. Its HPA is about to
# raise it, so the hazard stands, even for an exporter that did not see the cut.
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
        analysis: {interval: 1m, threshold: 5, stepWeight: 10, maxWeight: 50}
      status: {phase: Initializing}
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web, namespace: shop}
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
      metadata: {name: web-primary, namespace: shop}
      spec: {replicas: 3}
      status:
        replicas: 3
        updatedReplicas: 3
        availableReplicas: 3
        conditions:
          - {type: Available, status: "True", reason: MinimumReplicasAvailable, lastTransitionTime: "2025-12-31T00:00:00Z"}
          - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}
    - apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata: {name: web, namespace: shop}
      spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}, minReplicas: 3, maxReplicas: 20}
    - apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata: {name: web-primary, namespace: shop}
      spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web-primary}, minReplicas: 8, maxReplicas: 20}
---
at: 0s
expect:
  kind: Canary
  namespace: shop
  name: web
  state: Progressing
  reasons: [CanaryInitializing, CanaryShrinksPrimary]
  message: "from 8 pods to 3"
---
at: 15s
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web-primary, namespace: shop}
  spec: {replicas: 8}
  status: {replicas: 8, updatedReplicas: 8, availableReplicas: 8}
---
at: 1m
patch: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: web, namespace: shop}, status: {phase: Progressing}}
---
at: 7m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web-primary, namespace: shop}
  spec: {replicas: 3}
  status: {replicas: 3, updatedReplicas: 3, availableReplicas: 3}
---
at: 7m
patch: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: web, namespace: shop}, status: {phase: Promoting}}
---
at: 7m1s
restart: {}
---
at: 7m2s
expect:
  kind: Canary
  namespace: shop
  name: web
  state: Progressing
  reasons: [CanaryPromotion, CanaryShrinksPrimary]
  overdue: [CanaryShrinksPrimary]
