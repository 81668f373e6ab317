# With revertOnDeletion, Flagger's finalizer waits for the target's pods.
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
        revertOnDeletion: true
        analysis: {interval: 1m, threshold: 5, stepWeight: 10, maxWeight: 50}
      status: {phase: Succeeded, lastAppliedSpec: v1, lastPromotedSpec: v1}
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
at: 1h
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop, deletionTimestamp: "2026-01-01T01:00:00Z"}
  status: {phase: Terminating}
---
at: 1h
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec: {replicas: 4}
  status:
    replicas: 4
    updatedReplicas: 4
    availableReplicas: 0
    conditions:
      - {type: Available, status: "False", reason: MinimumReplicasUnavailable, lastTransitionTime: "2026-01-01T01:00:00Z"}
      - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2026-01-01T01:00:00Z"}
---
at: 1h11m59s
expect: {kind: Canary, namespace: shop, name: web, state: Progressing, reasons: [Deleting], onlyCulprits: [web]}
---
at: 1h12m
expect: {kind: Canary, namespace: shop, name: web, state: Degraded}
---
at: 2h
delete: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: web, namespace: shop}}
---
at: 2h
expect: {kind: Canary, namespace: shop, name: web, state: Gone}
