# A new pod crashes twice while its database is away. Its third run needs five minutes to get ready, and never crashes.
at: 0s
apply: {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web, generation: 1, creationTimestamp: "2025-12-02T00:00:00Z"}, spec: {replicas: 2}, status: {observedGeneration: 1, replicas: 2, updatedReplicas: 2, availableReplicas: 2}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-a-0, creationTimestamp: "2025-12-02T00:00:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-02T00:00:20Z"}]}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-a-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-02T00:00:20Z"}]}}
---
at: 1m
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-a-1, creationTimestamp: "2026-01-01T00:01:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:01:00Z"}], containerStatuses: [{name: app, ready: false, restartCount: 0, state: {running: {startedAt: "2026-01-01T00:01:02Z"}}}]}}
---
at: 1m6s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-a-1, creationTimestamp: "2026-01-01T00:01:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:01:00Z"}], containerStatuses: [{name: app, ready: false, restartCount: 1, state: {running: {startedAt: "2026-01-01T00:01:06Z"}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: "2026-01-01T00:01:02Z", finishedAt: "2026-01-01T00:01:05Z"}}}]}}
---
at: 1m10s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-a-1, creationTimestamp: "2026-01-01T00:01:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:01:00Z"}], containerStatuses: [{name: app, ready: false, restartCount: 1, state: {waiting: {reason: CrashLoopBackOff, message: "back-off 10s restarting failed container"}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: "2026-01-01T00:01:06Z", finishedAt: "2026-01-01T00:01:09Z"}}}]}}
---
at: 1m22s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-a-1, creationTimestamp: "2026-01-01T00:01:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:01:00Z"}], containerStatuses: [{name: app, ready: false, restartCount: 2, state: {running: {startedAt: "2026-01-01T00:01:22Z"}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: "2026-01-01T00:01:06Z", finishedAt: "2026-01-01T00:01:09Z"}}}]}}
---
at: 3m1s
expect: {kind: Deployment, namespace: shop, name: web, state: Progressing}
---
at: 6m10s
expect: {kind: Deployment, namespace: shop, name: web, state: Progressing, overdue: false}
---
at: 6m20s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-a-1, creationTimestamp: "2026-01-01T00:01:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:06:20Z"}], containerStatuses: [{name: app, ready: true, restartCount: 2, state: {running: {startedAt: "2026-01-01T00:01:22Z"}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: "2026-01-01T00:01:06Z", finishedAt: "2026-01-01T00:01:09Z"}}}]}}
---
at: 6m20s
expect: {kind: Deployment, namespace: shop, name: web, state: Healthy}
