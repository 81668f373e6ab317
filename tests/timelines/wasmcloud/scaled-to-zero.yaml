# Zero replicas is a pause without a deadline. A service that does not wake from it has stalled, as a first start would.
at: 0s
apply:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: WorkloadDeployment
  metadata: {name: web, namespace: shop, annotations: {headway/window-hold: 10m}}
  spec: {replicas: 1}
  status:
    currentReplicaSet: {name: web-a}
    replicas: {ready: 1, unavailable: 0}
    conditions:
    - {type: Ready, status: "True", reason: Available, lastTransitionTime: "2026-01-01T00:00:00Z"}
---
at: 1m
patch:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: WorkloadDeployment
  metadata: {name: web, namespace: shop}
  spec: {replicas: 0}
  status:
    replicas: {ready: 0, unavailable: 0}
---
at: 29m
expect: {kind: WorkloadDeployment, namespace: shop, name: web, state: Suspended, reasons: [WorkloadsScaledToZero], overdue: false}
---
at: 30m
patch:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: WorkloadDeployment
  metadata: {name: web, namespace: shop}
  spec: {replicas: 1}
---
at: 34m59s
expect: {kind: WorkloadDeployment, namespace: shop, name: web, state: Progressing}
---
at: 35m
expect: {kind: WorkloadDeployment, namespace: shop, name: web, state: Degraded, overdue: [WorkloadsNotReady]}
