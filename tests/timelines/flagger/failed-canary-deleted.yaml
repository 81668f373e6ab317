# Every series goes with the object, so the alert resolves.
# https://github.com/fluxcd/flagger/issues/1029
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
      status: {phase: Failed, lastAppliedSpec: v2, lastPromotedSpec: v1}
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
at: 0s
expect: {kind: Canary, namespace: shop, name: web, state: Degraded, facts: {'headway_canary_phase{phase="Failed"}': 1}}
---
at: 1m
delete: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: web, namespace: shop}}
---
at: 1m
expect: {kind: Canary, namespace: shop, name: web, state: Gone, facts: {'headway_canary_phase{phase="Failed"}': null}}
