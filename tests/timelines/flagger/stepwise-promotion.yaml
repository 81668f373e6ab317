# Traffic returns in steps, each of them progress. After a promotion gate the weight starts at a false 0, so the first
# step reads as a rise.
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
        analysis:
          interval: 1m
          threshold: 5
          stepWeight: 10
          maxWeight: 50
          stepWeightPromotion: 20
          webhooks: [{name: approval, type: confirm-promotion, url: "http://gate.example/"}]
      status: {phase: WaitingPromotion, lastAppliedSpec: v2, lastPromotedSpec: v1, iterations: -1}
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
---
at: 1h
patch: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: web, namespace: shop}, status: {phase: Promoting}}
---
at: 1h10m
patch: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: web, namespace: shop}, status: {canaryWeight: 30}}
---
at: 1h20m
patch: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: web, namespace: shop}, status: {canaryWeight: 10}}
---
at: 1h32m9s
expect: {kind: Canary, namespace: shop, name: web, state: Progressing, reasons: [CanaryPromotion], overdue: false}
---
at: 1h32m10s
expect: {kind: Canary, namespace: shop, name: web, state: Degraded, message: "10% of traffic still on the canary"}
