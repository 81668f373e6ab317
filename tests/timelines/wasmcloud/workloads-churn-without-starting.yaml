# Workloads are placed, are not found on their host, and are replaced again and again. A replacement is
# no progress, and nothing ever served, so this is a stalled rollout and no outage.
# https://github.com/wasmCloud/wasmCloud/issues/5280
at: 0s
apply:
  apiVersion: v1
  kind: List
  items:
  - apiVersion: runtime.wasmcloud.dev/v1alpha1
    kind: WorkloadDeployment
    metadata: {name: web, namespace: shop}
    spec: {replicas: 1}
    status:
      currentReplicaSet: {name: web-a}
      replicas: {ready: 0, unavailable: 1}
      conditions:
      - {type: Ready, status: "Unknown", reason: Reconcile, lastTransitionTime: "2026-01-01T00:00:00Z"}
  - apiVersion: runtime.wasmcloud.dev/v1alpha1
    kind: Host
    metadata: {name: brave-fog, namespace: wasmcloud}
    hostId: id-1
    status:
      conditions:
      - {type: Ready, status: "True", reason: Available, lastTransitionTime: "2026-01-01T00:00:00Z"}
  - apiVersion: runtime.wasmcloud.dev/v1alpha1
    kind: Workload
    metadata: {name: web-a-1, namespace: shop, ownerReferences: [{kind: WorkloadReplicaSet, name: web-a}]}
    status:
      hostId: id-1
      conditions:
      - {type: Sync, status: "False", reason: Reconcile, lastTransitionTime: "2026-01-01T00:00:00Z", message: "workload is not operational: WORKLOAD_STATE_NOT_FOUND"}
      - {type: Ready, status: "False", reason: Reconcile, lastTransitionTime: "2026-01-01T00:00:00Z"}
---
at: 2m
delete:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: Workload
  metadata: {name: web-a-1, namespace: shop}
---
at: 2m
apply:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: Workload
  metadata: {name: web-a-2, namespace: shop, ownerReferences: [{kind: WorkloadReplicaSet, name: web-a}]}
  status:
    hostId: id-1
    conditions:
    - {type: Sync, status: "False", reason: Reconcile, lastTransitionTime: "2026-01-01T00:02:00Z", message: "workload is not operational: WORKLOAD_STATE_NOT_FOUND"}
    - {type: Ready, status: "False", reason: Reconcile, lastTransitionTime: "2026-01-01T00:02:00Z"}
---
at: 4m
delete:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: Workload
  metadata: {name: web-a-2, namespace: shop}
---
at: 4m
apply:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: Workload
  metadata: {name: web-a-3, namespace: shop, ownerReferences: [{kind: WorkloadReplicaSet, name: web-a}]}
  status:
    hostId: id-1
    conditions:
    - {type: Sync, status: "False", reason: Reconcile, lastTransitionTime: "2026-01-01T00:04:00Z", message: "workload is not operational: WORKLOAD_STATE_NOT_FOUND"}
    - {type: Ready, status: "False", reason: Reconcile, lastTransitionTime: "2026-01-01T00:04:00Z"}
---
at: 4m59s
expect: {kind: WorkloadDeployment, namespace: shop, name: web, state: Progressing}
---
at: 5m
expect: {kind: WorkloadDeployment, namespace: shop, name: web, state: Degraded, reasons: [WorkloadsNotReady], onlyCulprits: [web-a-3], message: "web-a-3 is not running on host brave-fog, most often because its image"}
---
at: 6m
restart: {}
---
at: 6m
expect: {kind: WorkloadDeployment, namespace: shop, name: web, state: Degraded, reasons: [WorkloadsNotReady]}
