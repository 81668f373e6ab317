# Argo CD is Degraded because of a Certificate, so only the Certificate alerts. If Argo CD stays Degraded afterwards, it does too.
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
apply:
  apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {namespace: shop, name: web}
  spec: {secretName: web, issuerRef: {name: acme}}
  status:
    failedIssuanceAttempts: 1
    conditions: [{type: Ready, status: "False", reason: DoesNotExist}]
---
at: 1m
patch:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {namespace: argocd, name: shop}
  status: {health: {status: Degraded}}
---
at: 1m
expect: {kind: Application, namespace: argocd, name: shop, cause: Certificate/shop/web, state: Progressing, reasons: [WaitingForObjects]}
---
at: 30m
expect: {kind: Certificate, namespace: shop, name: web, state: Degraded}
---
at: 30m
expect: {kind: Application, namespace: argocd, name: shop, cause: Certificate/shop/web, state: Progressing, reasons: [WaitingForObjects], onlyCulprits: [web]}
---
at: 31m
patch:
  apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {namespace: shop, name: web}
  status:
    failedIssuanceAttempts: null
    conditions: [{type: Ready, status: "True"}]
---
at: 35m
expect: {kind: Application, namespace: argocd, name: shop, state: Progressing, reasons: [ArgoCDResourcesDegraded]}
---
at: 36m
expect: {kind: Application, namespace: argocd, name: shop, state: Degraded, reasons: [ArgoCDResourcesDegraded]}
