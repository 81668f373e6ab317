# The copy is named after the scaler, not the target. Its minimum, cooldown and threshold lag.
# https://github.com/fluxcd/flagger/issues/1368
at: 0s
apply:
  apiVersion: v1
  kind: List
  items:
    - apiVersion: flagger.app/v1beta1
      kind: Canary
      metadata: {name: podinfo, namespace: shop}
      spec:
        targetRef: {apiVersion: apps/v1, kind: Deployment, name: podinfo}
        autoscalerRef: {apiVersion: keda.sh/v1alpha1, kind: ScaledObject, name: podinfo-so}
        service: {port: 80}
        analysis: {interval: 1m, threshold: 5, stepWeight: 10, maxWeight: 50}
      status: {phase: Succeeded, lastAppliedSpec: v1, lastPromotedSpec: v1}
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: podinfo, namespace: shop}
      spec: {replicas: 0}
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: podinfo-primary, namespace: shop}
      spec: {replicas: 1}
      status:
        replicas: 1
        updatedReplicas: 1
        availableReplicas: 1
        conditions:
          - {type: Available, status: "True", reason: MinimumReplicasAvailable, lastTransitionTime: "2025-12-31T00:00:00Z"}
          - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}
    - apiVersion: keda.sh/v1alpha1
      kind: ScaledObject
      metadata: {name: podinfo-so, namespace: shop, annotations: {autoscaling.keda.sh/paused-replicas: "0"}}
      spec:
        scaleTargetRef: {name: podinfo}
        minReplicaCount: 1
        maxReplicaCount: 3
        triggers: [{type: prometheus, name: rps, metadata: {query: 'rps{app="podinfo"}', threshold: "50"}}]
        cooldownPeriod: 20
    - apiVersion: keda.sh/v1alpha1
      kind: ScaledObject
      metadata: {name: podinfo-so-primary, namespace: shop}
      spec:
        scaleTargetRef: {name: podinfo-primary}
        minReplicaCount: 1
        maxReplicaCount: 3
        triggers: [{type: prometheus, name: rps, metadata: {query: 'rps{app="podinfo-primary"}', threshold: "50"}}]
        cooldownPeriod: 20
---
at: 59m
expect:
  kind: Canary
  namespace: shop
  name: podinfo
  state: Healthy
  reasons: []
  facts:
    'headway_canary_autoscaler_metric_target{role="primary",scaler="podinfo-so-primary",scaler_kind="ScaledObject",metric="rps",target_type="AverageValue"}': 50
---
at: 1h
patch:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  metadata: {name: podinfo-so, namespace: shop}
  spec:
    minReplicaCount: 2
    cooldownPeriod: 15
    triggers: [{type: prometheus, name: rps, metadata: {query: 'rps{app="podinfo"}', threshold: "40"}}]
---
at: 1h29m59s
expect: {kind: Canary, namespace: shop, name: podinfo, state: Healthy, overdue: false}
---
at: 1h30m
expect:
  kind: Canary
  namespace: shop
  name: podinfo
  state: Healthy
  reasons: [CanaryScalerEditUnapplied]
  overdue: true
  onlyCulprits: [podinfo-so-primary]
  message: "bounds are 1..3 and should be 2..3, and it differs from podinfo-so in triggers, cooldownPeriod"
