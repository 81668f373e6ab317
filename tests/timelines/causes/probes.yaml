# A container that a probe kills looks like one that crashes.
at: 5m
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: killed, namespace: shop, uid: killed, generation: 1, creationTimestamp: '2026-01-01T00:05:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 5m
apply: {apiVersion: v1, kind: Pod, metadata: {name: killed-0, namespace: shop, uid: killed-0, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: killed}]}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-01-01T00:00:00Z'}], containerStatuses: [{name: app, restartCount: 4, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-01-01T00:04:00Z', finishedAt: '2026-01-01T00:05:00Z'}}}]}}
---
at: 5m
apply: {apiVersion: v1, kind: Event, metadata: {name: event-1, namespace: shop}, type: Warning, reason: Unhealthy, involvedObject: {kind: Pod, name: killed-0, uid: killed-0, fieldPath: 'spec.containers{app}'}, lastTimestamp: '2026-01-01T00:05:00Z', count: 15, message: 'Liveness probe failed: HTTP probe failed with statuscode: 500'}
---
at: 5m
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: slow, namespace: shop, uid: slow, generation: 1, creationTimestamp: '2026-01-01T00:05:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 5m
apply: {apiVersion: v1, kind: Pod, metadata: {name: slow-0, namespace: shop, uid: slow-0, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: slow}]}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-01-01T00:00:00Z'}], containerStatuses: [{name: app, restartCount: 4, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-01-01T00:04:00Z', finishedAt: '2026-01-01T00:05:00Z'}}}]}}
---
at: 5m
apply: {apiVersion: v1, kind: Event, metadata: {name: event-2, namespace: shop}, type: Warning, reason: Unhealthy, involvedObject: {kind: Pod, name: slow-0, uid: slow-0, fieldPath: 'spec.containers{app}'}, lastTimestamp: '2026-01-01T00:05:00Z', count: 15, message: 'Startup probe failed: HTTP probe failed with statuscode: 500'}
---
at: 5m
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: exits-1-when-stopped, namespace: shop, uid: exits-1-when-stopped, generation: 1, creationTimestamp: '2026-01-01T00:05:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 5m
apply: {apiVersion: v1, kind: Pod, metadata: {name: exits-1-when-stopped-0, namespace: shop, uid: exits-1-when-stopped-0, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: exits-1-when-stopped}]}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-01-01T00:00:00Z'}], containerStatuses: [{name: app, restartCount: 4, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-01-01T00:04:00Z', finishedAt: '2026-01-01T00:05:00Z'}}}]}}
---
at: 5m
apply: {apiVersion: v1, kind: Event, metadata: {name: event-3, namespace: shop}, type: Warning, reason: Unhealthy, involvedObject: {kind: Pod, name: exits-1-when-stopped-0, uid: exits-1-when-stopped-0, fieldPath: 'spec.containers{app}'}, lastTimestamp: '2026-01-01T00:05:00Z', count: 15, message: 'Liveness probe failed: HTTP probe failed with statuscode: 500'}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: killed, state: Degraded, cause: StatefulSet/shop/killed, message: 'the kubelet kills it: Liveness probe failed: statuscode: 500'}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: slow, state: Degraded, cause: StatefulSet/shop/slow, message: 'the kubelet kills it: Startup probe failed'}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: exits-1-when-stopped, state: Degraded, cause: StatefulSet/shop/exits-1-when-stopped, message: 'the kubelet kills it'}
