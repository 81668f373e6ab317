# Flagger never times out a Knative Service. The stall window still applies.
at: 0s
apply:
  apiVersion: v1
  kind: List
  items:
    - apiVersion: flagger.app/v1beta1
      kind: Canary
      metadata: {name: web, namespace: shop}
      spec:
        targetRef: {apiVersion: serving.knative.dev/v1, kind: Service, name: web}
        service: {port: 80}
        provider: knative
        analysis: {interval: 1m, threshold: 5, stepWeight: 10, maxWeight: 50}
      status: {phase: Progressing, lastAppliedSpec: v2, lastPromotedSpec: v1}
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web-00002-deployment, namespace: shop}
      spec: {replicas: 1}
      status:
        replicas: 1
        updatedReplicas: 1
        availableReplicas: 1
        conditions:
          - {type: Available, status: "True", reason: MinimumReplicasAvailable, lastTransitionTime: "2025-12-31T00:00:00Z"}
          - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}
---
at: 1m
patch: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: web, namespace: shop}, status: {canaryWeight: 10}}
---
at: 12m59s
expect: {kind: Canary, namespace: shop, name: web, state: Progressing, reasons: [CanaryAnalysis]}
---
at: 13m
expect: {kind: Canary, namespace: shop, name: web, state: Degraded}
---
at: 20m
patch: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: web, namespace: shop}, status: {phase: Succeeded}}
---
at: 1h
expect: {kind: Canary, namespace: shop, name: web, state: Healthy, reasons: []}
