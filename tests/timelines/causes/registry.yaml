# A registry that is down is the cause. A missing tag and a refused login are the workload's own.
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: dns, namespace: shop, uid: dns, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: dns-0, namespace: shop, uid: dns-0, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: dns}]}, spec: {nodeName: node-1}, status: {phase: Pending, containerStatuses: [{name: app, image: 'registry.example/app:2', state: {waiting: {reason: ErrImagePull, message: 'dial tcp: lookup registry.example on 10.0.0.2:53: no such host'}}}]}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: refused, namespace: shop, uid: refused, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: refused-0, namespace: shop, uid: refused-0, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: refused}]}, spec: {nodeName: node-1}, status: {phase: Pending, containerStatuses: [{name: app, image: 'registry.example:5000/app:2', state: {waiting: {reason: ErrImagePull, message: 'dial tcp 10.0.0.9:5000: connect: connection refused'}}}]}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: throttled, namespace: shop, uid: throttled, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: throttled-0, namespace: shop, uid: throttled-0, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: throttled}]}, spec: {nodeName: node-1}, status: {phase: Pending, containerStatuses: [{name: app, image: 'library/redis:7', state: {waiting: {reason: ErrImagePull, message: '429 Too Many Requests'}}}]}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: tag, namespace: shop, uid: tag, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: tag-0, namespace: shop, uid: tag-0, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: tag}]}, spec: {nodeName: node-1}, status: {phase: Pending, containerStatuses: [{name: app, image: 'registry.example/app:2', state: {waiting: {reason: ErrImagePull, message: 'registry.example/app:2: not found'}}}]}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: login, namespace: shop, uid: login, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: login-0, namespace: shop, uid: login-0, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: login}]}, spec: {nodeName: node-1}, status: {phase: Pending, containerStatuses: [{name: app, image: 'registry.example/app:2', state: {waiting: {reason: ErrImagePull, message: '401 Unauthorized'}}}]}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: pull-secret, namespace: shop, uid: pull-secret, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: pull-secret-0, namespace: shop, uid: pull-secret-0, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: pull-secret}]}, spec: {nodeName: node-1}, status: {phase: Pending, containerStatuses: [{name: app, image: 'registry.example/app:2', state: {waiting: {reason: ErrImagePull, message: '401 Unauthorized'}}}]}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: disk, namespace: shop, uid: disk, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: disk-0, namespace: shop, uid: disk-0, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: disk}]}, spec: {nodeName: node-1}, status: {phase: Pending, containerStatuses: [{name: app, image: 'registry.example/app:2', state: {waiting: {reason: ErrImagePull, message: 'write /var/lib/containerd/ingest: no space left on device'}}}]}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: backing-off, namespace: shop, uid: backing-off, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
# An older kubelet gives the reason only in an Event.
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: backing-off-0, namespace: shop, uid: backing-off-0, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: backing-off}]}, spec: {nodeName: node-1}, status: {phase: Pending, containerStatuses: [{name: app, image: 'registry.example/app:2', state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image'}}}]}}
---
at: 1s
apply: {apiVersion: v1, kind: Event, metadata: {name: event-1, namespace: shop}, type: Warning, reason: FailedToRetrieveImagePullSecret, involvedObject: {kind: Pod, name: pull-secret-0, uid: pull-secret-0}, lastTimestamp: '2026-01-01T00:00:01Z', message: 'Unable to retrieve some image pull secrets (regcred); attempting to pull the image may not succeed.'}
---
at: 1s
apply: {apiVersion: v1, kind: Event, metadata: {name: event-2, namespace: shop}, type: Warning, reason: Failed, involvedObject: {kind: Pod, name: backing-off-0, uid: backing-off-0, fieldPath: 'spec.containers{app}'}, lastTimestamp: '2026-01-01T00:00:01Z', message: 'Failed to pull image "registry.example/app:2": 503 Service Unavailable'}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: dns, state: Degraded, cause: Registry/registry.example, message: 'no such host'}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: refused, state: Degraded, cause: 'Registry/registry.example:5000', message: 'connection refused'}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: throttled, state: Degraded, cause: Registry/docker.io, message: '429'}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: tag, state: Degraded, cause: StatefulSet/shop/tag, message: 'not found'}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: login, state: Degraded, cause: StatefulSet/shop/login, message: '401'}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: pull-secret, state: Degraded, cause: Secret/shop/regcred, message: '401'}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: disk, state: Degraded, cause: Node/node-1, message: 'no space'}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: backing-off, state: Degraded, cause: Registry/registry.example, message: '503'}
---
# The registry is back, and never had the tag. The cause of an alert changes only after a grace.
at: 21m
apply: {apiVersion: v1, kind: Pod, metadata: {name: dns-0, namespace: shop, uid: dns-0, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: dns}]}, spec: {nodeName: node-1}, status: {phase: Pending, containerStatuses: [{name: app, image: 'registry.example/app:2', state: {waiting: {reason: ErrImagePull, message: 'registry.example/app:2: not found'}}}]}}
---
at: 22m50s
expect: {kind: StatefulSet, namespace: shop, name: dns, state: Degraded, cause: Registry/registry.example}
---
at: 23m
expect: {kind: StatefulSet, namespace: shop, name: dns, state: Degraded, cause: StatefulSet/shop/dns}
