# The condition dates only the phase. After a restart the window runs from the last write of the status.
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
        analysis: {interval: 10m, threshold: 5, stepWeight: 10, maxWeight: 50}
      status:
        phase: Progressing
        lastAppliedSpec: v2
        lastPromotedSpec: v1
        lastTransitionTime: "2026-01-01T00:00:00Z"
        conditions:
          - type: Promoted
            status: Unknown
            reason: Progressing
            lastUpdateTime: "2026-01-01T00:00:00Z"
            lastTransitionTime: "2026-01-01T00:00:00Z"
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
at: 20m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  status: {canaryWeight: 10, lastTransitionTime: "2026-01-01T00:20:00Z"}
---
at: 40m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  status: {canaryWeight: 20, lastTransitionTime: "2026-01-01T00:40:00Z"}
---
at: 45m
restart: {}
---
at: 1h9m59s
expect: {kind: Canary, namespace: shop, name: web, state: Progressing, reasons: [CanaryAnalysis], overdue: false}
---
at: 1h10m
expect: {kind: Canary, namespace: shop, name: web, state: Degraded}
