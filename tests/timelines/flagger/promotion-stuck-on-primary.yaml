# Flagger 1.35 stays in Promoting although the primary has passed its deadline. The promotion is in progress while
# pods advance, and a fault once the Deployment gives up.
# https://github.com/fluxcd/flagger/issues/1591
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
        analysis: {interval: 1m, threshold: 5, stepWeight: 10, maxWeight: 50}
      status: {phase: Promoting, lastAppliedSpec: v2, lastPromotedSpec: v1}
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
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web-primary, namespace: shop}
  status:
    replicas: 5
    updatedReplicas: 1
    availableReplicas: 4
    conditions:
      - {type: Available, status: "True", reason: MinimumReplicasAvailable, lastTransitionTime: "2025-12-31T00:00:00Z"}
      - {type: Progressing, status: "True", reason: ReplicaSetUpdated, lastUpdateTime: "2026-01-01T00:01:00Z"}
---
at: 10m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web-primary, namespace: shop}
  status:
    replicas: 5
    updatedReplicas: 2
    availableReplicas: 3
    conditions:
      - {type: Available, status: "True", reason: MinimumReplicasAvailable, lastTransitionTime: "2025-12-31T00:00:00Z"}
      - {type: Progressing, status: "True", reason: ReplicaSetUpdated, lastUpdateTime: "2026-01-01T00:10:00Z"}
---
at: 19m
expect:
  kind: Canary
  namespace: shop
  name: web
  state: Progressing
  reasons: [CanaryPromotion]
  onlyCulprits: [web-primary]
  message: "web-primary has 3 of 4 pods available, 2 updated"
---
at: 19m30s
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web-primary, namespace: shop}
  status:
    conditions: [{type: Progressing, status: "False", reason: ProgressDeadlineExceeded, lastUpdateTime: "2026-01-01T00:19:30Z"}]
---
at: 21m29s
expect: {kind: Canary, namespace: shop, name: web, state: Progressing}
---
at: 21m30s
expect: {kind: Canary, namespace: shop, name: web, state: Degraded, overdue: [CanaryPrimaryUnready], onlyCulprits: [web-primary]}
---
at: 22m
expect: {kind: Canary, namespace: shop, name: web, state: Degraded, overdue: [CanaryPrimaryUnready, CanaryPromotion]}
