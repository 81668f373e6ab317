# An upgrade hangs, and one of the Deployments that the release installed was paused on purpose.
at: 0s
apply: {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web, generation: 1}, spec: {replicas: 4, paused: true}, status: {observedGeneration: 1, replicas: 4, updatedReplicas: 4, availableReplicas: 4}}
---
at: 0s
apply:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {namespace: shop, name: shop}
  status:
    lastAttemptedRevision: 1.1.0
    inventory: {entries: [{id: shop_web_apps_Deployment}, {id: shop_web__Service}]}
    conditions: [{type: Ready, status: Unknown, reason: Progressing}]
---
at: 14m59s
expect: {kind: HelmRelease, namespace: shop, name: shop, state: Progressing, reasons: [InProgress]}
---
at: 15m
expect: {kind: HelmRelease, namespace: shop, name: shop, state: Degraded, reasons: [InProgress]}
