# The object wins over its namespace, which wins over the flags. At each level, a window for the kind wins.
# No controller looks at these workloads, which is overdue after 5m, or after a stall window that is set for them.
# flags: --window.stall=StatefulSet=20m
at: 0s
apply:
  apiVersion: v1
  kind: List
  items:
    - {apiVersion: v1, kind: Namespace, metadata: {name: data, annotations: {headway/window-stall: 1h}}}
    - {apiVersion: v1, kind: Namespace, metadata: {name: db, annotations: {headway/window-stall: 1h, headway/window-stall.StatefulSet: 2h}}}
    - {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: shop, generation: 2}, spec: {replicas: 0}, status: {observedGeneration: 1}}
    - {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: cache, namespace: shop, generation: 2}, spec: {replicas: 0}, status: {observedGeneration: 1}}
    - {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: data, generation: 2}, spec: {replicas: 0}, status: {observedGeneration: 1}}
    - {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: cache, namespace: data, generation: 2}, spec: {replicas: 0}, status: {observedGeneration: 1}}
    - {apiVersion: apps/v1, kind: Deployment, metadata: {name: own, namespace: data, generation: 2, annotations: {headway/window-stall: 10m}}, spec: {replicas: 0}, status: {observedGeneration: 1}}
    - {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: db, generation: 2}, spec: {replicas: 0}, status: {observedGeneration: 1}}
    - {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: cache, namespace: db, generation: 2}, spec: {replicas: 0}, status: {observedGeneration: 1}}
---
{at: 5m, expect: {kind: Deployment, namespace: shop, name: web, state: Degraded}}
---
{at: 9m, expect: {kind: Deployment, namespace: data, name: own, state: Progressing}}
---
{at: 10m, expect: {kind: Deployment, namespace: data, name: own, state: Degraded}}
---
{at: 19m, expect: {kind: StatefulSet, namespace: shop, name: cache, state: Progressing}}
---
{at: 20m, expect: {kind: StatefulSet, namespace: shop, name: cache, state: Degraded}}
---
{at: 59m, expect: {kind: Deployment, namespace: data, name: web, state: Progressing}}
---
{at: 59m, expect: {kind: StatefulSet, namespace: data, name: cache, state: Progressing}}
---
{at: 1h, expect: {kind: Deployment, namespace: data, name: web, state: Degraded}}
---
{at: 1h, expect: {kind: Deployment, namespace: db, name: web, state: Degraded}}
---
{at: 119m, expect: {kind: StatefulSet, namespace: db, name: cache, state: Progressing}}
---
{at: 2h, expect: {kind: StatefulSet, namespace: db, name: cache, state: Degraded}}
