# An edit is synced, a refresh comes on time, and a short outage of the provider passes.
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
at: 1m
patch:
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {namespace: shop, name: db, generation: 2}
---
at: 1m
expect: {kind: ExternalSecret, namespace: shop, name: db, state: Progressing, reasons: [GenerationUnobserved]}
---
at: 1m2s
patch:
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {namespace: shop, name: db}
  status: {syncedResourceVersion: 2-abc, refreshTime: "2026-01-01T00:01:02Z"}
---
at: 1h1m
expect: {kind: ExternalSecret, namespace: shop, name: db, state: Healthy}
---
at: 1h1m2s
patch:
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {namespace: shop, name: db}
  status:
    conditions: [{type: Ready, status: "False", reason: SecretSyncedError, lastTransitionTime: "2026-01-01T01:01:02Z"}]
---
at: 1h10m
expect: {kind: ExternalSecret, namespace: shop, name: db, state: Progressing}
---
at: 1h11m
patch:
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {namespace: shop, name: db}
  status:
    refreshTime: "2026-01-01T01:11:00Z"
    conditions: [{type: Ready, status: "True", reason: SecretSynced, lastTransitionTime: "2026-01-01T01:11:00Z"}]
---
at: 2h
expect: {kind: ExternalSecret, namespace: shop, name: db, state: Healthy}
