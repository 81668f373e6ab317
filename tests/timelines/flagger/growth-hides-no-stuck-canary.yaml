# One canary pod never becomes ready, while the pods that its autoscaler adds do.
at: 0s
apply:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  spec: {targetRef: {kind: Deployment, name: web}, analysis: {interval: 1m, threshold: 5, stepWeight: 10, maxWeight: 50}}
  status:
    phase: Progressing
    lastAppliedSpec: v2
    lastPromotedSpec: v1
    conditions: [{type: Promoted, reason: Progressing, lastUpdateTime: "2026-01-01T00:00:00Z"}]
---
at: 0s
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec: {replicas: 4}
  status:
    replicas: 4
    updatedReplicas: 4
    availableReplicas: 3
    conditions:
      - {type: Available, status: "True", lastTransitionTime: "2025-12-31T00:00:00Z"}
      - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}
---
at: 0s
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web-primary, namespace: shop}
  spec: {replicas: 4}
  status:
    replicas: 4
    updatedReplicas: 4
    availableReplicas: 4
    conditions:
      - {type: Available, status: "True", lastTransitionTime: "2025-12-31T00:00:00Z"}
      - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}
---
at: 8m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec: {replicas: 5}
  status: {replicas: 5, updatedReplicas: 5, availableReplicas: 3}
---
at: 9m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec: {replicas: 5}
  status: {replicas: 5, updatedReplicas: 5, availableReplicas: 4}
---
at: 12m
expect: {kind: Canary, namespace: shop, name: web, state: Degraded, onlyCulprits: [web]}
---
at: 16m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec: {replicas: 6}
  status: {replicas: 6, updatedReplicas: 6, availableReplicas: 4}
---
at: 17m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec: {replicas: 6}
  status: {replicas: 6, updatedReplicas: 6, availableReplicas: 5}
---
at: 18m
expect: {kind: Canary, namespace: shop, name: web, state: Degraded}
