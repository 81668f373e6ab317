# KEDA falls back to a fixed size, and then cannot use its trigger at all. It is one trouble, with one clock.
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
at: 1m
patch:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  metadata: {name: web-primary, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "True"}
      - {type: Active, status: "False"}
      - {type: Fallback, status: "True", reason: FallbackExists}
---
at: 5m
expect:
  kind: Canary
  namespace: shop
  name: web
  state: Healthy
  reasons: [AutoscalerBlind]
  overdue: false
  message: "Fallback is True"
---
at: 6m
patch:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  metadata: {name: web-primary, namespace: shop}
  status: {conditions: [{type: Ready, status: "False", reason: TriggerError}]}
---
at: 11m
expect:
  kind: Canary
  namespace: shop
  name: web
  state: Healthy
  reasons: [AutoscalerBlind]
  overdue: true
  onlyCulprits: [web-primary]
  message: "Ready is False (TriggerError)"
