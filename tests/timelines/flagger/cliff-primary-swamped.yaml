# Over half an hour of small steps the primary scales in as the canary scales out. All traffic then returns at once,
# the primary's pods fail under it, and Finalising never ends.
# https://github.com/fluxcd/flagger/issues/1600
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
        autoscalerRef: {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, name: web}
        service: {port: 80}
        analysis: {interval: 1m, threshold: 5, stepWeight: 3, maxWeight: 90}
      status: {phase: Succeeded, lastAppliedSpec: v1, lastPromotedSpec: v1}
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web, namespace: shop}
      spec: {replicas: 0}
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web-primary, namespace: shop}
      spec: {replicas: 24}
      status:
        replicas: 24
        updatedReplicas: 24
        availableReplicas: 24
        conditions:
          - {type: Available, status: "True", reason: MinimumReplicasAvailable, lastTransitionTime: "2025-12-31T00:00:00Z"}
          - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}
    - apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata: {name: web, namespace: shop}
      spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}, minReplicas: 3, maxReplicas: 30}
    - apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata: {name: web-primary, namespace: shop}
      spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web-primary}, minReplicas: 3, maxReplicas: 30}
---
at: 1m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec: {replicas: 3}
  status:
    replicas: 3
    updatedReplicas: 3
    availableReplicas: 3
    conditions:
      - {type: Available, status: "True", reason: MinimumReplicasAvailable, lastTransitionTime: "2026-01-01T00:01:00Z"}
      - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2026-01-01T00:01:00Z"}
---
at: 1m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  status: {phase: Progressing, lastAppliedSpec: v2}
---
at: 11m
patch: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: web, namespace: shop}, status: {canaryWeight: 30}}
---
at: 11m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec: {replicas: 8}
  status: {replicas: 8, updatedReplicas: 8, availableReplicas: 8}
---
at: 11m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web-primary, namespace: shop}
  spec: {replicas: 17}
  status: {replicas: 17, updatedReplicas: 17, availableReplicas: 17}
---
at: 20m
expect: {kind: Canary, namespace: shop, name: web, state: Progressing, reasons: [CanaryAnalysis]}
---
at: 21m
patch: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: web, namespace: shop}, status: {canaryWeight: 60}}
---
at: 21m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec: {replicas: 15}
  status: {replicas: 15, updatedReplicas: 15, availableReplicas: 15}
---
at: 21m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web-primary, namespace: shop}
  spec: {replicas: 10}
  status: {replicas: 10, updatedReplicas: 10, availableReplicas: 10}
---
at: 22m59s
expect:
  kind: Canary
  namespace: shop
  name: web
  state: Progressing
  reasons: [CanaryAnalysis, CanaryCapacityCliff]
  overdue: false
---
at: 23m
expect:
  kind: Canary
  namespace: shop
  name: web
  state: Progressing
  overdue: [CanaryCapacityCliff]
  message: "web-primary has shrunk from 24 pods to 10 during the run"
---
at: 31m
patch: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: web, namespace: shop}, status: {canaryWeight: 90}}
---
at: 31m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web-primary, namespace: shop}
  spec: {replicas: 3}
  status: {replicas: 3, updatedReplicas: 3, availableReplicas: 3}
---
at: 31m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec: {replicas: 22}
  status: {replicas: 22, updatedReplicas: 22, availableReplicas: 22}
---
at: 32m
patch: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: web, namespace: shop}, status: {phase: Promoting}}
---
at: 33m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  status: {phase: Finalising, canaryWeight: 0}
---
at: 33m30s
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web-primary, namespace: shop}
  status:
    replicas: 3
    updatedReplicas: 3
    availableReplicas: 1
    conditions:
      - {type: Available, status: "False", reason: MinimumReplicasUnavailable, lastTransitionTime: "2026-01-01T00:33:30Z"}
      - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}
---
at: 44m59s
expect: {kind: Canary, namespace: shop, name: web, state: Progressing, reasons: [CanaryPromotion]}
---
at: 45m
expect: {kind: Canary, namespace: shop, name: web, state: Degraded, onlyCulprits: [web-primary]}
