# A sync hangs on a hook. A sound Deployment that scales meanwhile neither delays the alert nor interrupts it.
at: 0s
apply: {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web, generation: 1}, spec: {replicas: 4}, status: {observedGeneration: 1, replicas: 4, updatedReplicas: 4, availableReplicas: 4}}
---
at: 0s
apply:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {namespace: argocd, name: shop}
  spec: {destination: {name: in-cluster}}
  status:
    sync: {status: OutOfSync, revision: r2}
    health: {status: Healthy}
    resources: [{kind: Deployment, namespace: shop, name: web, status: Synced}, {kind: Ingress, namespace: shop, name: web, status: Synced}]
    operationState:
      phase: Running
      syncResult: {revision: r2, resources: [{kind: Pod, namespace: shop, name: migrate, hookPhase: Running}]}
---
at: 12m
apply: {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web, generation: 2}, spec: {replicas: 5}, status: {observedGeneration: 2, replicas: 5, updatedReplicas: 5, availableReplicas: 4}}
---
at: 12m20s
apply: {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web, generation: 2}, spec: {replicas: 5}, status: {observedGeneration: 2, replicas: 5, updatedReplicas: 5, availableReplicas: 5}}
---
at: 14m59s
expect: {kind: Application, namespace: argocd, name: shop, state: Progressing, reasons: [InProgress]}
---
at: 15m
expect: {kind: Application, namespace: argocd, name: shop, state: Degraded, reasons: [InProgress]}
---
at: 24m
apply: {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web, generation: 3}, spec: {replicas: 6}, status: {observedGeneration: 3, replicas: 6, updatedReplicas: 6, availableReplicas: 5}}
---
at: 24m10s
expect: {kind: Application, namespace: argocd, name: shop, state: Degraded, reasons: [InProgress]}
