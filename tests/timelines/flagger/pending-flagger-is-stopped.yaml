# A push that Flagger never starts on is no release, whatever the phase says. Taking it back ends the wait.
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
  spec: {replicas: 0, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: "web:1"}]}}}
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
    template: {metadata: {labels: {app: web-primary}, annotations: {flagger-id: 6f1c}}, spec: {containers: [{name: app, image: "web:1"}]}}
  status:
    replicas: 4
    updatedReplicas: 4
    availableReplicas: 4
    conditions:
      - {type: Available, status: "True", lastTransitionTime: "2025-12-31T00:00:00Z"}
      - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:08:00Z"}
---
at: 1m
expect: {kind: Canary, namespace: shop, name: web, state: Healthy, reasons: []}
---
at: 2m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec: {template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: "web:2"}]}}}
  status:
    conditions:
      - {type: Available, status: "True", lastTransitionTime: "2025-12-31T00:00:00Z"}
      - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2026-01-01T00:02:00Z"}
---
at: 2m
expect: {kind: Canary, namespace: shop, name: web, state: Progressing, reasons: [CanaryReleasePending], onlyCulprits: [web]}
---
at: 5m
restart: {}
---
at: 13m54s
expect: {kind: Canary, namespace: shop, name: web, state: Progressing}
---
at: 14m
expect: {kind: Canary, namespace: shop, name: web, cause: Controller/flagger, state: Degraded, overdue: [CanaryReleasePending]}
---
at: 20m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec: {template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: "web:1"}]}}}
---
at: 20m
expect: {kind: Canary, namespace: shop, name: web, state: Healthy, reasons: []}
