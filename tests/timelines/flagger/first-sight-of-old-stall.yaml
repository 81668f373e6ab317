# A run that last moved an hour ago is Degraded at once, and stays so through a restart.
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
        phase: Progressing
        lastAppliedSpec: v2
        lastPromotedSpec: v1
        canaryWeight: 20
        lastTransitionTime: "2025-12-31T23:00:00Z"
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
at: 0s
expect: {kind: Canary, namespace: shop, name: web, state: Degraded, reasons: [CanaryAnalysis]}
---
at: 5m
restart: {}
---
at: 5m
expect: {kind: Canary, namespace: shop, name: web, state: Degraded, reasons: [CanaryAnalysis]}
