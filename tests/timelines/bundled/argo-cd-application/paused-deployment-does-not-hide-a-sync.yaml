# A paused Deployment explains why the Application is Suspended. It explains no hook that hangs or fails, and no Degraded resource.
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
    sync: {status: Synced, revision: r2}
    health: {status: Suspended}
    resources: [{kind: Deployment, namespace: shop, name: web, status: Synced}, {kind: Ingress, namespace: shop, name: web, status: Synced}]
---
at: 9m
expect: {kind: Application, namespace: argocd, name: shop, state: Progressing, reasons: [WaitingForObjects]}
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
      syncResult: {revision: r2, resources: [{kind: Pod, namespace: shop, name: migrate, hookPhase: Running}]}
---
at: 24m59s
expect: {kind: Application, namespace: argocd, name: shop, state: Progressing, reasons: [InProgress]}
---
at: 25m
expect: {kind: Application, namespace: argocd, name: shop, state: Degraded, reasons: [InProgress]}
---
at: 30m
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
      phase: Failed
      syncResult: {revision: r2, resources: [{kind: Pod, namespace: shop, name: migrate, hookPhase: Failed}]}
---
at: 32m
expect: {kind: Application, namespace: argocd, name: shop, state: Degraded, reasons: [Failed]}
---
at: 40m
apply:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {namespace: argocd, name: shop}
  spec: {destination: {name: in-cluster}}
  status:
    sync: {status: Synced, revision: r2}
    health: {status: Degraded}
    resources: [{kind: Deployment, namespace: shop, name: web, status: Synced}, {kind: Ingress, namespace: shop, name: web, status: Synced}]
---
at: 45m
expect: {kind: Application, namespace: argocd, name: shop, state: Degraded, reasons: [ArgoCDResourcesDegraded]}
