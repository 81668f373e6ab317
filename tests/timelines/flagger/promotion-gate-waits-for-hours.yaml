# The webhook's timeout bounds one call, and the status is rewritten at every tick. The wait is dated by the
# condition, across a restart too.
# https://github.com/fluxcd/flagger/issues/1450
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
        analysis:
          interval: 1m
          threshold: 5
          stepWeight: 10
          maxWeight: 50
          webhooks: [{name: approval, type: confirm-promotion, url: "http://gate.example/", timeout: 2m}]
      status:
        phase: WaitingPromotion
        lastAppliedSpec: v2
        lastPromotedSpec: v1
        conditions:
          - type: Promoted
            status: Unknown
            reason: WaitingPromotion
            lastUpdateTime: "2026-01-01T00:00:00Z"
            lastTransitionTime: "2025-12-31T23:50:00Z"
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web, namespace: shop}
      spec: {replicas: 4}
      status:
        replicas: 4
        updatedReplicas: 4
        availableReplicas: 4
        conditions:
          - {type: Available, status: "True", reason: MinimumReplicasAvailable, lastTransitionTime: "2025-12-31T00:00:00Z"}
          - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web-primary, namespace: shop}
      spec: {replicas: 4}
      status:
        replicas: 4
        updatedReplicas: 4
        availableReplicas: 4
        conditions:
          - {type: Available, status: "True", reason: MinimumReplicasAvailable, lastTransitionTime: "2025-12-31T00:00:00Z"}
          - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}
---
at: 23h
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  status: {lastTransitionTime: "2026-01-01T23:00:00Z"}
---
at: 23h
restart: {}
---
at: 23h59m59s
expect:
  kind: Canary
  namespace: shop
  name: web
  state: Suspended
  reasons: [CanaryPromotionGate]
  overdue: false
  onlyCulprits: [approval]
---
at: 24h
expect: {kind: Canary, namespace: shop, name: web, state: Suspended, overdue: true}
