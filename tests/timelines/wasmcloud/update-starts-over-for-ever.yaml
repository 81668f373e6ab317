# A new revision comes every 3m, so none stalls and none finishes.
at: 0s
apply:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: WorkloadDeployment
  metadata: {name: web, namespace: shop}
  spec: {replicas: 2}
  status:
    currentReplicaSet: {name: web-a}
    replicas: {ready: 1}
    conditions:
      - {type: Sync, status: "True", lastTransitionTime: "2025-12-31T00:00:00Z"}
      - {type: Scale, status: "True", lastTransitionTime: "2025-12-31T00:00:00Z"}
      - {type: Ready, status: "True", lastTransitionTime: "2025-12-31T00:00:00Z"}
---
at: 3m
patch:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: WorkloadDeployment
  metadata: {name: web, namespace: shop}
  status: {currentReplicaSet: {name: web-1}}
---
at: 6m
patch:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: WorkloadDeployment
  metadata: {name: web, namespace: shop}
  status: {currentReplicaSet: {name: web-2}}
---
at: 9m
patch:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: WorkloadDeployment
  metadata: {name: web, namespace: shop}
  status: {currentReplicaSet: {name: web-3}}
---
at: 11m
expect: {kind: WorkloadDeployment, namespace: shop, name: web, state: Progressing, overdue: false}
---
at: 12m
patch:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: WorkloadDeployment
  metadata: {name: web, namespace: shop}
  status: {currentReplicaSet: {name: web-4}}
---
at: 12m
expect: {kind: WorkloadDeployment, namespace: shop, name: web, state: Progressing, overdue: [ReleaseLoop]}
