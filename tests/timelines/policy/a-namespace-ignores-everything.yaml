# An object's own headway/ignore replaces its namespace's, even when it is empty. An edit of the namespace applies at once.
# No controller looks at these workloads, which is overdue after 5m, or after a stall window that is set for them.
at: 0s
apply:
  apiVersion: v1
  kind: List
  items:
    - {apiVersion: v1, kind: Namespace, metadata: {name: lab, annotations: {headway/ignore: "*"}}}
    - {apiVersion: apps/v1, kind: Deployment, metadata: {name: toy, namespace: lab, generation: 2}, spec: {replicas: 0}, status: {observedGeneration: 1}}
    - {apiVersion: apps/v1, kind: Deployment, metadata: {name: real, namespace: lab, generation: 2, annotations: {headway/ignore: ""}}, spec: {replicas: 0}, status: {observedGeneration: 1}}
    - {apiVersion: apps/v1, kind: Deployment, metadata: {name: mute, namespace: shop, generation: 2, annotations: {headway/ignore: "*"}}, spec: {replicas: 0}, status: {observedGeneration: 1}}
---
{at: 10m, expect: {kind: Deployment, namespace: lab, name: toy, state: Healthy, reasons: []}}
---
{at: 10m, expect: {kind: Deployment, namespace: lab, name: real, state: Degraded}}
---
{at: 10m, expect: {kind: Deployment, namespace: shop, name: mute, state: Healthy, reasons: []}}
---
{at: 20m, apply: {apiVersion: v1, kind: Namespace, metadata: {name: lab, annotations: {}}}}
---
{at: 20m, expect: {kind: Deployment, namespace: lab, name: toy, state: Progressing}}
---
{at: 25m, expect: {kind: Deployment, namespace: lab, name: toy, state: Degraded}}
