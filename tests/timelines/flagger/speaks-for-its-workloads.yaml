# With workloads on, a canary that cannot start is one alert, on the Canary, and it names the pod. The primary
# serves, so it is no fault.
at: 0s
apply:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  spec: {targetRef: {kind: Deployment, name: web}, progressDeadlineSeconds: 60, analysis: {interval: 10s, stepWeight: 10}}
  status: {phase: Progressing, lastAppliedSpec: v2, lastPromotedSpec: v1}
---
at: 0s
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 3}
  spec: {replicas: 1}
  status:
    observedGeneration: 3
    replicas: 1
    updatedReplicas: 1
    conditions:
      - {type: Available, status: "False", reason: MinimumReplicasUnavailable, lastTransitionTime: "2026-01-01T00:00:00Z"}
      - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2026-01-01T00:00:00Z"}
---
at: 0s
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web-primary, namespace: shop, generation: 1}
  spec: {replicas: 2}
  status:
    observedGeneration: 1
    replicas: 2
    updatedReplicas: 2
    availableReplicas: 2
    conditions:
      - {type: Available, status: "True", reason: MinimumReplicasAvailable, lastTransitionTime: "2025-12-31T00:00:00Z"}
      - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}
---
at: 0s
apply:
  apiVersion: v1
  kind: Pod
  metadata:
    name: web-5d9c-x7k2p
    namespace: shop
    creationTimestamp: "2026-01-01T00:00:00Z"
    labels: {pod-template-hash: 5d9c}
    ownerReferences: [{kind: ReplicaSet, name: web-5d9c}]
  spec: {nodeName: node-1, containers: [{name: app, image: "web:2"}]}
  status:
    phase: Pending
    containerStatuses: [{name: app, image: "web:2", state: {waiting: {reason: ImagePullBackOff}}}]
---
at: 30m
expect: {kind: Canary, namespace: shop, name: web, state: Degraded, culprits: [web, web-5d9c-x7k2p], message: "cannot pull"}
---
at: 30m
expect: {kind: Canary, namespace: shop, name: web, state: Degraded, overdue: [CanaryAnalysis]}
