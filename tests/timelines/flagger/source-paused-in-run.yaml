# GitOps puts the pause back on the canary's ScaledObject during its analysis.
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
      metadata: {name: web, namespace: shop}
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
at: 1m
patch:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  metadata: {name: web, namespace: shop, annotations: {autoscaling.keda.sh/paused-replicas: "0"}}
---
at: 1m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec: {replicas: 0}
  status: {replicas: 0, updatedReplicas: 0, availableReplicas: 0}
---
at: 2m59s
expect:
  kind: Canary
  namespace: shop
  name: web
  state: Progressing
  reasons: [CanaryAnalysis, CanaryScalerPausedInRun]
  overdue: false
  onlyCulprits: [web]
---
at: 3m
expect: {kind: Canary, namespace: shop, name: web, state: Progressing, overdue: [CanaryScalerPausedInRun]}
