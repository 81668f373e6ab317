# Each reboot of the node runs the init container again, and raises its restart count. Runs that succeeded are no crashes.
at: 0s
apply: {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web, generation: 1, creationTimestamp: "2025-12-02T00:00:00Z"}, spec: {replicas: 2}, status: {observedGeneration: 1, replicas: 2, updatedReplicas: 2, availableReplicas: 2}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-a-0, creationTimestamp: "2025-12-02T00:00:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-02T00:00:20Z"}]}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-a-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-02T00:00:20Z"}]}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-a-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T00:06:40Z"}], initContainerStatuses: [{name: warm, ready: true, restartCount: 2, state: {terminated: {exitCode: 0, reason: Completed, startedAt: "2025-12-31T00:00:00Z", finishedAt: "2025-12-31T00:03:20Z"}}}], containerStatuses: [{name: app, ready: true, restartCount: 2, state: {running: {startedAt: "2025-12-31T00:06:40Z"}}, lastState: {terminated: {exitCode: 255, reason: Unknown, startedAt: "2025-12-29T16:26:40Z", finishedAt: "2025-12-30T23:58:20Z"}}}]}}
---
at: 1m12s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-a-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}, spec: {nodeName: node-1}, status: {phase: Pending, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:01:05Z"}, {type: PodScheduled, status: "True", lastTransitionTime: "2025-12-02T00:00:00Z"}, {type: PodReadyToStartContainers, status: "True", lastTransitionTime: "2026-01-01T00:01:10Z"}], initContainerStatuses: [{name: warm, ready: false, restartCount: 3, state: {running: {startedAt: "2026-01-01T00:01:12Z"}}, lastState: {terminated: {exitCode: 0, reason: Completed, startedAt: "2025-12-31T00:00:00Z", finishedAt: "2025-12-31T00:03:20Z"}}}], containerStatuses: [{name: app, ready: false, restartCount: 2, state: {waiting: {reason: PodInitializing}}, lastState: {terminated: {exitCode: 255, reason: Unknown, startedAt: "2025-12-31T00:06:40Z", finishedAt: "2026-01-01T00:01:00Z"}}}]}}
---
at: 4m20s
expect: {kind: Deployment, namespace: shop, name: web, state: Progressing, overdue: false}
---
at: 4m40s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-a-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:04:40Z"}, {type: PodScheduled, status: "True", lastTransitionTime: "2025-12-02T00:00:00Z"}, {type: PodReadyToStartContainers, status: "True", lastTransitionTime: "2026-01-01T00:01:10Z"}], initContainerStatuses: [{name: warm, ready: true, restartCount: 3, state: {terminated: {exitCode: 0, reason: Completed, startedAt: "2026-01-01T00:01:12Z", finishedAt: "2026-01-01T00:04:32Z"}}}], containerStatuses: [{name: app, ready: true, restartCount: 3, state: {running: {startedAt: "2026-01-01T00:04:34Z"}}, lastState: {terminated: {exitCode: 255, reason: Unknown, startedAt: "2025-12-31T00:06:40Z", finishedAt: "2026-01-01T00:01:00Z"}}}]}}
---
at: 4m40s
expect: {kind: Deployment, namespace: shop, name: web, state: Healthy}
