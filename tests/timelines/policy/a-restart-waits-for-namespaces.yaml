# After a restart nothing is judged until the namespaces are listed, or their windows would be lost for a moment.
# No controller looks at these workloads, which is overdue after 5m, or after a stall window that is set for them.
at: 0s
apply:
  apiVersion: v1
  kind: List
  items:
    - {apiVersion: v1, kind: Namespace, metadata: {name: data, annotations: {headway/window-stall: 1h}}}
    - {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: data, generation: 2}, spec: {replicas: 0}, status: {observedGeneration: 1}}
---
{at: 10m, restart: {}}
---
{at: 10m, source: {kind: Namespace, state: syncing}}
---
{at: 15m, expect: {kind: Deployment, namespace: data, name: web, state: Unknown, overdue: false}}
---
{at: 16m, source: {kind: Namespace, state: up}}
---
{at: 16m, expect: {kind: Deployment, namespace: data, name: web, state: Progressing}}
---
{at: 1h, expect: {kind: Deployment, namespace: data, name: web, state: Degraded}}
