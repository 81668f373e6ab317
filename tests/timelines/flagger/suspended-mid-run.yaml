# Suspension freezes a run with its traffic split, which gets a warning of its own. Lifting it gives the run a whole
# stall window.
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
      status: {phase: Progressing, lastAppliedSpec: v2, lastPromotedSpec: v1, canaryWeight: 20}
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
patch: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: web, namespace: shop}, spec: {suspend: true}}
---
at: 15m59s
expect:
  kind: Canary
  namespace: shop
  name: web
  state: Suspended
  reasons: [CanarySuspended, CanarySuspendedMidRun]
  overdue: false
  message: "with 20% of traffic on the canary"
---
at: 16m
expect: {kind: Canary, namespace: shop, name: web, state: Suspended, overdue: [CanarySuspendedMidRun]}
---
at: 1h
patch: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: web, namespace: shop}, spec: {suspend: false}}
---
at: 1h11m59s
expect: {kind: Canary, namespace: shop, name: web, state: Progressing, reasons: [CanaryAnalysis]}
---
at: 1h12m
expect: {kind: Canary, namespace: shop, name: web, state: Degraded}
