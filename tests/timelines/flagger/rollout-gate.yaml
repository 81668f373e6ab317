# A confirm-rollout webhook holds a new revision. Time at the gate counts against neither the run nor the next gate.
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
          webhooks:
            - {name: approval, type: confirm-rollout, url: "http://gate.example/"}
            - {name: approval, type: confirm-promotion, url: "http://gate.example/"}
      status: {phase: Waiting, lastAppliedSpec: v1, lastPromotedSpec: v1}
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web, namespace: shop}
      spec: {replicas: 0}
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
at: 23h59m
expect:
  kind: Canary
  namespace: shop
  name: web
  state: Suspended
  reasons: [CanaryRolloutGate]
  overdue: false
  onlyCulprits: [approval]
---
at: 24h
expect: {kind: Canary, namespace: shop, name: web, state: Suspended, overdue: true}
---
at: 25h
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec: {replicas: 4}
  status:
    replicas: 4
    updatedReplicas: 4
    availableReplicas: 4
    conditions:
      - {type: Available, status: "True", reason: MinimumReplicasAvailable, lastTransitionTime: "2026-01-02T01:00:00Z"}
      - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2026-01-02T01:00:00Z"}
---
at: 25h
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  status: {phase: Progressing, lastAppliedSpec: v2}
---
at: 25h1m
patch: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: web, namespace: shop}, status: {canaryWeight: 50}}
---
at: 25h1m
expect: {kind: Canary, namespace: shop, name: web, state: Progressing, reasons: [CanaryAnalysis], overdue: false}
---
at: 25h1m30s
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  status: {phase: WaitingPromotion, canaryWeight: 0}
---
at: 25h2m
expect: {kind: Canary, namespace: shop, name: web, state: Suspended, reasons: [CanaryPromotionGate], overdue: false}
