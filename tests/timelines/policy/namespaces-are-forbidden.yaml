# Headway does without them.
# No controller looks at these workloads, which is overdue after 5m, or after a stall window that is set for them.
{at: 0s, source: {kind: Namespace, state: forbidden}}
---
at: 0s
apply:
  apiVersion: v1
  kind: List
  items:
    - {apiVersion: v1, kind: Namespace, metadata: {name: data, annotations: {headway/window-stall: 1h}}}
    - {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: data, generation: 2}, spec: {replicas: 0}, status: {observedGeneration: 1}}
---
{at: 4m, expect: {kind: Deployment, namespace: data, name: web, state: Progressing}}
---
{at: 5m, expect: {kind: Deployment, namespace: data, name: web, state: Degraded}}
