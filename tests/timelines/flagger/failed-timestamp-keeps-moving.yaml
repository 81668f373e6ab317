# Flagger rewrites a Failed status at every tick. The finding neither flaps nor gets younger, and the canary is back
# at zero.
# https://github.com/fluxcd/flagger/issues/1696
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
      status:
        phase: Failed
        lastAppliedSpec: v2
        lastPromotedSpec: v1
        conditions:
          - type: Promoted
            status: "False"
            reason: Failed
            lastUpdateTime: "2025-12-31T23:00:00Z"
            lastTransitionTime: "2025-12-31T23:00:00Z"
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
at: 0s
expect:
  kind: Canary
  namespace: shop
  name: web
  state: Degraded
  reasons: [CanaryFailed]
  overdue: true
  onlyCulprits: [web]
  message: "the release of web failed, and all traffic is on web-primary"
---
at: 1m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  status: {lastTransitionTime: "2026-01-01T00:01:00Z"}
---
at: 1m
expect: {kind: Canary, namespace: shop, name: web, state: Degraded, reasons: [CanaryFailed], overdue: true}
---
at: 2m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  status: {lastTransitionTime: "2026-01-01T00:02:00Z"}
---
at: 2m
restart: {}
---
at: 2m
expect: {kind: Canary, namespace: shop, name: web, state: Degraded, reasons: [CanaryFailed], overdue: true}
