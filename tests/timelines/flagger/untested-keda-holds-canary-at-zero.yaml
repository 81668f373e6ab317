# KEDA undoes the scale-up, and the analysis passes with no pod.
at: 0s
apply:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  spec:
    targetRef: {kind: Deployment, name: web}
    analysis: {interval: 1m, threshold: 5, stepWeight: 10, maxWeight: 50}
    autoscalerRef: {kind: ScaledObject, name: web}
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
  spec: {replicas: 4}
  status:
    replicas: 4
    updatedReplicas: 4
    availableReplicas: 4
    conditions:
      - {type: Available, status: "True", lastTransitionTime: "2025-12-31T00:00:00Z"}
      - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}
---
at: 0s
apply:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  metadata: {name: web, namespace: shop}
  spec: {scaleTargetRef: {kind: Deployment, name: web}, minReplicaCount: 0, maxReplicaCount: 10}
---
at: 0s
apply:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  metadata: {name: web-primary, namespace: shop}
  spec: {scaleTargetRef: {kind: Deployment, name: web-primary}, minReplicaCount: 0, maxReplicaCount: 10}
---
at: 30s
expect: {kind: Canary, namespace: shop, name: web, state: Progressing, reasons: [CanaryAnalysis]}
---
at: 1m
patch: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: web, namespace: shop}, status: {canaryWeight: 10}}
---
at: 1m12s
expect: {kind: Canary, namespace: shop, name: web, state: Progressing, overdue: [ReleaseUntested], culprits: [web]}
---
at: 6m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  status: {phase: Promoting, conditions: [{type: Promoted, reason: Promoting, lastUpdateTime: "2026-01-01T00:06:00Z"}]}
---
at: 6m
expect: {kind: Canary, namespace: shop, name: web, state: Progressing, overdue: [ReleaseUntested]}
