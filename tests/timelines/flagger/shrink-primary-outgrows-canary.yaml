# Only the primary has an HPA, and it grows during the run. The finding does not blink between the cut and the phase.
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
      status: {phase: Progressing, lastAppliedSpec: v2, lastPromotedSpec: v1}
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
    - apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata: {name: web-primary, namespace: shop}
      spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web-primary}, minReplicas: 2, maxReplicas: 9}
---
at: 0s
expect: {kind: Canary, namespace: shop, name: web, state: Progressing, reasons: [CanaryAnalysis]}
---
at: 2m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web-primary, namespace: shop}
  spec: {replicas: 8}
  status: {replicas: 8, updatedReplicas: 8, availableReplicas: 8}
---
at: 2m
expect:
  kind: Canary
  namespace: shop
  name: web
  state: Progressing
  overdue: [CanaryShrinksPrimary]
  message: "will cut web-primary from 8 pods to 4"
---
at: 6m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web-primary, namespace: shop}
  spec: {replicas: 4}
  status: {replicas: 4, updatedReplicas: 4, availableReplicas: 4}
---
at: 6m
expect: {kind: Canary, namespace: shop, name: web, state: Progressing, overdue: [CanaryShrinksPrimary]}
---
at: 6m1s
patch: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: web, namespace: shop}, status: {phase: Promoting}}
---
at: 8m
patch: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: web, namespace: shop}, status: {phase: Succeeded}}
---
at: 8m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec: {replicas: 0}
  status: {replicas: 0, updatedReplicas: 0, availableReplicas: 0}
---
at: 15m59s
expect: {kind: Canary, namespace: shop, name: web, state: Healthy, reasons: [CanaryShrinksPrimary], message: "promotion cut"}
---
at: 16m
expect: {kind: Canary, namespace: shop, name: web, state: Healthy, reasons: []}
