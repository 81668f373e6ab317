# Zero is Healthy under an autoscaler that will raise it, and a wake is no outage. The autoscaler itself is checked too.
at: 0s
apply:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: WorkloadDeployment
  metadata: {name: web, namespace: shop}
  spec: {replicas: 0}
  status:
    currentReplicaSet: {name: web-a}
    replicas: {ready: 0}
    conditions:
      - {type: Sync, status: "True", lastTransitionTime: "2025-12-31T00:00:00Z"}
      - {type: Scale, status: "True", lastTransitionTime: "2025-12-31T00:00:00Z"}
      - {type: Ready, status: "True", lastTransitionTime: "2025-12-31T00:00:00Z"}
---
at: 0s
apply:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  metadata: {name: web, namespace: shop}
  spec: {scaleTargetRef: {kind: WorkloadDeployment, name: web}, minReplicaCount: 0, maxReplicaCount: 10}
---
at: 10m
expect:
  kind: WorkloadDeployment
  namespace: shop
  name: web
  state: Healthy
  reasons: []
  facts: {'headway_canary_autoscaler_max_replicas{role="primary",scaler="web",scaler_kind="ScaledObject"}': 10}
---
at: 11m
patch:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: WorkloadDeployment
  metadata: {name: web, namespace: shop}
  spec: {replicas: 1}
  status: {}
---
at: 12m
expect: {kind: WorkloadDeployment, namespace: shop, name: web, state: Progressing, reasons: [WorkloadsNotReady]}
---
at: 13m
patch:
  apiVersion: runtime.wasmcloud.dev/v1alpha1
  kind: WorkloadDeployment
  metadata: {name: web, namespace: shop}
  status: {replicas: {ready: 1}}
---
at: 14m
patch:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  metadata: {name: web, namespace: shop}
  status: {conditions: [{type: Ready, status: "False"}]}
---
at: 24m
expect: {kind: WorkloadDeployment, namespace: shop, name: web, state: Healthy, overdue: [AutoscalerBlind]}
