# The health check fails on a kind that Headway does not judge. A Deployment beside it scales, and is then paused through a retry.
at: 0s
apply: {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web, generation: 1}, spec: {replicas: 4}, status: {observedGeneration: 1, replicas: 4, updatedReplicas: 4, availableReplicas: 4}}
---
at: 0s
apply:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {namespace: shop, name: shop}
  spec: {wait: true, sourceRef: {kind: GitRepository, name: fleet}}
  status:
    lastAttemptedRevision: r2
    inventory: {entries: [{id: shop_web_apps_Deployment}, {id: shop_orders_example.com_Queue}]}
    history: [{lastReconciledStatus: HealthCheckFailed, metadata: {revision: r2}}]
    conditions: [{type: Ready, status: "False", reason: HealthCheckFailed, message: "timeout waiting for: [Queue/shop/orders status: 'InProgress']"}]
---
at: 1m
apply: {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web, generation: 2}, spec: {replicas: 5}, status: {observedGeneration: 2, replicas: 5, updatedReplicas: 5, availableReplicas: 4}}
---
at: 2m
expect: {kind: Kustomization, namespace: shop, name: shop, state: Degraded, reasons: [FluxHealthCheckFailed]}
---
at: 4m
apply: {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web, generation: 2}, spec: {replicas: 5}, status: {observedGeneration: 2, replicas: 5, updatedReplicas: 5, availableReplicas: 5}}
---
at: 10m
apply:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {namespace: shop, name: shop}
  spec: {wait: true, sourceRef: {kind: GitRepository, name: fleet}}
  status:
    lastAttemptedRevision: r2
    inventory: {entries: [{id: shop_web_apps_Deployment}, {id: shop_orders_example.com_Queue}]}
    history: [{lastReconciledStatus: HealthCheckFailed, metadata: {revision: r2}}]
    conditions: [{type: Ready, status: Unknown, reason: Progressing}]
---
at: 12m
apply: {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web, generation: 3}, spec: {replicas: 6}, status: {observedGeneration: 3, replicas: 6, updatedReplicas: 6, availableReplicas: 5}}
---
at: 12m10s
expect: {kind: Kustomization, namespace: shop, name: shop, state: Degraded, reasons: [FluxHealthCheckFailed]}
---
at: 13m
apply: {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web, generation: 4}, spec: {replicas: 6, paused: true}, status: {observedGeneration: 4, replicas: 6, updatedReplicas: 6, availableReplicas: 6}}
---
at: 19m
expect: {kind: Kustomization, namespace: shop, name: shop, state: Degraded, reasons: [FluxHealthCheckFailed]}
