# The controller is down, so Synced stays True for the old generation.
at: 0s
apply:
  apiVersion: bitnami.com/v1alpha1
  kind: SealedSecret
  metadata: {namespace: shop, name: db, generation: 1}
  status:
    observedGeneration: 1
    conditions: [{type: Synced, status: "True", lastTransitionTime: "2026-01-01T00:00:00Z"}]
---
at: 1m
patch:
  apiVersion: bitnami.com/v1alpha1
  kind: SealedSecret
  metadata: {namespace: shop, name: db, generation: 2}
---
at: 15m
expect: {kind: SealedSecret, namespace: shop, name: db, state: Progressing}
---
at: 16m
expect: {kind: SealedSecret, namespace: shop, name: db, state: Degraded, reasons: [GenerationUnobserved]}
