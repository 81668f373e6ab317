# Hosts are replaced 90s apart, and one workload lands on the next to go each time. Each lost host is a new window.
at: 0s
apply:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: WorkloadDeployment
  metadata: {name: web, namespace: shop}
  spec: {replicas: 2}
  status:
    currentReplicaSet: {name: web-a}
    replicas: {ready: 2}
    conditions:
      - {type: Sync, status: "True", lastTransitionTime: "2025-12-31T00:00:00Z"}
      - {type: Scale, status: "True", lastTransitionTime: "2025-12-31T00:00:00Z"}
      - {type: Ready, status: "True", lastTransitionTime: "2025-12-31T00:00:00Z"}
---
at: 0s
apply:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: Host
  metadata: {name: h0, namespace: shop}
  hostId: h0-id
  status: {conditions: [{type: Reporting, status: "True"}]}
---
at: 0s
apply:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: Workload
  metadata: {name: web-a-0, namespace: shop, ownerReferences: [{kind: WorkloadReplicaSet, name: web-a}]}
  status: {hostId: h0-id, conditions: [{type: Ready, status: "True"}]}
---
at: 0s
apply:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: Workload
  metadata: {name: web-a-x, namespace: shop, ownerReferences: [{kind: WorkloadReplicaSet, name: web-a}]}
  status: {conditions: [{type: Ready, status: "True"}]}
---
at: 1m
apply:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: Host
  metadata: {name: h0, namespace: shop}
  hostId: h0-id
  status: {conditions: [{type: Reporting, status: "False"}]}
---
at: 1m
apply:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: Host
  metadata: {name: h1, namespace: shop}
  hostId: h1-id
  status: {conditions: [{type: Reporting, status: "True"}]}
---
at: 1m15s
delete: {apiVersion: runtime.wasmcloud.dev/v1alpha1, kind: Host, metadata: {name: h0, namespace: shop}}
---
at: 1m15s
delete: {apiVersion: runtime.wasmcloud.dev/v1alpha1, kind: Workload, metadata: {name: web-a-0, namespace: shop}}
---
at: 1m15s
apply:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: Workload
  metadata: {name: web-a-1, namespace: shop, ownerReferences: [{kind: WorkloadReplicaSet, name: web-a}]}
  status: {hostId: h1-id, conditions: [{type: Ready, status: "True"}]}
---
at: 2m30s
apply:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: Host
  metadata: {name: h1, namespace: shop}
  hostId: h1-id
  status: {conditions: [{type: Reporting, status: "False"}]}
---
at: 2m30s
apply:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: Host
  metadata: {name: h2, namespace: shop}
  hostId: h2-id
  status: {conditions: [{type: Reporting, status: "True"}]}
---
at: 2m45s
delete: {apiVersion: runtime.wasmcloud.dev/v1alpha1, kind: Host, metadata: {name: h1, namespace: shop}}
---
at: 2m45s
delete: {apiVersion: runtime.wasmcloud.dev/v1alpha1, kind: Workload, metadata: {name: web-a-1, namespace: shop}}
---
at: 2m45s
apply:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: Workload
  metadata: {name: web-a-2, namespace: shop, ownerReferences: [{kind: WorkloadReplicaSet, name: web-a}]}
  status: {hostId: h2-id, conditions: [{type: Ready, status: "True"}]}
---
at: 4m
apply:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: Host
  metadata: {name: h2, namespace: shop}
  hostId: h2-id
  status: {conditions: [{type: Reporting, status: "False"}]}
---
at: 4m
apply:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: Host
  metadata: {name: h3, namespace: shop}
  hostId: h3-id
  status: {conditions: [{type: Reporting, status: "True"}]}
---
at: 4m15s
delete: {apiVersion: runtime.wasmcloud.dev/v1alpha1, kind: Host, metadata: {name: h2, namespace: shop}}
---
at: 4m15s
delete: {apiVersion: runtime.wasmcloud.dev/v1alpha1, kind: Workload, metadata: {name: web-a-2, namespace: shop}}
---
at: 4m15s
apply:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: Workload
  metadata: {name: web-a-3, namespace: shop, ownerReferences: [{kind: WorkloadReplicaSet, name: web-a}]}
  status: {hostId: h3-id, conditions: [{type: Ready, status: "True"}]}
---
at: 5m30s
apply:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: Host
  metadata: {name: h3, namespace: shop}
  hostId: h3-id
  status: {conditions: [{type: Reporting, status: "False"}]}
---
at: 5m30s
apply:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: Host
  metadata: {name: h4, namespace: shop}
  hostId: h4-id
  status: {conditions: [{type: Reporting, status: "True"}]}
---
at: 5m45s
delete: {apiVersion: runtime.wasmcloud.dev/v1alpha1, kind: Host, metadata: {name: h3, namespace: shop}}
---
at: 5m45s
delete: {apiVersion: runtime.wasmcloud.dev/v1alpha1, kind: Workload, metadata: {name: web-a-3, namespace: shop}}
---
at: 5m45s
apply:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: Workload
  metadata: {name: web-a-4, namespace: shop, ownerReferences: [{kind: WorkloadReplicaSet, name: web-a}]}
  status: {hostId: h4-id, conditions: [{type: Ready, status: "True"}]}
---
at: 7m
apply:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: Host
  metadata: {name: h4, namespace: shop}
  hostId: h4-id
  status: {conditions: [{type: Reporting, status: "False"}]}
---
at: 7m
apply:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: Host
  metadata: {name: h5, namespace: shop}
  hostId: h5-id
  status: {conditions: [{type: Reporting, status: "True"}]}
---
at: 7m6s
expect: {kind: WorkloadDeployment, namespace: shop, name: web, state: Progressing, overdue: false, culprits: [h4]}
---
at: 7m15s
delete: {apiVersion: runtime.wasmcloud.dev/v1alpha1, kind: Host, metadata: {name: h4, namespace: shop}}
---
at: 7m15s
delete: {apiVersion: runtime.wasmcloud.dev/v1alpha1, kind: Workload, metadata: {name: web-a-4, namespace: shop}}
---
at: 7m15s
apply:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: Workload
  metadata: {name: web-a-5, namespace: shop, ownerReferences: [{kind: WorkloadReplicaSet, name: web-a}]}
  status: {hostId: h5-id, conditions: [{type: Ready, status: "True"}]}
---
at: 8m
expect: {kind: WorkloadDeployment, namespace: shop, name: web, state: Healthy}
