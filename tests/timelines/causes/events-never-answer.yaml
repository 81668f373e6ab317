# The first verdicts wait two seconds for the kinds that explain, and no longer.
at: 0s
source: {kind: Event, state: syncing}
---
at: 0s
source: {kind: Node, state: down}
---
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: sound, namespace: shop, uid: sound, generation: 1, creationTimestamp: '2025-12-31T00:00:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: sound-0, namespace: shop, uid: sound-0, creationTimestamp: '2025-12-31T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: sound}]}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2025-12-31T00:00:00Z'}]}}
---
at: 1s
expect: {kind: StatefulSet, namespace: shop, name: sound, state: Unknown}
---
at: 2s
expect: {kind: StatefulSet, namespace: shop, name: sound, state: Healthy}
