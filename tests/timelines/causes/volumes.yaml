# A volume that will not bind, attach or mount.
at: 0s
apply: {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: immediate, namespace: shop, uid: immediate}, spec: {storageClassName: fast}, status: {phase: Pending}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: immediate, namespace: shop, uid: immediate, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: immediate-0, namespace: shop, uid: immediate-0, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: immediate}]}, spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: immediate}}]}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: '0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.'}]}}
---
at: 0s
apply: {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: first-consumer, namespace: shop, uid: first-consumer, annotations: {volume.kubernetes.io/selected-node: node-1}}, spec: {storageClassName: fast}, status: {phase: Pending}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: first-consumer, namespace: shop, uid: first-consumer, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: first-consumer-0, namespace: shop, uid: first-consumer-0, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: first-consumer}]}, spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: first-consumer}}]}, status: {phase: Pending}}
---
at: 0s
apply: {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: no-room, namespace: shop, uid: no-room}, spec: {storageClassName: fast}, status: {phase: Pending}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: no-room, namespace: shop, uid: no-room, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: no-room-0, namespace: shop, uid: no-room-0, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: no-room}]}, spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: no-room}}]}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: '0/3 nodes are available: 3 Insufficient cpu.'}]}}
---
at: 0s
apply: {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: no-class, namespace: shop, uid: no-class}, spec: {}, status: {phase: Pending}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: no-class, namespace: shop, uid: no-class, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: no-class-0, namespace: shop, uid: no-class-0, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: no-class}]}, spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: no-class}}]}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: '0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.'}]}}
---
at: 0s
apply: {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: typo, namespace: shop, uid: typo}, spec: {storageClassName: fats}, status: {phase: Pending}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: typo, namespace: shop, uid: typo, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: typo-0, namespace: shop, uid: typo-0, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: typo}]}, spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: typo}}]}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: '0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.'}]}}
---
at: 0s
apply: {apiVersion: v1, kind: Event, metadata: {name: event-1, namespace: shop}, type: Warning, reason: ProvisioningFailed, involvedObject: {kind: PersistentVolumeClaim, name: typo, uid: typo}, lastTimestamp: '2026-01-01T00:00:00Z', message: 'storageclass.storage.k8s.io "fats" not found'}
---
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: attach, namespace: shop, uid: attach, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: attach-0, namespace: shop, uid: attach-0, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: attach}]}, spec: {nodeName: node-1}, status: {phase: Pending}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: mount, namespace: shop, uid: mount, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: mount-0, namespace: shop, uid: mount-0, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: mount}]}, spec: {nodeName: node-1}, status: {phase: Pending}}
---
at: 1s
apply: {apiVersion: v1, kind: Event, metadata: {name: event-2, namespace: shop}, type: Warning, reason: FailedAttachVolume, involvedObject: {kind: Pod, name: attach-0, uid: attach-0}, lastTimestamp: '2026-01-01T00:00:01Z', message: 'AttachVolume.Attach failed for volume "pvc-1" : timed out waiting for external-attacher'}
---
at: 1s
apply: {apiVersion: v1, kind: Event, metadata: {name: event-3, namespace: shop}, type: Warning, reason: FailedMount, involvedObject: {kind: Pod, name: mount-0, uid: mount-0}, lastTimestamp: '2026-01-01T00:00:01Z', message: 'MountVolume.MountDevice failed for volume "pvc-2" : mount -o password=hunter2: wrong fs type'}
---
# Waiting does not make a StorageClass, though it may bring a provisioner back.
at: 6m
expect: {kind: StatefulSet, namespace: shop, name: typo, state: Degraded, cause: StorageClass/fats}
---
at: 6m
expect: {kind: StatefulSet, namespace: shop, name: immediate, state: Progressing}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: immediate, state: Degraded, cause: StorageClass/fast, message: 'not bound'}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: first-consumer, state: Degraded, cause: StorageClass/fast, message: 'not bound'}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: no-room, state: Degraded, cause: Capacity/cpu}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: no-class, state: Degraded, cause: StatefulSet/shop/no-class, message: 'has no StorageClass'}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: typo, state: Degraded, cause: StorageClass/fats, message: 'not found'}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: attach, state: Degraded, cause: StatefulSet/shop/attach, message: 'Attach failed'}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: mount, state: Degraded, cause: StatefulSet/shop/mount, message: '"pvc-2": wrong fs type'}
