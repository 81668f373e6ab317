# Flagger starts no run while the primary has an unready pod. Those pods coming up are progress.
at: 0s
apply:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  spec: {targetRef: {kind: Deployment, name: web}, analysis: {interval: 1m, threshold: 5, stepWeight: 10, maxWeight: 50}}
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
  spec: {replicas: 0, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: "web:2"}]}}}
  status:
    replicas: 0
    updatedReplicas: 0
    availableReplicas: 0
    conditions:
      - {type: Available, status: "True", lastTransitionTime: "2025-12-31T00:00:00Z"}
      - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2026-01-01T00:00:00Z"}
---
at: 0s
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web-primary, namespace: shop}
  spec:
    replicas: 8
    template: {metadata: {labels: {app: web-primary}, annotations: {flagger-id: 6f1c}}, spec: {containers: [{name: app, image: "web:1"}]}}
  status:
    replicas: 8
    updatedReplicas: 8
    availableReplicas: 6
    conditions:
      - {type: Available, status: "True", lastTransitionTime: "2025-12-31T00:00:00Z"}
      - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}
---
at: 0s
expect: {kind: Canary, namespace: shop, name: web, state: Progressing, reasons: [CanaryReleasePending], onlyCulprits: [web-primary]}
---
at: 10m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web-primary, namespace: shop}
  spec: {replicas: 8}
  status: {replicas: 8, updatedReplicas: 8, availableReplicas: 7}
---
at: 20m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web-primary, namespace: shop}
  spec: {replicas: 8}
  status: {replicas: 8, updatedReplicas: 8, availableReplicas: 8}
---
at: 20m30s
expect: {kind: Canary, namespace: shop, name: web, state: Progressing, overdue: false}
---
at: 21m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  status:
    phase: Progressing
    lastAppliedSpec: v2
    conditions: [{type: Promoted, reason: Progressing, lastUpdateTime: "2026-01-01T00:21:00Z"}]
---
at: 21m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec: {replicas: 2}
  status: {replicas: 2, updatedReplicas: 2, availableReplicas: 2}
---
at: 21m
expect: {kind: Canary, namespace: shop, name: web, state: Progressing, reasons: [CanaryAnalysis]}
