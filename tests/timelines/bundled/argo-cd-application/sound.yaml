# A sync of 30 minutes, whose waves each take less than the window.
at: 0s
apply:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {namespace: argocd, name: shop}
  spec: {destination: {server: "https://kubernetes.default.svc"}, syncPolicy: {automated: {}}}
  status:
    sync: {status: Synced, revision: a}
    health: {status: Healthy}
    resources: [{kind: Service, namespace: shop, name: web, status: Synced}, {kind: Certificate, namespace: shop, name: web, status: Synced}]
---
at: 0s
expect: {kind: Application, namespace: argocd, name: shop, state: Healthy}
---
at: 1m
patch:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {namespace: argocd, name: shop}
  status:
    sync: {status: OutOfSync, revision: b}
    operationState: {phase: Running, syncResult: {revision: b, resources: [{kind: Job, name: migrate, hookPhase: Running}]}}
---
at: 12m
patch:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {namespace: argocd, name: shop}
  status:
    operationState: {phase: Running, syncResult: {revision: b, resources: [{kind: Job, name: migrate, hookPhase: Succeeded}]}}
---
at: 24m
patch:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {namespace: argocd, name: shop}
  status:
    operationState: {phase: Running, syncResult: {revision: b, resources: [{kind: Job, name: migrate, hookPhase: Succeeded}, {kind: Service, name: web, status: Synced, hookPhase: Succeeded}]}}
---
at: 30m
expect: {kind: Application, namespace: argocd, name: shop, state: Progressing, reasons: [InProgress]}
---
at: 31m
patch:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {namespace: argocd, name: shop}
  status:
    sync: {status: Synced}
    operationState: {phase: Succeeded}
---
at: 31m
expect: {kind: Application, namespace: argocd, name: shop, state: Healthy}
