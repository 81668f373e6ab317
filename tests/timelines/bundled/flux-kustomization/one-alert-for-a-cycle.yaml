# Made from the source. Two Kustomizations wait for each other, and one of them still alerts.
at: 0s
apply:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {namespace: shop, name: a}
  spec: {dependsOn: [{name: b}]}
  status:
    conditions: [{type: Ready, status: "False", reason: DependencyNotReady}]
---
at: 0s
apply:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {namespace: shop, name: b}
  spec: {dependsOn: [{name: a}]}
  status:
    conditions: [{type: Ready, status: "False", reason: DependencyNotReady}]
---
at: 15m
expect: {kind: Kustomization, namespace: shop, name: a, cause: Kustomization/shop/b, state: Progressing, reasons: [WaitingForObjects]}
---
at: 15m
expect: {kind: Kustomization, namespace: shop, name: b, state: Degraded, reasons: [InProgress]}
