# It tolerates every taint, so a dead node stays in its count. That is the node's alert.
at: 0s
apply:
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: agent, namespace: shop, generation: 1, creationTimestamp: "2025-12-31T00:00:00Z"}
  spec: {updateStrategy: {type: OnDelete}}
  status: {observedGeneration: 1, desiredNumberScheduled: 2, currentNumberScheduled: 2, updatedNumberScheduled: 2, numberAvailable: 2}
---
at: 0s
apply:
  apiVersion: apps/v1
  kind: ControllerRevision
  metadata: {name: agent-a, namespace: shop, labels: {controller-revision-hash: a}, ownerReferences: [{kind: DaemonSet, name: agent}]}
  revision: 1
---
at: 0s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: agent-1, namespace: shop, creationTimestamp: "2025-12-31T00:00:00Z", labels: {controller-revision-hash: a}, ownerReferences: [{kind: DaemonSet, name: agent}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T01:00:00Z"}]}
---
at: 0s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: agent-2, namespace: shop, creationTimestamp: "2025-12-31T00:00:00Z", labels: {controller-revision-hash: a}, ownerReferences: [{kind: DaemonSet, name: agent}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T01:00:00Z"}]}
---
at: 1m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: agent-2, namespace: shop, creationTimestamp: "2025-12-31T00:00:00Z", labels: {controller-revision-hash: a}, ownerReferences: [{kind: DaemonSet, name: agent}]}
  spec: {nodeName: node-2}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:01:00Z"}, {type: ContainersReady, status: "True"}]}
---
at: 1m
apply:
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: agent, namespace: shop, generation: 1, creationTimestamp: "2025-12-31T00:00:00Z"}
  spec: {updateStrategy: {type: OnDelete}}
  status: {observedGeneration: 1, desiredNumberScheduled: 2, currentNumberScheduled: 2, updatedNumberScheduled: 2, numberAvailable: 1}
---
at: 19m
expect: {kind: DaemonSet, namespace: shop, name: agent, state: Healthy, facts: {headway_workload_pods_desired: 1}}
---
at: 20m
apply:
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: agent, namespace: shop, generation: 2, creationTimestamp: "2025-12-31T00:00:00Z"}
  spec: {updateStrategy: {type: OnDelete}}
  status: {observedGeneration: 2, desiredNumberScheduled: 2, currentNumberScheduled: 2, updatedNumberScheduled: 0, numberAvailable: 1}
---
at: 20m
apply:
  apiVersion: apps/v1
  kind: ControllerRevision
  metadata: {name: agent-b, namespace: shop, labels: {controller-revision-hash: b}, ownerReferences: [{kind: DaemonSet, name: agent}]}
  revision: 2
---
at: 40m
expect: {kind: DaemonSet, namespace: shop, name: agent, state: Suspended, reasons: [WorkloadAwaitingPodDeletion]}
---
at: 41m
delete: {apiVersion: v1, kind: Pod, metadata: {name: agent-1, namespace: shop}}
---
at: 41m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: agent-3, namespace: shop, creationTimestamp: "2026-01-01T00:41:00Z", labels: {controller-revision-hash: b}, ownerReferences: [{kind: DaemonSet, name: agent}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:41:00Z"}]}
---
at: 41m
apply:
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: agent, namespace: shop, generation: 2, creationTimestamp: "2025-12-31T00:00:00Z"}
  spec: {updateStrategy: {type: OnDelete}}
  status: {observedGeneration: 2, desiredNumberScheduled: 2, currentNumberScheduled: 2, updatedNumberScheduled: 1, numberAvailable: 1}
---
at: 60m
expect: {kind: DaemonSet, namespace: shop, name: agent, state: Healthy}
