# After a slow hook, the next wave waits for a paused Deployment, which is then resumed and wedges. The Application raises nothing.
at: 0s
apply: {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web, generation: 1}, spec: {replicas: 4, paused: true}, status: {observedGeneration: 1, replicas: 4, updatedReplicas: 4, availableReplicas: 4}}
---
at: 0s
apply:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {namespace: argocd, name: shop}
  spec: {destination: {name: in-cluster}}
  status:
    sync: {status: OutOfSync, revision: r2}
    health: {status: Suspended}
    resources: [{kind: Deployment, namespace: shop, name: web, status: Synced}, {kind: Ingress, namespace: shop, name: web, status: Synced}]
    operationState:
      phase: Running
      syncResult: {revision: r2, resources: [{kind: Pod, namespace: shop, name: migrate, hookPhase: Running}]}
---
at: 10m
apply:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {namespace: argocd, name: shop}
  spec: {destination: {name: in-cluster}}
  status:
    sync: {status: OutOfSync, revision: r2}
    health: {status: Suspended}
    resources: [{kind: Deployment, namespace: shop, name: web, status: Synced}, {kind: Ingress, namespace: shop, name: web, status: Synced}]
    operationState:
      phase: Running
      syncResult: {revision: r2, resources: [{kind: Pod, namespace: shop, name: migrate, hookPhase: Succeeded}, {kind: Deployment, namespace: shop, name: web, hookPhase: Running}]}
---
at: 1h
expect: {kind: Application, namespace: argocd, name: shop, cause: Deployment/shop/web, state: Progressing, reasons: [WaitingForObjects]}
---
at: 1h1m
apply: {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web, generation: 2}, spec: {replicas: 4}, status: {observedGeneration: 2, replicas: 4, updatedReplicas: 1, availableReplicas: 4}}
---
at: 2h
expect: {kind: Application, namespace: argocd, name: shop, cause: Deployment/shop/web, state: Progressing, reasons: [WaitingForObjects]}
---
at: 2h
expect: {kind: Deployment, namespace: shop, name: web, state: Degraded}
