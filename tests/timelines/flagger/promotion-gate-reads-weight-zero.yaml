# At the gate the status says weight 0 and iteration -1, while traffic is still split.
# https://github.com/fluxcd/flagger/issues/1819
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
          stepWeight: 5
          maxWeight: 5
          webhooks: [{name: approval, type: confirm-promotion, url: "http://gate.example/"}]
      status: {phase: Progressing, lastAppliedSpec: v2, lastPromotedSpec: v1, canaryWeight: 5}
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
at: 1m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  status: {phase: WaitingPromotion, canaryWeight: 0, iterations: -1}
---
at: 1h
expect:
  kind: Canary
  namespace: shop
  name: web
  state: Suspended
  reasons: [CanaryPromotionGate]
  overdue: false
  message: "the canary keeps its traffic"
  facts: {headway_canary_iterations: null}
