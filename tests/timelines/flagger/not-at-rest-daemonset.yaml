# A deploy has removed the node selector that rests the canary, so each node runs two pods.
at: 0s
apply:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  spec: {targetRef: {kind: DaemonSet, name: web}, analysis: {interval: 1m, threshold: 5, stepWeight: 10, maxWeight: 50}}
  status:
    phase: Succeeded
    lastAppliedSpec: v1
    lastPromotedSpec: v1
    conditions: [{type: Promoted, reason: Succeeded, lastUpdateTime: "2025-12-31T00:10:00Z"}]
---
at: 0s
apply:
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: web, namespace: shop}
  status: {desiredNumberScheduled: 3, currentNumberScheduled: 3, updatedNumberScheduled: 3, numberAvailable: 3}
---
at: 0s
apply:
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: web-primary, namespace: shop}
  status: {desiredNumberScheduled: 3, currentNumberScheduled: 3, updatedNumberScheduled: 3, numberAvailable: 3}
---
at: 10m
expect: {kind: Canary, namespace: shop, name: web, state: Healthy, overdue: [CanaryNotAtRest], onlyCulprits: [web]}
