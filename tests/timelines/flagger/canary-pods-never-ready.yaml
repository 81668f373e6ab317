# Two canary pods crash-loop, and Flagger before 1.36.1 never gives up. The window is the 180s deadline, two 30s
# intervals and the webhook's 15s.
# https://github.com/fluxcd/flagger/issues/1578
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
        progressDeadlineSeconds: 180
        analysis:
          interval: 30s
          threshold: 5
          stepWeight: 10
          maxWeight: 50
          webhooks: [{name: approval, type: pre-rollout, url: "http://gate.example/", timeout: 15s}]
      status: {phase: Succeeded, lastAppliedSpec: v1, lastPromotedSpec: v1}
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web, namespace: shop}
      spec: {replicas: 0}
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web-primary, namespace: shop}
      spec: {replicas: 2}
      status:
        replicas: 2
        updatedReplicas: 2
        availableReplicas: 2
        conditions:
          - {type: Available, status: "True", reason: MinimumReplicasAvailable, lastTransitionTime: "2025-12-31T00:00:00Z"}
          - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}
---
at: 1m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec: {replicas: 2}
  status:
    replicas: 2
    updatedReplicas: 2
    availableReplicas: 0
    conditions:
      - {type: Available, status: "False", reason: MinimumReplicasUnavailable, lastTransitionTime: "2026-01-01T00:01:00Z"}
      - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2026-01-01T00:01:00Z"}
---
at: 1m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  status: {phase: Progressing, lastAppliedSpec: v2}
---
at: 5m14s
expect: {kind: Canary, namespace: shop, name: web, state: Progressing, reasons: [CanaryAnalysis]}
---
at: 5m15s
expect:
  kind: Canary
  namespace: shop
  name: web
  state: Degraded
  reasons: [CanaryAnalysis]
  onlyCulprits: [web]
  message: "web has 0 of 2 pods available"
---
at: 2h
expect: {kind: Canary, namespace: shop, name: web, state: Degraded}
