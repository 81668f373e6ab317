# A webhook gives each Deployment a template of its own, so the two never match. An edit of the target still shows.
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
  spec:
    replicas: 0
    template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: "web:1", env: [{name: SERVICE, value: web}]}]}}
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
  spec:
    replicas: 4
    template:
      metadata: {labels: {app: web-primary}, annotations: {flagger-id: 6f1c}}
      spec: {containers: [{name: app, image: "mirror.example/web:1@sha256:ab12", env: [{name: SERVICE, value: web-primary}]}]}
  status:
    replicas: 4
    updatedReplicas: 4
    availableReplicas: 4
    conditions:
      - {type: Available, status: "True", lastTransitionTime: "2025-12-31T00:00:00Z"}
      - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:08:00Z"}
---
at: 30m
expect: {kind: Canary, namespace: shop, name: web, state: Healthy, reasons: []}
---
at: 31m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    template:
      metadata: {labels: {app: web}}
      spec: {containers: [{name: app, image: "web:1", args: [-v], env: [{name: SERVICE, value: web}]}]}
  status:
    conditions:
      - {type: Available, status: "True", lastTransitionTime: "2025-12-31T00:00:00Z"}
      - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2026-01-01T00:31:00Z"}
---
at: 32m
restart: {}
---
at: 32m
expect: {kind: Canary, namespace: shop, name: web, state: Progressing, reasons: [CanaryReleasePending]}
---
at: 33m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  status:
    phase: Progressing
    lastAppliedSpec: v2
    conditions: [{type: Promoted, reason: Progressing, lastUpdateTime: "2026-01-01T00:33:00Z"}]
---
at: 40m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  status:
    phase: Succeeded
    lastPromotedSpec: v2
    conditions: [{type: Promoted, reason: Succeeded, lastUpdateTime: "2026-01-01T00:40:00Z"}]
---
at: 41m
expect: {kind: Canary, namespace: shop, name: web, state: Healthy, reasons: []}
---
at: 42m
restart: {}
---
at: 60m
expect: {kind: Canary, namespace: shop, name: web, state: Healthy, reasons: []}
---
# A whole run passes unseen.
at: 61m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec: {template: {spec: {containers: [{name: app, image: "web:1", args: [a]}]}}}
---
at: 61m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  status: {lastAppliedSpec: v3, lastPromotedSpec: v3}
---
at: 80m
expect: {kind: Canary, namespace: shop, name: web, state: Healthy}
---
# A release fails and is reverted.
at: 81m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec: {template: {spec: {containers: [{name: app, image: "web:1", args: [b]}]}}}
---
at: 82m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  status: {phase: Progressing, lastAppliedSpec: v4}
---
at: 85m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  status: {phase: Failed}
---
at: 85m
expect: {kind: Canary, namespace: shop, name: web, state: Degraded}
---
at: 86m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec: {template: {spec: {containers: [{name: app, image: "web:1", args: [a]}]}}}
---
at: 87m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  status: {lastAppliedSpec: v3}
---
at: 2h
expect: {kind: Canary, namespace: shop, name: web, state: Healthy}
