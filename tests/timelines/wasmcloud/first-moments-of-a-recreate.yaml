# Recreate names no previous revision. Only the timestamps show that the counts are old.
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
    currentReplicaSet: {name: web-b}
    conditions:
      - {type: Sync, status: "True", lastTransitionTime: "2026-01-01T00:01:00Z"}
      - {type: Scale, status: "True", lastTransitionTime: "2025-12-31T00:00:00Z"}
      - {type: Ready, status: "True", lastTransitionTime: "2025-12-31T00:00:00Z"}
---
at: 1m
expect: {kind: WorkloadDeployment, namespace: shop, name: web, state: Progressing, message: 0 of 1 workload ready}
---
at: 2m
apply:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: Workload
  metadata: {name: web-b-1, namespace: shop, ownerReferences: [{kind: WorkloadReplicaSet, name: web-b}]}
  status: {conditions: [{type: Ready, status: "True"}]}
---
at: 2m
expect: {kind: WorkloadDeployment, namespace: shop, name: web, state: Healthy}
