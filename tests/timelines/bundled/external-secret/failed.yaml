# An edit names a key that does not exist.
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
at: 5m
patch:
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {namespace: shop, name: db, generation: 2}
  status:
    conditions: [{type: Ready, status: "False", reason: SecretSyncedError, lastTransitionTime: "2026-01-01T00:05:00Z"}]
---
at: 7m
expect: {kind: ExternalSecret, namespace: shop, name: db, state: Degraded, reasons: [Failed], onlyCulprits: [vault]}
