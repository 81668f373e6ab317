# An edit was sealed for another cluster.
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
at: 1m1s
patch:
  apiVersion: bitnami.com/v1alpha1
  kind: SealedSecret
  metadata: {namespace: shop, name: db}
  status:
    observedGeneration: 2
    conditions: [{type: Synced, status: "False", lastTransitionTime: "2026-01-01T00:01:01Z"}]
---
at: 3m1s
expect: {kind: SealedSecret, namespace: shop, name: db, state: Degraded, reasons: [Failed]}
