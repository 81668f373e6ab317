# Flagger waits for ever for a target that does not exist. The stall window is 600s and two intervals.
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
      status: {phase: Initializing}
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: wbe, namespace: shop}
      spec: {replicas: 2}
      status:
        replicas: 2
        updatedReplicas: 2
        availableReplicas: 2
        conditions:
          - {type: Available, status: "True", reason: MinimumReplicasAvailable, lastTransitionTime: "2025-12-31T00:00:00Z"}
          - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}
---
at: 11m59s
expect:
  kind: Canary
  namespace: shop
  name: web
  state: Progressing
  reasons: [CanaryInitializing]
  onlyCulprits: [web]
  message: "Deployment web does not exist"
---
at: 12m
expect: {kind: Canary, namespace: shop, name: web, state: Degraded, overdue: [CanaryInitializing]}
