# An Ingress gets no address, and Argo CD does not say which resource is Progressing. The Deployment's first scale-up
# could be the cause. After two minutes with no such excuse, later ones cannot.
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
    sync: {status: Synced, revision: r2}
    health: {status: Progressing}
    resources: [{kind: Deployment, namespace: shop, name: web, status: Synced}, {kind: Ingress, namespace: shop, name: web, status: Synced}]
---
at: 1m
apply: {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web, generation: 2}, spec: {replicas: 5}, status: {observedGeneration: 2, replicas: 5, updatedReplicas: 5, availableReplicas: 4}}
---
at: 1m10s
expect: {kind: Application, namespace: argocd, name: shop, state: Progressing, reasons: [WaitingForObjects]}
---
at: 1m20s
apply: {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web, generation: 2}, spec: {replicas: 5}, status: {observedGeneration: 2, replicas: 5, updatedReplicas: 5, availableReplicas: 5}}
---
at: 12m
apply: {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web, generation: 3}, spec: {replicas: 6}, status: {observedGeneration: 3, replicas: 6, updatedReplicas: 6, availableReplicas: 5}}
---
at: 12m10s
expect: {kind: Application, namespace: argocd, name: shop, state: Progressing, reasons: [InProgress]}
---
at: 12m20s
apply: {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web, generation: 3}, spec: {replicas: 6}, status: {observedGeneration: 3, replicas: 6, updatedReplicas: 6, availableReplicas: 6}}
---
at: 16m19s
expect: {kind: Application, namespace: argocd, name: shop, state: Progressing, reasons: [InProgress]}
---
at: 16m20s
expect: {kind: Application, namespace: argocd, name: shop, state: Degraded, reasons: [InProgress]}
---
at: 24m
apply: {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web, generation: 4}, spec: {replicas: 7}, status: {observedGeneration: 4, replicas: 7, updatedReplicas: 7, availableReplicas: 6}}
---
at: 24m10s
expect: {kind: Application, namespace: argocd, name: shop, state: Degraded, reasons: [InProgress]}
