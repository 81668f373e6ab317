# A liveness probe kills the container every 40 seconds. It exits with code 0, and lastState is sometimes lost. Headway restarts twice.
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {namespace: shop, name: web, generation: 1, creationTimestamp: "2025-12-02T00:00:00Z"}, spec: {replicas: 2}, status: {observedGeneration: 1, replicas: 2, updatedReplicas: 2, availableReplicas: 2, currentRevision: a, updateRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-0, creationTimestamp: "2025-12-02T00:00:00Z", labels: {controller-revision-hash: a}, ownerReferences: [{kind: StatefulSet, name: web}]}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-02T00:00:20Z"}]}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {controller-revision-hash: a}, ownerReferences: [{kind: StatefulSet, name: web}]}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-02T00:00:20Z"}]}}
---
at: 1m
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {controller-revision-hash: a}, ownerReferences: [{kind: StatefulSet, name: web}]}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:01:00Z"}], containerStatuses: [{name: app, ready: true, restartCount: 1, state: {running: {startedAt: "2026-01-01T00:01:00Z"}}, lastState: {terminated: {exitCode: 0, reason: Completed, startedAt: "2025-12-31T00:00:00Z", finishedAt: "2026-01-01T00:00:59Z"}}}]}}
---
at: 1m40s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {controller-revision-hash: a}, ownerReferences: [{kind: StatefulSet, name: web}]}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:01:40Z"}], containerStatuses: [{name: app, ready: true, restartCount: 2, state: {running: {startedAt: "2026-01-01T00:01:40Z"}}, lastState: {terminated: {exitCode: 0, reason: Completed, startedAt: "2026-01-01T00:01:00Z", finishedAt: "2026-01-01T00:01:39Z"}}}]}}
---
at: 2m20s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {controller-revision-hash: a}, ownerReferences: [{kind: StatefulSet, name: web}]}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:02:20Z"}], containerStatuses: [{name: app, ready: true, restartCount: 3, state: {running: {startedAt: "2026-01-01T00:02:20Z"}}, lastState: {terminated: {exitCode: 0, reason: Completed, startedAt: "2026-01-01T00:01:40Z", finishedAt: "2026-01-01T00:02:19Z"}}}]}}
---
at: 3m
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {controller-revision-hash: a}, ownerReferences: [{kind: StatefulSet, name: web}]}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:03:00Z"}], containerStatuses: [{name: app, ready: true, restartCount: 4, state: {running: {startedAt: "2026-01-01T00:03:00Z"}}, lastState: {terminated: {exitCode: 0, reason: Completed, startedAt: "2026-01-01T00:02:20Z", finishedAt: "2026-01-01T00:02:59Z"}}}]}}
---
at: 3m40s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {controller-revision-hash: a}, ownerReferences: [{kind: StatefulSet, name: web}]}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:03:40Z"}], containerStatuses: [{name: app, ready: true, restartCount: 5, state: {running: {startedAt: "2026-01-01T00:03:40Z"}}}]}}
---
at: 4m20s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {controller-revision-hash: a}, ownerReferences: [{kind: StatefulSet, name: web}]}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:04:20Z"}], containerStatuses: [{name: app, ready: true, restartCount: 6, state: {running: {startedAt: "2026-01-01T00:04:20Z"}}, lastState: {terminated: {exitCode: 0, reason: Completed, startedAt: "2026-01-01T00:03:40Z", finishedAt: "2026-01-01T00:04:19Z"}}}]}}
---
at: 5m
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {controller-revision-hash: a}, ownerReferences: [{kind: StatefulSet, name: web}]}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:05:00Z"}], containerStatuses: [{name: app, ready: true, restartCount: 7, state: {running: {startedAt: "2026-01-01T00:05:00Z"}}, lastState: {terminated: {exitCode: 0, reason: Completed, startedAt: "2026-01-01T00:04:20Z", finishedAt: "2026-01-01T00:04:59Z"}}}]}}
---
at: 5m40s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {controller-revision-hash: a}, ownerReferences: [{kind: StatefulSet, name: web}]}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:05:40Z"}], containerStatuses: [{name: app, ready: true, restartCount: 8, state: {running: {startedAt: "2026-01-01T00:05:40Z"}}, lastState: {terminated: {exitCode: 0, reason: Completed, startedAt: "2026-01-01T00:05:00Z", finishedAt: "2026-01-01T00:05:39Z"}}}]}}
---
at: 6m10s
expect: {kind: StatefulSet, namespace: shop, name: web, state: Degraded}
---
at: 6m20s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {controller-revision-hash: a}, ownerReferences: [{kind: StatefulSet, name: web}]}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:06:20Z"}], containerStatuses: [{name: app, ready: true, restartCount: 9, state: {running: {startedAt: "2026-01-01T00:06:20Z"}}, lastState: {terminated: {exitCode: 0, reason: Completed, startedAt: "2026-01-01T00:05:40Z", finishedAt: "2026-01-01T00:06:19Z"}}}]}}
---
at: 6m25s
restart: {}
---
at: 6m50s
expect: {kind: StatefulSet, namespace: shop, name: web, state: Degraded}
---
at: 7m
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {controller-revision-hash: a}, ownerReferences: [{kind: StatefulSet, name: web}]}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:07:00Z"}], containerStatuses: [{name: app, ready: true, restartCount: 10, state: {running: {startedAt: "2026-01-01T00:07:00Z"}}, lastState: {terminated: {exitCode: 0, reason: Completed, startedAt: "2026-01-01T00:06:20Z", finishedAt: "2026-01-01T00:06:59Z"}}}]}}
---
at: 7m30s
expect: {kind: StatefulSet, namespace: shop, name: web, state: Degraded}
---
at: 7m40s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {controller-revision-hash: a}, ownerReferences: [{kind: StatefulSet, name: web}]}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:07:40Z"}], containerStatuses: [{name: app, ready: true, restartCount: 11, state: {running: {startedAt: "2026-01-01T00:07:40Z"}}, lastState: {terminated: {exitCode: 0, reason: Completed, startedAt: "2026-01-01T00:07:00Z", finishedAt: "2026-01-01T00:07:39Z"}}}]}}
---
at: 8m10s
expect: {kind: StatefulSet, namespace: shop, name: web, state: Degraded}
---
at: 8m20s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {controller-revision-hash: a}, ownerReferences: [{kind: StatefulSet, name: web}]}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:08:20Z"}], containerStatuses: [{name: app, ready: true, restartCount: 12, state: {running: {startedAt: "2026-01-01T00:08:20Z"}}, lastState: {terminated: {exitCode: 0, reason: Completed, startedAt: "2026-01-01T00:07:40Z", finishedAt: "2026-01-01T00:08:19Z"}}}]}}
---
at: 8m25s
restart: {}
---
at: 8m50s
expect: {kind: StatefulSet, namespace: shop, name: web, state: Degraded}
---
at: 9m
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {controller-revision-hash: a}, ownerReferences: [{kind: StatefulSet, name: web}]}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:09:00Z"}], containerStatuses: [{name: app, ready: true, restartCount: 13, state: {running: {startedAt: "2026-01-01T00:09:00Z"}}, lastState: {terminated: {exitCode: 0, reason: Completed, startedAt: "2026-01-01T00:08:20Z", finishedAt: "2026-01-01T00:08:59Z"}}}]}}
---
at: 9m30s
expect: {kind: StatefulSet, namespace: shop, name: web, state: Degraded}
---
at: 9m40s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {controller-revision-hash: a}, ownerReferences: [{kind: StatefulSet, name: web}]}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:09:40Z"}], containerStatuses: [{name: app, ready: true, restartCount: 14, state: {running: {startedAt: "2026-01-01T00:09:40Z"}}, lastState: {terminated: {exitCode: 0, reason: Completed, startedAt: "2026-01-01T00:09:00Z", finishedAt: "2026-01-01T00:09:39Z"}}}]}}
---
at: 10m10s
expect: {kind: StatefulSet, namespace: shop, name: web, state: Degraded}
---
at: 10m20s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {controller-revision-hash: a}, ownerReferences: [{kind: StatefulSet, name: web}]}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:10:20Z"}], containerStatuses: [{name: app, ready: true, restartCount: 15, state: {running: {startedAt: "2026-01-01T00:10:20Z"}}, lastState: {terminated: {exitCode: 0, reason: Completed, startedAt: "2026-01-01T00:09:40Z", finishedAt: "2026-01-01T00:10:19Z"}}}]}}
---
at: 10m50s
expect: {kind: StatefulSet, namespace: shop, name: web, state: Degraded}
---
at: 25m
expect: {kind: StatefulSet, namespace: shop, name: web, state: Healthy}
