# An Event raises nothing. A stale one explains nothing, and a lost one changes nothing.
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: sound, namespace: shop, uid: sound, generation: 1, creationTimestamp: '2025-12-31T00:00:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: sound-0, namespace: shop, uid: sound-0, creationTimestamp: '2025-12-31T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: sound}]}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2025-12-31T00:00:00Z'}]}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: namesake, namespace: shop, uid: namesake, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: namesake-0, namespace: shop, uid: namesake-0, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: namesake}]}, spec: {nodeName: node-1}, status: {phase: Pending}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: expires, namespace: shop, uid: expires, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: expires-0, namespace: shop, uid: expires-0, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: expires}]}, spec: {nodeName: node-1}, status: {phase: Pending}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: healed, namespace: shop, uid: healed, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: healed-0, namespace: shop, uid: healed-0, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: healed}]}, spec: {nodeName: node-1}, status: {phase: Pending}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: damaged, namespace: shop, uid: damaged, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: damaged-0, namespace: shop, uid: damaged-0, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: damaged}]}, spec: {nodeName: node-1}, status: {phase: Pending}}
---
at: 1s
apply: {apiVersion: v1, kind: Event, metadata: {name: event-1, namespace: shop}, type: Warning, reason: FailedMount, involvedObject: {kind: Pod, name: sound-0, uid: sound-0}, lastTimestamp: '2026-01-01T00:00:01Z', message: 'MountVolume.SetUp failed for volume "files" : secret "db" not found'}
---
at: 1s
apply: {apiVersion: v1, kind: Event, metadata: {name: event-2, namespace: shop}, type: Warning, reason: FailedMount, involvedObject: {kind: Pod, name: namesake-0, uid: the-pod-before}, lastTimestamp: '2026-01-01T00:00:01Z', message: 'MountVolume.SetUp failed for volume "files" : secret "db" not found'}
---
at: 1s
apply: {apiVersion: v1, kind: Event, metadata: {name: event-3, namespace: shop}, type: Warning, reason: FailedMount, involvedObject: {kind: Pod, name: expires-0, uid: expires-0}, lastTimestamp: '2026-01-01T00:00:01Z', message: 'MountVolume.SetUp failed for volume "files" : secret "db" not found'}
---
at: 1s
apply: {apiVersion: v1, kind: Event, metadata: {name: event-4, namespace: shop}, type: Warning, reason: FailedMount, involvedObject: {kind: Pod, name: healed-0, uid: healed-0}, lastTimestamp: '2026-01-01T00:00:01Z', message: 'MountVolume.SetUp failed for volume "files" : secret "db" not found'}
---
at: 1s
apply: {apiVersion: v1, kind: Event, metadata: {name: event-5, namespace: shop}, type: Warning, reason: FailedMount, involvedObject: {kind: Pod, name: damaged-0, uid: damaged-0}, lastTimestamp: '2026-01-01T00:00:01Z', count: many, message: 'MountVolume.SetUp failed for volume "files" : secret "db" not found'}
---
at: 1m
delete: {apiVersion: v1, kind: Event, metadata: {name: event-3, namespace: shop}}
---
at: 1m
apply: {apiVersion: v1, kind: Pod, metadata: {name: healed-0, namespace: shop, uid: healed-0, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: healed}]}, spec: {nodeName: node-1}, status: {phase: Pending, conditions: [{type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-01-01T00:01:00Z'}]}}
---
at: 2m
source: {kind: Event, state: down}
---
at: 2m
source: {kind: Node, state: down}
---
at: 2m
source: {kind: PersistentVolumeClaim, state: forbidden}
---
at: 2m10s
expect: {kind: StatefulSet, namespace: shop, name: sound, state: Healthy}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: sound, state: Healthy}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: namesake, state: Degraded, cause: StatefulSet/shop/namesake}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: expires, state: Degraded, cause: Secret/shop/db, message: 'secret "db" not found'}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: healed, state: Degraded, cause: StatefulSet/shop/healed}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: damaged, state: Degraded, cause: StatefulSet/shop/damaged}
