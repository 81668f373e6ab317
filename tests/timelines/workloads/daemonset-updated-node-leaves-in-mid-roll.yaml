# The node that leaves takes no old pod with it, so the next old pod to go is a real step.
at: 0m
apply:
  apiVersion: apps/v1
  kind: ControllerRevision
  metadata: {name: agent-b, namespace: shop, labels: {controller-revision-hash: b}, ownerReferences: [{kind: DaemonSet, name: agent}]}
  revision: 2
---
at: 0m
apply:
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: agent, namespace: shop, generation: 2, creationTimestamp: "2025-12-31T00:00:00Z"}
  status: {observedGeneration: 2, desiredNumberScheduled: 4, currentNumberScheduled: 4, updatedNumberScheduled: 2, numberAvailable: 3}
---
at: 0m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: agent-b1, namespace: shop, creationTimestamp: "2025-12-31T00:00:00Z", labels: {controller-revision-hash: b}, ownerReferences: [{kind: DaemonSet, name: agent}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T00:00:00Z"}]}
---
at: 0m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: agent-b2, namespace: shop, creationTimestamp: "2026-01-01T00:00:00Z", labels: {controller-revision-hash: b}, ownerReferences: [{kind: DaemonSet, name: agent}]}
  spec: {nodeName: node-2}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:00:00Z"}]}
---
at: 0m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: agent-a3, namespace: shop, creationTimestamp: "2025-12-31T00:00:00Z", labels: {controller-revision-hash: a}, ownerReferences: [{kind: DaemonSet, name: agent}]}
  spec: {nodeName: node-3}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T00:00:00Z"}]}
---
at: 0m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: agent-a4, namespace: shop, creationTimestamp: "2025-12-31T00:00:00Z", labels: {controller-revision-hash: a}, ownerReferences: [{kind: DaemonSet, name: agent}]}
  spec: {nodeName: node-4}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T00:00:00Z"}]}
---
at: 1m
delete: {apiVersion: v1, kind: Pod, metadata: {name: agent-b1, namespace: shop}}
---
at: 1m
apply:
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: agent, namespace: shop, generation: 2, creationTimestamp: "2025-12-31T00:00:00Z"}
  status: {observedGeneration: 2, desiredNumberScheduled: 3, currentNumberScheduled: 3, updatedNumberScheduled: 1, numberAvailable: 2}
---
at: 9m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: agent-b2, namespace: shop, creationTimestamp: "2026-01-01T00:00:00Z", labels: {controller-revision-hash: b}, ownerReferences: [{kind: DaemonSet, name: agent}]}
  spec: {nodeName: node-2}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:09:00Z"}]}
---
at: 9m
delete: {apiVersion: v1, kind: Pod, metadata: {name: agent-a3, namespace: shop}}
---
at: 9m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: agent-b3, namespace: shop, creationTimestamp: "2026-01-01T00:09:00Z", labels: {controller-revision-hash: b}, ownerReferences: [{kind: DaemonSet, name: agent}]}
  spec: {nodeName: node-3}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:09:00Z"}]}
---
at: 9m
apply:
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: agent, namespace: shop, generation: 2, creationTimestamp: "2025-12-31T00:00:00Z"}
  status: {observedGeneration: 2, desiredNumberScheduled: 3, currentNumberScheduled: 3, updatedNumberScheduled: 2, numberAvailable: 2}
---
at: 23m59s
expect: {kind: DaemonSet, namespace: shop, name: agent, state: Progressing}
---
at: 24m
expect: {kind: DaemonSet, namespace: shop, name: agent, state: Degraded, onlyCulprits: [agent-b3]}
