# A hook fails. Later the repository cannot be read.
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
at: 1m
patch:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {namespace: argocd, name: shop}
  status:
    sync: {status: OutOfSync, revision: b}
    operationState: {phase: Running, syncResult: {revision: b, resources: [{kind: Job, name: migrate, hookPhase: Running}]}}
---
at: 2m
patch:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {namespace: argocd, name: shop}
  status:
    operationState: {phase: Failed, syncResult: {revision: b, resources: [{kind: Job, name: migrate, hookPhase: Failed}]}}
---
at: 4m
expect: {kind: Application, namespace: argocd, name: shop, state: Degraded, reasons: [Failed], onlyCulprits: [Job/migrate]}
---
at: 5m
patch:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {namespace: argocd, name: shop}
  status:
    sync: {status: Synced}
    operationState: {phase: Succeeded}
---
at: 5m
expect: {kind: Application, namespace: argocd, name: shop, state: Healthy}
---
at: 10m
patch:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {namespace: argocd, name: shop}
  status:
    sync: {status: Unknown}
    conditions: [{type: ComparisonError}]
---
at: 24m
expect: {kind: Application, namespace: argocd, name: shop, state: Progressing}
---
at: 25m
expect: {kind: Application, namespace: argocd, name: shop, state: Degraded, reasons: [ArgoCDCannotCompare]}
