# Every condition is True again before the new revision has a workload, and the counts are still the old one's.
at: 0s
apply:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: WorkloadDeployment
  metadata: {name: web, namespace: shop}
  spec: {replicas: 1}
  status:
    currentReplicaSet: {name: web-a}
    replicas: {ready: 1}
    conditions:
      - {type: Sync, status: "True", lastTransitionTime: "2025-12-31T00:00:00Z"}
      - {type: Scale, status: "True", lastTransitionTime: "2025-12-31T00:00:00Z"}
      - {type: Ready, status: "True", lastTransitionTime: "2025-12-31T00:00:00Z"}
---
at: 0s
apply:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: Workload
  metadata: {name: web-a-1, namespace: shop, ownerReferences: [{kind: WorkloadReplicaSet, name: web-a}]}
  status: {conditions: [{type: Ready, status: "True"}]}
---
at: 1m
patch:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: WorkloadDeployment
  metadata: {name: web, namespace: shop}
  status:
    conditions:
      - {type: Sync, status: "False", lastTransitionTime: "2026-01-01T00:01:00Z"}
      - {type: Scale, status: "True", lastTransitionTime: "2025-12-31T00:00:00Z"}
      - {type: Ready, status: "True", lastTransitionTime: "2025-12-31T00:00:00Z"}
---
at: 1m
expect: {kind: WorkloadDeployment, namespace: shop, name: web, state: Progressing, onlyCulprits: [web]}
---
at: 1m3s
patch:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: WorkloadDeployment
  metadata: {name: web, namespace: shop}
  status:
    currentReplicaSet: {name: web-b}
    previousReplicaSet: {name: web-a}
    conditions:
      - {type: Sync, status: "True", lastTransitionTime: "2026-01-01T00:01:03Z"}
      - {type: Scale, status: "True", lastTransitionTime: "2025-12-31T00:00:00Z"}
      - {type: Ready, status: "True", lastTransitionTime: "2025-12-31T00:00:00Z"}
---
at: 1m3s
expect:
  kind: WorkloadDeployment
  namespace: shop
  name: web
  state: Progressing
  message: "0 of 1 workload ready, and 1 of the previous revision"
---
at: 2m
apply:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: Workload
  metadata: {name: web-b-1, namespace: shop, ownerReferences: [{kind: WorkloadReplicaSet, name: web-b}]}
  status: {conditions: [{type: Ready, status: "True"}]}
---
at: 2m
patch:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: WorkloadDeployment
  metadata: {name: web, namespace: shop}
  status:
    previousReplicaSet: null
    replicas: {ready: 4}
    conditions:
      - {type: Sync, status: "True", lastTransitionTime: "2026-01-01T00:01:03Z"}
      - {type: Scale, status: "True", lastTransitionTime: "2025-12-31T00:00:00Z"}
      - {type: Ready, status: Unknown, lastTransitionTime: "2025-12-31T00:00:00Z"}
---
at: 2m
expect: {kind: WorkloadDeployment, namespace: shop, name: web, state: Progressing, message: 1 of 1 workload ready}
