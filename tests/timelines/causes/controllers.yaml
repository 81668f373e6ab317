# Controllers that have stopped acting.
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: edited, namespace: shop, uid: edited, generation: 1, creationTimestamp: '2025-12-31T00:00:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: edited-0, namespace: shop, uid: edited-0, creationTimestamp: '2025-12-31T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: edited}]}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2025-12-31T00:00:00Z'}]}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: uncounted, namespace: shop, uid: uncounted, generation: 1, creationTimestamp: '2025-12-31T00:00:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: uncounted-0, namespace: shop, uid: uncounted-0, creationTimestamp: '2025-12-31T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: uncounted}]}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2025-12-31T00:00:00Z'}]}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: Job, metadata: {name: report, namespace: shop, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}}
---
at: 0s
apply: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: web, namespace: shop, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}}
---
at: 0s
apply: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: {name: web, namespace: shop, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}}
---
at: 1m
patch: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: edited, namespace: shop, generation: 2}}
---
at: 1m
delete: {apiVersion: v1, kind: Pod, metadata: {name: uncounted-0, namespace: shop}}
---
at: 3m
expect: {kind: StatefulSet, namespace: shop, name: uncounted, state: Degraded, cause: Controller}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: edited, state: Degraded, cause: Controller}
---
at: 20m
expect: {kind: Job, namespace: shop, name: report, state: Degraded, cause: Controller}
---
at: 30m
expect: {kind: Canary, namespace: shop, name: web, state: Unknown, cause: Controller/flagger}
---
at: 30m
expect: {kind: Rollout, namespace: shop, name: web, state: Degraded, cause: Controller/argo-rollouts}
