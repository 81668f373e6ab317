# The window of the Canary applies to its target.
# No controller looks at these workloads, which is overdue after 5m, or after a stall window that is set for them.
at: 0s
apply:
  apiVersion: v1
  kind: List
  items:
    - {apiVersion: v1, kind: Namespace, metadata: {name: data, annotations: {headway/window-stall: 1h}}}
    - {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: app, namespace: data, annotations: {headway/window-stall: 2h}}, status: {phase: Succeeded, lastAppliedSpec: v1, lastPromotedSpec: v1},
       spec: {targetRef: {apiVersion: apps/v1, kind: Deployment, name: app}, analysis: {interval: 1m, threshold: 5, stepWeight: 10}}}
    - {apiVersion: apps/v1, kind: Deployment, metadata: {name: app-primary, namespace: data, generation: 1}, spec: {replicas: 1},
       status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, availableReplicas: 1}}
    - {apiVersion: apps/v1, kind: Deployment, metadata: {name: app, namespace: data, generation: 2}, spec: {replicas: 0}, status: {observedGeneration: 1}}
---
{at: 119m, expect: {kind: Deployment, namespace: data, name: app, state: Progressing}}
---
{at: 2h, expect: {kind: Deployment, namespace: data, name: app, state: Degraded}}
---
{at: 2h, expect: {kind: Canary, namespace: data, name: app, state: Degraded}}
