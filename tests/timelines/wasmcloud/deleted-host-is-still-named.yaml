# The operator deletes a dead host with its workloads, whose replacements only say that they have no host.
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
  kind: Host
  metadata: {name: brave-fog, namespace: shop}
  hostId: brave-fog-id
  status: {conditions: [{type: Reporting, status: "True"}]}
---
at: 0s
apply:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: Workload
  metadata: {name: web-a-1, namespace: shop, ownerReferences: [{kind: WorkloadReplicaSet, name: web-a}]}
  status: {hostId: brave-fog-id, conditions: [{type: Ready, status: "True"}]}
---
at: 1m
delete: {apiVersion: runtime.wasmcloud.dev/v1alpha1, kind: Host, metadata: {name: brave-fog, namespace: shop}}
---
at: 1m
delete: {apiVersion: runtime.wasmcloud.dev/v1alpha1, kind: Workload, metadata: {name: web-a-1, namespace: shop}}
---
at: 1m
apply:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: Workload
  metadata: {name: web-a-2, namespace: shop, ownerReferences: [{kind: WorkloadReplicaSet, name: web-a}]}
  status: {conditions: [{type: HostSelection, status: "False"}]}
---
at: 1m
patch:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: WorkloadDeployment
  metadata: {name: web, namespace: shop}
  status: {replicas: {ready: 0}}
---
at: 6m
expect:
  kind: WorkloadDeployment
  namespace: shop
  name: web
  state: Degraded
  culprits: [brave-fog]
  message: host brave-fog was lost
