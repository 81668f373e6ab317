# Flagger never picks the Canary up. The window runs from its creation.
at: 5m
apply:
  apiVersion: v1
  kind: List
  items:
    - apiVersion: flagger.app/v1beta1
      kind: Canary
      metadata: {name: web, namespace: shop, creationTimestamp: "2026-01-01T00:00:00Z"}
      spec:
        targetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
        service: {port: 80}
        analysis: {interval: 1m, threshold: 5, stepWeight: 10, maxWeight: 50}
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web, namespace: shop}
      spec: {replicas: 2}
      status:
        replicas: 2
        updatedReplicas: 2
        availableReplicas: 2
        conditions:
          - {type: Available, status: "True", reason: MinimumReplicasAvailable, lastTransitionTime: "2026-01-01T00:05:00Z"}
          - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2026-01-01T00:05:00Z"}
---
at: 11m59s
expect:
  kind: Canary
  namespace: shop
  name: web
  state: Unknown
  reasons: [CanaryNoStatus]
  overdue: false
  facts: {'headway_canary_phase{phase="Unset"}': 1}
---
at: 12m
expect: {kind: Canary, namespace: shop, name: web, state: Unknown, overdue: true}
