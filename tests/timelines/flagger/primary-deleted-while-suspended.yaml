# An impaired primary outranks a suspension, which also keeps Flagger from making it again.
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
        suspend: true
        analysis: {interval: 1m, threshold: 5, stepWeight: 10, maxWeight: 50}
      status: {phase: Succeeded, lastAppliedSpec: v1, lastPromotedSpec: v1}
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web, namespace: shop}
      spec: {replicas: 0}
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
---
at: 1m
expect: {kind: Canary, namespace: shop, name: web, state: Suspended, reasons: [CanarySuspended]}
---
at: 5m
delete: {apiVersion: apps/v1, kind: Deployment, metadata: {name: web-primary, namespace: shop}}
---
at: 6m59s
expect: {kind: Canary, namespace: shop, name: web, state: Progressing}
---
at: 7m
expect:
  kind: Canary
  namespace: shop
  name: web
  state: Degraded
  reasons: [CanaryPrimaryDown, CanarySuspended]
  message: "Deployment web-primary does not exist"
