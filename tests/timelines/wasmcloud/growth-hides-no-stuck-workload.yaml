# One workload never starts, while those that the autoscaler adds do.
at: 0s
apply:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: WorkloadDeployment
  metadata: {name: web, namespace: shop}
  spec: {replicas: 4}
  status:
    currentReplicaSet: {name: web-a}
    replicas: {ready: 3}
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
  spec: {replicas: 5}
  status: {}
---
at: 3m30s
patch:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: WorkloadDeployment
  metadata: {name: web, namespace: shop}
  status: {replicas: {ready: 4}}
---
at: 5m
expect: {kind: WorkloadDeployment, namespace: shop, name: web, state: Degraded}
---
at: 6m
patch:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: WorkloadDeployment
  metadata: {name: web, namespace: shop}
  spec: {replicas: 6}
  status: {}
---
at: 6m30s
patch:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: WorkloadDeployment
  metadata: {name: web, namespace: shop}
  status: {replicas: {ready: 5}}
---
at: 7m
expect: {kind: WorkloadDeployment, namespace: shop, name: web, state: Degraded}
