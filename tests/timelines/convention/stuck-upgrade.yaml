# flags: --kinds=Widget.example.com
# A kind with no definition is judged by its conditions, status words and replica counts.
at: 0s
apply:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {namespace: shop, name: cache, generation: 1}
  spec: {replicas: 3, paused: false}
  status:
    observedGeneration: 1
    phase: Running
    ready: true
    replicas: 3
    updatedReplicas: 3
    readyReplicas: 3
    availableReplicas: 3
    conditions: [{type: Ready, status: "True", reason: Running, observedGeneration: 1, lastTransitionTime: "2025-12-01T00:00:00Z"}]
---
at: 30s
expect: {kind: Widget, namespace: shop, name: cache, state: Healthy, reasons: []}
---
at: 1m
patch:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {namespace: shop, name: cache, generation: 2}
  status:
    observedGeneration: 2
    phase: Upgrading
    ready: null
    updatedReplicas: 0
    conditions: [{type: Ready, status: Unknown, reason: Upgrading, observedGeneration: 2, lastTransitionTime: "2026-01-01T00:01:00Z"}]
---
at: 10m
patch: {apiVersion: example.com/v1, kind: Widget, metadata: {namespace: shop, name: cache}, status: {updatedReplicas: 1}}
---
at: 24m
expect: {kind: Widget, namespace: shop, name: cache, state: Progressing, reasons: [InProgress]}
---
at: 25m
expect: {kind: Widget, namespace: shop, name: cache, state: Degraded, reasons: [InProgress]}
