# The operator is down, so Ready stays True and no refresh comes.
at: 0s
apply:
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {namespace: shop, name: db, generation: 1}
  spec: {refreshInterval: 1h, secretStoreRef: {name: vault}}
  status:
    refreshTime: "2026-01-01T00:00:00Z"
    syncedResourceVersion: 1-abc
    conditions: [{type: Ready, status: "True", reason: SecretSynced, lastTransitionTime: "2026-01-01T00:00:00Z"}]
---
at: 1h
expect: {kind: ExternalSecret, namespace: shop, name: db, state: Healthy}
---
at: 1h15m
expect: {kind: ExternalSecret, namespace: shop, name: db, state: Progressing}
---
at: 1h16m
expect: {kind: ExternalSecret, namespace: shop, name: db, state: Degraded, reasons: [InProgress], message: refresh is late}
