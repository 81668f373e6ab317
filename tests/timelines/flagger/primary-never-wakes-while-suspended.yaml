# A hold hides changes, but not a primary that never starts.
at: 0s
apply:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  spec:
    targetRef: {kind: Deployment, name: web}
    analysis: {interval: 1m, threshold: 5, stepWeight: 10, maxWeight: 50}
    suspend: true
    autoscalerRef: {kind: ScaledObject, name: web}
  status:
    phase: Succeeded
    lastAppliedSpec: v1
    lastPromotedSpec: v1
    conditions: [{type: Promoted, reason: Succeeded, lastUpdateTime: "2025-12-31T00:10:00Z"}]
---
at: 0s
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec: {replicas: 0}
  status:
    replicas: 0
    updatedReplicas: 0
    availableReplicas: 0
    conditions:
      - {type: Available, status: "True", lastTransitionTime: "2025-12-31T00:00:00Z"}
      - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}
---
at: 0s
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web-primary, namespace: shop}
  spec: {replicas: 0}
  status:
    replicas: 0
    updatedReplicas: 0
    availableReplicas: 0
    conditions:
      - {type: Available, status: "True", lastTransitionTime: "2025-12-31T00:00:00Z"}
      - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}
---
at: 0s
apply:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  metadata: {name: web, namespace: shop, annotations: {autoscaling.keda.sh/paused-replicas: "0"}}
  spec: {scaleTargetRef: {kind: Deployment, name: web}, minReplicaCount: 0, maxReplicaCount: 10}
---
at: 0s
apply:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  metadata: {name: web-primary, namespace: shop}
  spec: {scaleTargetRef: {kind: Deployment, name: web-primary}, minReplicaCount: 0, maxReplicaCount: 10}
---
at: 1m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web-primary, namespace: shop}
  spec: {replicas: 1}
  status:
    replicas: 1
    updatedReplicas: 1
    availableReplicas: 0
    conditions:
      - {type: Available, status: "False", lastTransitionTime: "2026-01-01T00:01:00Z"}
      - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}
---
at: 12m54s
expect: {kind: Canary, namespace: shop, name: web, state: Progressing, overdue: false}
---
at: 13m
expect: {kind: Canary, namespace: shop, name: web, state: Degraded, overdue: [CanaryPrimaryDown]}
