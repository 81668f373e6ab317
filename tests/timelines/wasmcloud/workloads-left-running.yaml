# A scale-down that is never carried out leaves every condition True.
at: 0s
apply:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: WorkloadDeployment
  metadata: {name: web, namespace: shop}
  spec: {replicas: 4}
  status:
    currentReplicaSet: {name: web-a}
    replicas: {ready: 4}
    conditions:
      - {type: Sync, status: "True", lastTransitionTime: "2025-12-31T00:00:00Z"}
      - {type: Scale, status: "True", lastTransitionTime: "2025-12-31T00:00:00Z"}
      - {type: Ready, status: "True", lastTransitionTime: "2025-12-31T00:00:00Z"}
---
at: 1m
patch:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: WorkloadDeployment
  metadata: {name: web, namespace: shop}
  spec: {replicas: 2}
  status: {}
---
at: 2m
expect: {kind: WorkloadDeployment, namespace: shop, name: web, state: Healthy, reasons: []}
---
at: 16m
expect: {kind: WorkloadDeployment, namespace: shop, name: web, state: Healthy, overdue: [CapacityLeftRunning]}
---
at: 17m
patch:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: WorkloadDeployment
  metadata: {name: web, namespace: shop}
  status: {replicas: {ready: 2}}
---
at: 17m
expect: {kind: WorkloadDeployment, namespace: shop, name: web, state: Healthy, reasons: []}
