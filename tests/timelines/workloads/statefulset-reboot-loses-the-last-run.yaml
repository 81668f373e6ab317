# After a reboot the kubelet has lost the last run of a container that restarted long ago. It takes four minutes to get ready.
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {namespace: shop, name: web, generation: 1, creationTimestamp: "2025-12-02T00:00:00Z"}, spec: {replicas: 2}, status: {observedGeneration: 1, replicas: 2, updatedReplicas: 2, availableReplicas: 2, currentRevision: a, updateRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-0, creationTimestamp: "2025-12-02T00:00:00Z", labels: {controller-revision-hash: a}, ownerReferences: [{kind: StatefulSet, name: web}]}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-02T00:00:20Z"}]}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {controller-revision-hash: a}, ownerReferences: [{kind: StatefulSet, name: web}]}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-02T00:00:20Z"}]}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {controller-revision-hash: a}, ownerReferences: [{kind: StatefulSet, name: web}]}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T00:06:40Z"}], containerStatuses: [{name: app, ready: true, restartCount: 4, state: {running: {startedAt: "2025-12-31T00:00:00Z"}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: "2025-12-29T16:26:40Z", finishedAt: "2025-12-30T23:59:59Z"}}}]}}
---
at: 1m12s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {controller-revision-hash: a}, ownerReferences: [{kind: StatefulSet, name: web}]}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:01:05Z"}, {type: PodScheduled, status: "True", lastTransitionTime: "2025-12-02T00:00:00Z"}, {type: PodReadyToStartContainers, status: "True", lastTransitionTime: "2026-01-01T00:01:10Z"}], containerStatuses: [{name: app, ready: false, restartCount: 5, state: {running: {startedAt: "2026-01-01T00:01:12Z"}}, lastState: {terminated: {exitCode: 137, reason: ContainerStatusUnknown}}}]}}
---
at: 1m40s
expect: {kind: StatefulSet, namespace: shop, name: web, state: Progressing, reasons: [WorkloadPodsUnavailable]}
---
at: 5m
expect: {kind: StatefulSet, namespace: shop, name: web, state: Progressing}
---
at: 5m12s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-1, creationTimestamp: "2025-12-02T00:00:00Z", labels: {controller-revision-hash: a}, ownerReferences: [{kind: StatefulSet, name: web}]}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:05:12Z"}, {type: PodScheduled, status: "True", lastTransitionTime: "2025-12-02T00:00:00Z"}, {type: PodReadyToStartContainers, status: "True", lastTransitionTime: "2026-01-01T00:01:10Z"}], containerStatuses: [{name: app, ready: true, restartCount: 5, state: {running: {startedAt: "2026-01-01T00:01:12Z"}}, lastState: {terminated: {exitCode: 137, reason: ContainerStatusUnknown}}}]}}
---
at: 5m12s
expect: {kind: StatefulSet, namespace: shop, name: web, state: Healthy}
