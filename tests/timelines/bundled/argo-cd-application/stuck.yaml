# A hook never ends. Refreshes are no progress.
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
at: 10m
patch:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {namespace: argocd, name: shop}
  status: {reconciledAt: "2026-01-01T00:10:00Z"}
---
at: 15m59s
expect: {kind: Application, namespace: argocd, name: shop, state: Progressing}
---
at: 16m
expect: {kind: Application, namespace: argocd, name: shop, state: Degraded, reasons: [InProgress], onlyCulprits: [Job/migrate]}
