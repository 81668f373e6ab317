# Flagger raises a short interval to 10s, and takes one that it cannot parse as 60s. A webhook's retries count, and
# the annotation outranks the spec.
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
        progressDeadlineSeconds: 60
        analysis: {interval: 1s, stepWeight: 10, maxWeight: 50}
      status: {phase: Progressing, lastAppliedSpec: v2, lastPromotedSpec: v1}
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
at: 79s
expect: {kind: Canary, namespace: shop, name: web, state: Progressing, facts: {headway_canary_failed_checks_threshold: 1}}
---
at: 80s
expect: {kind: Canary, namespace: shop, name: web, state: Degraded}
---
at: 2m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  spec: {analysis: {interval: "5min"}}
---
at: 2m59s
expect: {kind: Canary, namespace: shop, name: web, state: Progressing}
---
at: 3m
expect: {kind: Canary, namespace: shop, name: web, state: Degraded}
---
at: 3m10s
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  spec: {analysis: {webhooks: [{name: approval, type: rollout, url: "http://gate.example/", retries: 2}]}}
---
at: 3m29s
expect: {kind: Canary, namespace: shop, name: web, state: Progressing}
---
at: 3m30s
expect: {kind: Canary, namespace: shop, name: web, state: Degraded}
---
at: 4m
patch:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop, annotations: {headway/window-stall: 45m}}
---
at: 44m59s
expect: {kind: Canary, namespace: shop, name: web, state: Progressing}
---
at: 45m
expect: {kind: Canary, namespace: shop, name: web, state: Degraded}
