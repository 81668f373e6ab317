# A native sidecar exits with code 0 after each start.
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
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {controller-revision-hash: a}, ownerReferences: [{kind: StatefulSet, name: web}]}, spec: {nodeName: node-1, initContainers: [{name: proxy, restartPolicy: Always}]}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:01:00Z"}], initContainerStatuses: [{name: proxy, ready: true, restartCount: 1, state: {running: {startedAt: "2026-01-01T00:01:00Z"}}, lastState: {terminated: {exitCode: 0, reason: Completed, startedAt: "2025-12-02T00:00:00Z", finishedAt: "2026-01-01T00:00:59Z"}}}], containerStatuses: [{name: app, ready: true, restartCount: 0, state: {running: {startedAt: "2025-12-02T00:00:00Z"}}}]}}
---
at: 1m5s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {controller-revision-hash: a}, ownerReferences: [{kind: StatefulSet, name: web}]}, spec: {nodeName: node-1, initContainers: [{name: proxy, restartPolicy: Always}]}, status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:01:05Z"}], initContainerStatuses: [{name: proxy, ready: false, restartCount: 1, state: {waiting: {reason: CrashLoopBackOff, message: "back-off 10s restarting failed container"}}, lastState: {terminated: {exitCode: 0, reason: Completed, startedAt: "2026-01-01T00:01:00Z", finishedAt: "2026-01-01T00:01:05Z"}}}], containerStatuses: [{name: app, ready: true, restartCount: 0, state: {running: {startedAt: "2025-12-02T00:00:00Z"}}}]}}
---
at: 1m15s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {controller-revision-hash: a}, ownerReferences: [{kind: StatefulSet, name: web}]}, spec: {nodeName: node-1, initContainers: [{name: proxy, restartPolicy: Always}]}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:01:15Z"}], initContainerStatuses: [{name: proxy, ready: true, restartCount: 2, state: {running: {startedAt: "2026-01-01T00:01:15Z"}}, lastState: {terminated: {exitCode: 0, reason: Completed, startedAt: "2026-01-01T00:01:00Z", finishedAt: "2026-01-01T00:01:05Z"}}}], containerStatuses: [{name: app, ready: true, restartCount: 0, state: {running: {startedAt: "2025-12-02T00:00:00Z"}}}]}}
---
at: 1m20s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {controller-revision-hash: a}, ownerReferences: [{kind: StatefulSet, name: web}]}, spec: {nodeName: node-1, initContainers: [{name: proxy, restartPolicy: Always}]}, status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:01:20Z"}], initContainerStatuses: [{name: proxy, ready: false, restartCount: 2, state: {waiting: {reason: CrashLoopBackOff, message: "back-off 20s restarting failed container"}}, lastState: {terminated: {exitCode: 0, reason: Completed, startedAt: "2026-01-01T00:01:15Z", finishedAt: "2026-01-01T00:01:20Z"}}}], containerStatuses: [{name: app, ready: true, restartCount: 0, state: {running: {startedAt: "2025-12-02T00:00:00Z"}}}]}}
---
at: 1m40s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {controller-revision-hash: a}, ownerReferences: [{kind: StatefulSet, name: web}]}, spec: {nodeName: node-1, initContainers: [{name: proxy, restartPolicy: Always}]}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:01:40Z"}], initContainerStatuses: [{name: proxy, ready: true, restartCount: 3, state: {running: {startedAt: "2026-01-01T00:01:40Z"}}, lastState: {terminated: {exitCode: 0, reason: Completed, startedAt: "2026-01-01T00:01:15Z", finishedAt: "2026-01-01T00:01:20Z"}}}], containerStatuses: [{name: app, ready: true, restartCount: 0, state: {running: {startedAt: "2025-12-02T00:00:00Z"}}}]}}
---
at: 1m45s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {controller-revision-hash: a}, ownerReferences: [{kind: StatefulSet, name: web}]}, spec: {nodeName: node-1, initContainers: [{name: proxy, restartPolicy: Always}]}, status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:01:45Z"}], initContainerStatuses: [{name: proxy, ready: false, restartCount: 3, state: {waiting: {reason: CrashLoopBackOff, message: "back-off 40s restarting failed container"}}, lastState: {terminated: {exitCode: 0, reason: Completed, startedAt: "2026-01-01T00:01:40Z", finishedAt: "2026-01-01T00:01:45Z"}}}], containerStatuses: [{name: app, ready: true, restartCount: 0, state: {running: {startedAt: "2025-12-02T00:00:00Z"}}}]}}
---
at: 2m25s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {controller-revision-hash: a}, ownerReferences: [{kind: StatefulSet, name: web}]}, spec: {nodeName: node-1, initContainers: [{name: proxy, restartPolicy: Always}]}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:02:25Z"}], initContainerStatuses: [{name: proxy, ready: true, restartCount: 4, state: {running: {startedAt: "2026-01-01T00:02:25Z"}}, lastState: {terminated: {exitCode: 0, reason: Completed, startedAt: "2026-01-01T00:01:40Z", finishedAt: "2026-01-01T00:01:45Z"}}}], containerStatuses: [{name: app, ready: true, restartCount: 0, state: {running: {startedAt: "2025-12-02T00:00:00Z"}}}]}}
---
at: 2m30s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {controller-revision-hash: a}, ownerReferences: [{kind: StatefulSet, name: web}]}, spec: {nodeName: node-1, initContainers: [{name: proxy, restartPolicy: Always}]}, status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:02:30Z"}], initContainerStatuses: [{name: proxy, ready: false, restartCount: 4, state: {waiting: {reason: CrashLoopBackOff, message: "back-off 80s restarting failed container"}}, lastState: {terminated: {exitCode: 0, reason: Completed, startedAt: "2026-01-01T00:02:25Z", finishedAt: "2026-01-01T00:02:30Z"}}}], containerStatuses: [{name: app, ready: true, restartCount: 0, state: {running: {startedAt: "2025-12-02T00:00:00Z"}}}]}}
---
at: 3m50s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {controller-revision-hash: a}, ownerReferences: [{kind: StatefulSet, name: web}]}, spec: {nodeName: node-1, initContainers: [{name: proxy, restartPolicy: Always}]}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:03:50Z"}], initContainerStatuses: [{name: proxy, ready: true, restartCount: 5, state: {running: {startedAt: "2026-01-01T00:03:50Z"}}, lastState: {terminated: {exitCode: 0, reason: Completed, startedAt: "2026-01-01T00:02:25Z", finishedAt: "2026-01-01T00:02:30Z"}}}], containerStatuses: [{name: app, ready: true, restartCount: 0, state: {running: {startedAt: "2025-12-02T00:00:00Z"}}}]}}
---
at: 3m51s
expect: {kind: StatefulSet, namespace: shop, name: web, state: Degraded, message: "sidecar container proxy"}
---
at: 3m55s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {controller-revision-hash: a}, ownerReferences: [{kind: StatefulSet, name: web}]}, spec: {nodeName: node-1, initContainers: [{name: proxy, restartPolicy: Always}]}, status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:03:55Z"}], initContainerStatuses: [{name: proxy, ready: false, restartCount: 5, state: {waiting: {reason: CrashLoopBackOff, message: "back-off 160s restarting failed container"}}, lastState: {terminated: {exitCode: 0, reason: Completed, startedAt: "2026-01-01T00:03:50Z", finishedAt: "2026-01-01T00:03:55Z"}}}], containerStatuses: [{name: app, ready: true, restartCount: 0, state: {running: {startedAt: "2025-12-02T00:00:00Z"}}}]}}
---
at: 6m35s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {controller-revision-hash: a}, ownerReferences: [{kind: StatefulSet, name: web}]}, spec: {nodeName: node-1, initContainers: [{name: proxy, restartPolicy: Always}]}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:06:35Z"}], initContainerStatuses: [{name: proxy, ready: true, restartCount: 6, state: {running: {startedAt: "2026-01-01T00:06:35Z"}}, lastState: {terminated: {exitCode: 0, reason: Completed, startedAt: "2026-01-01T00:03:50Z", finishedAt: "2026-01-01T00:03:55Z"}}}], containerStatuses: [{name: app, ready: true, restartCount: 0, state: {running: {startedAt: "2025-12-02T00:00:00Z"}}}]}}
---
at: 6m36s
expect: {kind: StatefulSet, namespace: shop, name: web, state: Degraded, message: "sidecar container proxy"}
---
at: 6m40s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {controller-revision-hash: a}, ownerReferences: [{kind: StatefulSet, name: web}]}, spec: {nodeName: node-1, initContainers: [{name: proxy, restartPolicy: Always}]}, status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:06:40Z"}], initContainerStatuses: [{name: proxy, ready: false, restartCount: 6, state: {waiting: {reason: CrashLoopBackOff, message: "back-off 300s restarting failed container"}}, lastState: {terminated: {exitCode: 0, reason: Completed, startedAt: "2026-01-01T00:06:35Z", finishedAt: "2026-01-01T00:06:40Z"}}}], containerStatuses: [{name: app, ready: true, restartCount: 0, state: {running: {startedAt: "2025-12-02T00:00:00Z"}}}]}}
---
at: 8m20s
restart: {}
---
at: 11m40s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {controller-revision-hash: a}, ownerReferences: [{kind: StatefulSet, name: web}]}, spec: {nodeName: node-1, initContainers: [{name: proxy, restartPolicy: Always}]}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:11:40Z"}], initContainerStatuses: [{name: proxy, ready: true, restartCount: 7, state: {running: {startedAt: "2026-01-01T00:11:40Z"}}, lastState: {terminated: {exitCode: 0, reason: Completed, startedAt: "2026-01-01T00:06:35Z", finishedAt: "2026-01-01T00:06:40Z"}}}], containerStatuses: [{name: app, ready: true, restartCount: 0, state: {running: {startedAt: "2025-12-02T00:00:00Z"}}}]}}
---
at: 11m41s
expect: {kind: StatefulSet, namespace: shop, name: web, state: Degraded, message: "sidecar container proxy"}
---
at: 11m45s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {controller-revision-hash: a}, ownerReferences: [{kind: StatefulSet, name: web}]}, spec: {nodeName: node-1, initContainers: [{name: proxy, restartPolicy: Always}]}, status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:11:45Z"}], initContainerStatuses: [{name: proxy, ready: false, restartCount: 7, state: {waiting: {reason: CrashLoopBackOff, message: "back-off 300s restarting failed container"}}, lastState: {terminated: {exitCode: 0, reason: Completed, startedAt: "2026-01-01T00:11:40Z", finishedAt: "2026-01-01T00:11:45Z"}}}], containerStatuses: [{name: app, ready: true, restartCount: 0, state: {running: {startedAt: "2025-12-02T00:00:00Z"}}}]}}
---
at: 16m40s
expect: {kind: StatefulSet, namespace: shop, name: web, state: Degraded, message: "sidecar container proxy"}
