# Load adds a pod every 8m. The first may have held Flagger up; once it lets ticks pass with all pods ready, none counts.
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
    canaryWeight: 10
---
at: 0s
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec: {replicas: 2}
  status:
    replicas: 2
    updatedReplicas: 2
    availableReplicas: 2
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
  metadata: {name: web-primary, namespace: shop}
  spec: {replicas: 5}
  status: {replicas: 5, updatedReplicas: 5, availableReplicas: 4}
---
at: 9m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web-primary, namespace: shop}
  spec: {replicas: 5}
  status: {replicas: 5, updatedReplicas: 5, availableReplicas: 5}
---
at: 16m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web-primary, namespace: shop}
  spec: {replicas: 6}
  status: {replicas: 6, updatedReplicas: 6, availableReplicas: 5}
---
at: 17m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web-primary, namespace: shop}
  spec: {replicas: 6}
  status: {replicas: 6, updatedReplicas: 6, availableReplicas: 6}
---
at: 20m54s
expect: {kind: Canary, namespace: shop, name: web, state: Progressing}
---
at: 21m
expect: {kind: Canary, namespace: shop, name: web, cause: Controller/flagger, state: Degraded, overdue: [CanaryAnalysis]}
---
at: 24m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web-primary, namespace: shop}
  spec: {replicas: 7}
  status: {replicas: 7, updatedReplicas: 7, availableReplicas: 6}
---
at: 25m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web-primary, namespace: shop}
  spec: {replicas: 7}
  status: {replicas: 7, updatedReplicas: 7, availableReplicas: 7}
---
at: 26m
expect: {kind: Canary, namespace: shop, name: web, cause: Controller/flagger, state: Degraded}
