# Nothing ever writes a status, and then a finalizer holds the deleted object.
at: 0s
apply:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: WorkloadDeployment
  metadata: {name: web, namespace: shop, creationTimestamp: "2026-01-01T00:00:00Z"}
---
at: 4m59s
expect: {kind: WorkloadDeployment, namespace: shop, name: web, state: Progressing}
---
at: 5m
expect: {kind: WorkloadDeployment, namespace: shop, name: web, cause: Controller/wasmcloud, state: Degraded, reasons: [WorkloadsNotReady], message: "has not reported"}
---
at: 10m
patch:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: WorkloadDeployment
  metadata: {name: web, namespace: shop, deletionTimestamp: "2026-01-01T00:10:00Z"}
---
at: 24m59s
expect: {kind: WorkloadDeployment, namespace: shop, name: web, state: Progressing, reasons: [Deleting]}
---
at: 25m
expect: {kind: WorkloadDeployment, namespace: shop, name: web, state: Degraded}
