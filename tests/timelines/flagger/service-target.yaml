# A Service has no workloads to judge, so none is missed.
at: 0s
apply:
  apiVersion: v1
  kind: List
  items:
    - apiVersion: flagger.app/v1beta1
      kind: Canary
      metadata: {name: web, namespace: shop}
      spec:
        targetRef: {apiVersion: v1, kind: Service, name: web}
        service: {port: 80}
        analysis: {interval: 1m, threshold: 5, stepWeight: 10, maxWeight: 50}
      status: {phase: Succeeded, lastAppliedSpec: v1, lastPromotedSpec: v1}
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: other, namespace: shop}
      spec: {replicas: 1}
      status:
        replicas: 1
        updatedReplicas: 1
        availableReplicas: 1
        conditions:
          - {type: Available, status: "True", reason: MinimumReplicasAvailable, lastTransitionTime: "2025-12-31T00:00:00Z"}
          - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}
---
at: 1h
expect:
  kind: Canary
  namespace: shop
  name: web
  state: Healthy
  reasons: []
  facts: {'headway_canary_desired_replicas{role="primary"}': null}
---
at: 2h
patch: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: web, namespace: shop}, status: {phase: Progressing}}
---
at: 2h11m59s
expect: {kind: Canary, namespace: shop, name: web, state: Progressing, reasons: [CanaryAnalysis]}
---
at: 2h12m
expect: {kind: Canary, namespace: shop, name: web, state: Degraded}
