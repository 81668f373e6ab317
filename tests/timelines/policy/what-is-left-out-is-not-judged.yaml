# A workload without the labels is judged only while an owner with them speaks for it.
# No controller looks at these workloads, which is overdue after 5m, or after a stall window that is set for them.
# flags: --kube.exclude-namespace=preview-* --kube.selector=team=shop
at: 0s
apply:
  apiVersion: v1
  kind: List
  items:
    - {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: shop, generation: 2, labels: {team: shop}}, spec: {replicas: 0}, status: {observedGeneration: 1}}
    - {apiVersion: apps/v1, kind: Deployment, metadata: {name: other, namespace: shop, generation: 2}, spec: {replicas: 0}, status: {observedGeneration: 1}}
    - {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: preview-7, generation: 2, labels: {team: shop}}, spec: {replicas: 0}, status: {observedGeneration: 1}}
    - {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: app, namespace: shop, labels: {team: shop}}, status: {phase: Succeeded, lastAppliedSpec: v1, lastPromotedSpec: v1},
       spec: {targetRef: {apiVersion: apps/v1, kind: Deployment, name: app}, analysis: {interval: 1m, threshold: 5, stepWeight: 10}}}
    - {apiVersion: apps/v1, kind: Deployment, metadata: {name: app-primary, namespace: shop, generation: 1}, spec: {replicas: 1},
       status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, availableReplicas: 1}}
    - {apiVersion: apps/v1, kind: Deployment, metadata: {name: app, namespace: shop, generation: 2}, spec: {replicas: 0}, status: {observedGeneration: 1}}
---
{at: 5m, expect: {kind: Deployment, namespace: shop, name: web, state: Degraded}}
---
{at: 5m, expect: {kind: Deployment, namespace: shop, name: other, state: Gone}}
---
{at: 5m, expect: {kind: Deployment, namespace: preview-7, name: web, state: Gone}}
---
{at: 30m, expect: {kind: Canary, namespace: shop, name: app, state: Degraded}}
---
at: 40m
apply:
  apiVersion: v1
  kind: List
  items:
    - {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: shop, generation: 2}, spec: {replicas: 0}, status: {observedGeneration: 1}}
    - {apiVersion: apps/v1, kind: Deployment, metadata: {name: other, namespace: shop, generation: 2, labels: {team: shop}}, spec: {replicas: 0}, status: {observedGeneration: 1}}
    - {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: app, namespace: shop}, status: {phase: Succeeded, lastAppliedSpec: v1, lastPromotedSpec: v1},
       spec: {targetRef: {apiVersion: apps/v1, kind: Deployment, name: app}, analysis: {interval: 1m, threshold: 5, stepWeight: 10}}}
---
{at: 40m, expect: {kind: Deployment, namespace: shop, name: web, state: Gone}}
---
{at: 40m, expect: {kind: Deployment, namespace: shop, name: other, state: Progressing}}
---
{at: 40m, expect: {kind: Canary, namespace: shop, name: app, state: Gone}}
---
{at: 40m, expect: {kind: Deployment, namespace: shop, name: app, state: Gone}}
