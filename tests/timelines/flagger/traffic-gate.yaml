# A closed confirm-traffic-increase gate writes no status. After a stall window with both workloads ready it is
# inferred, and a scale-up meanwhile changes nothing.
# https://github.com/fluxcd/flagger/issues/1468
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
        autoscalerRef:
          apiVersion: autoscaling/v2
          kind: HorizontalPodAutoscaler
          name: web
          primaryScalerReplicas: {minReplicas: 4, maxReplicas: 20}
        service: {port: 80}
        analysis:
          interval: 1m
          threshold: 5
          stepWeight: 10
          maxWeight: 50
          webhooks: [{name: approval, type: confirm-traffic-increase, url: "http://gate.example/"}]
      status: {phase: Progressing, lastAppliedSpec: v2, lastPromotedSpec: v1, canaryWeight: 10}
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web, namespace: shop}
      spec: {replicas: 2}
      status:
        replicas: 2
        updatedReplicas: 2
        availableReplicas: 2
        conditions:
          - {type: Available, status: "True", reason: MinimumReplicasAvailable, lastTransitionTime: "2025-12-31T00:00:00Z"}
          - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web-primary, namespace: shop}
      spec: {replicas: 6}
      status:
        replicas: 6
        updatedReplicas: 6
        availableReplicas: 6
        conditions:
          - {type: Available, status: "True", reason: MinimumReplicasAvailable, lastTransitionTime: "2025-12-31T00:00:00Z"}
          - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}
    - apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata: {name: web, namespace: shop}
      spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}, minReplicas: 2, maxReplicas: 6}
    - apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata: {name: web-primary, namespace: shop}
      spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web-primary}, minReplicas: 4, maxReplicas: 20}
---
at: 12m9s
expect: {kind: Canary, namespace: shop, name: web, state: Progressing, reasons: [CanaryAnalysis]}
---
at: 12m10s
expect:
  kind: Canary
  namespace: shop
  name: web
  state: Suspended
  reasons: [CanaryTrafficGate]
  overdue: false
  onlyCulprits: [approval]
---
at: 20m
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec: {replicas: 4}
  status:
    replicas: 4
    updatedReplicas: 4
    availableReplicas: 2
    conditions:
      - {type: Available, status: "False", reason: MinimumReplicasUnavailable, lastTransitionTime: "2026-01-01T00:20:00Z"}
      - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}
---
at: 20m
expect: {kind: Canary, namespace: shop, name: web, state: Suspended}
---
at: 20m30s
patch:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  status:
    replicas: 4
    updatedReplicas: 4
    availableReplicas: 4
    conditions:
      - {type: Available, status: "True", reason: MinimumReplicasAvailable, lastTransitionTime: "2026-01-01T00:20:30Z"}
      - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}
---
at: 21m
expect: {kind: Canary, namespace: shop, name: web, state: Suspended}
---
at: 1h
patch: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: web, namespace: shop}, status: {canaryWeight: 20}}
---
at: 1h
expect: {kind: Canary, namespace: shop, name: web, state: Progressing, reasons: [CanaryAnalysis], overdue: false}
---
at: 1h12m10s
expect: {kind: Canary, namespace: shop, name: web, state: Suspended, reasons: [CanaryTrafficGate]}
---
at: 2h
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  status: {phase: WaitingPromotion, canaryWeight: 0}
---
at: 2h
expect: {kind: Canary, namespace: shop, name: web, state: Suspended, reasons: [CanaryPromotionGate], overdue: false}
