# A Secret or ConfigMap that is missing, or lacks a key, whether it is read as variables or mounted.
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: env, namespace: shop, uid: env, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: env-0, namespace: shop, uid: env-0, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: env}]}, spec: {nodeName: node-1}, status: {phase: Pending, containerStatuses: [{name: app, image: 'registry.example/app:2', state: {waiting: {reason: CreateContainerConfigError, message: 'configmap "settings" not found'}}}]}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: env-key, namespace: shop, uid: env-key, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: env-key-0, namespace: shop, uid: env-key-0, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: env-key}]}, spec: {nodeName: node-1}, status: {phase: Pending, containerStatuses: [{name: app, image: 'registry.example/app:2', state: {waiting: {reason: CreateContainerConfigError, message: 'couldn''t find key password in Secret shop/db'}}}]}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: root, namespace: shop, uid: root, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: root-0, namespace: shop, uid: root-0, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: root}]}, spec: {nodeName: node-1}, status: {phase: Pending, containerStatuses: [{name: app, image: 'registry.example/app:2', state: {waiting: {reason: CreateContainerConfigError, message: 'container has runAsNonRoot and image will run as root'}}}]}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: mount, namespace: shop, uid: mount, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: mount-0, namespace: shop, uid: mount-0, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: mount}]}, spec: {nodeName: node-1}, status: {phase: Pending}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: mount-key, namespace: shop, uid: mount-key, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: mount-key-0, namespace: shop, uid: mount-key-0, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: mount-key}]}, spec: {nodeName: node-1, volumes: [{name: files, configMap: {name: settings}}]}, status: {phase: Pending}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: secret-key, namespace: shop, uid: secret-key, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: secret-key-0, namespace: shop, uid: secret-key-0, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: secret-key}]}, spec: {nodeName: node-1, volumes: [{name: files, secret: {secretName: db}}]}, status: {phase: Pending}}
---
at: 1s
apply: {apiVersion: v1, kind: Event, metadata: {name: event-1, namespace: shop}, type: Warning, reason: FailedMount, involvedObject: {kind: Pod, name: mount-0, uid: mount-0}, lastTimestamp: '2026-01-01T00:00:01Z', message: 'MountVolume.SetUp failed for volume "files" : secret "db" not found'}
---
at: 1s
apply: {apiVersion: v1, kind: Event, metadata: {name: event-2, namespace: shop}, type: Warning, reason: FailedMount, involvedObject: {kind: Pod, name: mount-key-0, uid: mount-key-0}, lastTimestamp: '2026-01-01T00:00:01Z', message: 'MountVolume.SetUp failed for volume "files" : configmap references non-existent config key: app.yaml'}
---
at: 1s
apply: {apiVersion: v1, kind: Event, metadata: {name: event-3, namespace: shop}, type: Warning, reason: FailedMount, involvedObject: {kind: Pod, name: secret-key-0, uid: secret-key-0}, lastTimestamp: '2026-01-01T00:00:01Z', message: 'MountVolume.SetUp failed for volume "files" : references non-existent secret key: password'}
---
# An operator may be about to make it, so the window is a whole one.
at: 6m
expect: {kind: StatefulSet, namespace: shop, name: mount, state: Progressing, cause: Secret/shop/db}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: env, state: Degraded, cause: ConfigMap/shop/settings}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: env-key, state: Degraded, cause: Secret/shop/db}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: root, state: Degraded, cause: StatefulSet/shop/root}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: mount, state: Degraded, cause: Secret/shop/db, message: 'secret "db" not found'}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: mount-key, state: Degraded, cause: ConfigMap/shop/settings, message: 'non-existent config key: app.yaml'}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: secret-key, state: Degraded, cause: Secret/shop/db, message: 'non-existent secret key: password'}
