# Without automated sync, OutOfSync is a hold.
at: 0s
apply:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {namespace: argocd, name: shop}
  spec: {destination: {name: in-cluster}}
  status:
    sync: {status: OutOfSync}
    health: {status: Missing}
---
at: 2h
expect: {kind: Application, namespace: argocd, name: shop, state: Suspended, reasons: [Paused], overdue: false}
