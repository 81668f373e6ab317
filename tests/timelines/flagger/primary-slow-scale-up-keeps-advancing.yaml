# Nodes arrive slowly for a large scale-up. Each new high in available pods is progress, and a pod that
# goes and comes back is not.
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
        analysis: {interval: 1m, threshold: 5, stepWeight: 10, maxWeight: 50}
      status: {phase: Succeeded, lastAppliedSpec: v1, lastPromotedSpec: v1}
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web, namespace: shop}
      spec: {replicas: 0}
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web-primary, namespace: shop}
      spec: {replicas: 10}
      status:
        replicas: 10
        updatedReplicas: 10
        availableReplicas: 10
        conditions:
          - {type: Available, status: "True", reason: MinimumReplicasAvailable, lastTransitionTime: "2025-12-31T00:00:00Z"}
          - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}
---
at: 10m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web-primary, namespace: shop}
  spec: {replicas: 100}
  status: {replicas: 100, updatedReplicas: 100, availableReplicas: 10, conditions: [{type: Available, status: "False", reason: MinimumReplicasUnavailable}]}
---
at: 15m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web-primary, namespace: shop}
  spec: {replicas: 100}
  status: {replicas: 100, updatedReplicas: 100, availableReplicas: 20}
---
at: 20m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web-primary, namespace: shop}
  spec: {replicas: 100}
  status: {replicas: 100, updatedReplicas: 100, availableReplicas: 30}
---
at: 25m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web-primary, namespace: shop}
  spec: {replicas: 100}
  status: {replicas: 100, updatedReplicas: 100, availableReplicas: 40}
---
at: 30m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web-primary, namespace: shop}
  spec: {replicas: 100}
  status: {replicas: 100, updatedReplicas: 100, availableReplicas: 39}
---
at: 31m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web-primary, namespace: shop}
  spec: {replicas: 100}
  status: {replicas: 100, updatedReplicas: 100, availableReplicas: 40}
---
at: 36m59s
expect: {kind: Canary, namespace: shop, name: web, state: Progressing, reasons: [CanaryPrimaryUnready]}
---
at: 37m
expect: {kind: Canary, namespace: shop, name: web, state: Degraded, onlyCulprits: [web-primary]}
