# Nodes that are dead, not ready or without a network, and the pods that move off them.
at: 0s
apply: {apiVersion: v1, kind: Node, metadata: {name: node-1}, status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-01-01T00:00:00Z'}]}}
---
at: 0s
apply: {apiVersion: v1, kind: Node, metadata: {name: dead}, status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-01-01T00:00:00Z'}]}}
---
at: 0s
apply: {apiVersion: v1, kind: Node, metadata: {name: sick}, status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-01-01T00:00:00Z'}]}}
---
at: 0s
apply: {apiVersion: v1, kind: Node, metadata: {name: deleted}, status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-01-01T00:00:00Z'}]}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: stays, namespace: shop, uid: stays, generation: 1, creationTimestamp: '2025-12-31T00:00:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: stays-0, namespace: shop, uid: stays-0, creationTimestamp: '2025-12-31T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: stays}]}, spec: {nodeName: dead}, status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2025-12-31T00:00:00Z'}]}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: moves, namespace: shop, uid: moves, generation: 1, creationTimestamp: '2025-12-31T00:00:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: moves-0, namespace: shop, uid: moves-0, creationTimestamp: '2025-12-31T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: moves}]}, spec: {nodeName: dead}, status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2025-12-31T00:00:00Z'}]}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: looks-ready, namespace: shop, uid: looks-ready, generation: 1, creationTimestamp: '2025-12-31T00:00:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: looks-ready-0, namespace: shop, uid: looks-ready-0, creationTimestamp: '2025-12-31T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: looks-ready}]}, spec: {nodeName: sick}, status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2025-12-31T00:00:00Z'}]}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: orphan, namespace: shop, uid: orphan, generation: 1, creationTimestamp: '2025-12-31T00:00:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: orphan-0, namespace: shop, uid: orphan-0, creationTimestamp: '2025-12-31T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: orphan}]}, spec: {nodeName: deleted}, status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2025-12-31T00:00:00Z'}]}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: network, namespace: shop, uid: network, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: network-0, namespace: shop, uid: network-0, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: network}]}, spec: {nodeName: node-1}, status: {phase: Pending}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: runtime-class, namespace: shop, uid: runtime-class, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: runtime-class-0, namespace: shop, uid: runtime-class-0, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: runtime-class}]}, spec: {nodeName: node-1}, status: {phase: Pending}}
---
at: 1s
apply: {apiVersion: v1, kind: Event, metadata: {name: event-1, namespace: shop}, type: Warning, reason: FailedCreatePodSandBox, involvedObject: {kind: Pod, name: network-0, uid: network-0}, lastTimestamp: '2026-01-01T00:00:01Z', message: 'Failed to create pod sandbox: failed to setup network for sandbox "6ec8": plugin type="calico" failed (add)'}
---
at: 1s
apply: {apiVersion: v1, kind: Event, metadata: {name: event-2, namespace: shop}, type: Warning, reason: FailedCreatePodSandBox, involvedObject: {kind: Pod, name: runtime-class-0, uid: runtime-class-0}, lastTimestamp: '2026-01-01T00:00:01Z', message: 'Failed to create pod sandbox: no runtime for "gvisor" is configured'}
---
at: 1m
apply: {apiVersion: v1, kind: Node, metadata: {name: dead, labels: {disk: ssd}}, status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: '2026-01-01T00:01:00Z'}]}}
---
at: 1m
apply: {apiVersion: v1, kind: Node, metadata: {name: sick}, status: {conditions: [{type: Ready, status: 'False', message: 'container runtime is down', lastTransitionTime: '2026-01-01T00:01:00Z'}]}}
---
at: 1m
apply: {apiVersion: v1, kind: Node, metadata: {name: deleted}, status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: '2026-01-01T00:01:00Z'}]}}
---
at: 1m
apply: {apiVersion: v1, kind: Pod, metadata: {name: stays-0, namespace: shop, uid: stays-0, creationTimestamp: '2025-12-31T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: stays}]}, spec: {nodeName: dead}, status: {phase: Running, conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-01-01T00:01:00Z'}, {type: ContainersReady, status: 'True'}]}}
---
at: 1m
apply: {apiVersion: v1, kind: Pod, metadata: {name: moves-0, namespace: shop, uid: moves-0, creationTimestamp: '2025-12-31T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: moves}]}, spec: {nodeName: dead}, status: {phase: Running, conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-01-01T00:01:00Z'}, {type: ContainersReady, status: 'True'}]}}
---
at: 1m
apply: {apiVersion: v1, kind: Pod, metadata: {name: orphan-0, namespace: shop, uid: orphan-0, creationTimestamp: '2025-12-31T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: orphan}]}, spec: {nodeName: deleted}, status: {phase: Running, conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-01-01T00:01:00Z'}, {type: ContainersReady, status: 'True'}]}}
---
at: 2m
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: selects, namespace: shop, uid: selects, generation: 1, creationTimestamp: '2026-01-01T00:02:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 2m
apply: {apiVersion: v1, kind: Pod, metadata: {name: selects-0, namespace: shop, uid: selects-0, creationTimestamp: '2026-01-01T00:02:00Z', ownerReferences: [{kind: StatefulSet, name: selects}]}, spec: {nodeSelector: {disk: ssd}}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: '0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) didn''t match Pod''s node affinity/selector.'}]}}
---
at: 2m
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: typo, namespace: shop, uid: typo, generation: 1, creationTimestamp: '2026-01-01T00:02:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 2m
apply: {apiVersion: v1, kind: Pod, metadata: {name: typo-0, namespace: shop, uid: typo-0, creationTimestamp: '2026-01-01T00:02:00Z', ownerReferences: [{kind: StatefulSet, name: typo}]}, spec: {nodeSelector: {disk: sdd}}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: '0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) didn''t match Pod''s node affinity/selector.'}]}}
---
at: 2m
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: bystander, namespace: shop, uid: bystander, generation: 1, creationTimestamp: '2026-01-01T00:02:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 2m
apply: {apiVersion: v1, kind: Pod, metadata: {name: bystander-0, namespace: shop, uid: bystander-0, creationTimestamp: '2026-01-01T00:02:00Z', ownerReferences: [{kind: StatefulSet, name: bystander}]}, spec: {}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: '0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 Insufficient cpu.'}]}}
---
at: 3m
expect: {kind: StatefulSet, namespace: shop, name: stays, state: Degraded, cause: Node/dead}
---
at: 3m
expect: {kind: StatefulSet, namespace: shop, name: moves, state: Degraded, cause: Node/dead}
---
at: 3m
expect: {kind: StatefulSet, namespace: shop, name: orphan, state: Degraded, cause: Node/deleted}
---
# A Node raises nothing. This pod is still sent traffic, until it is evicted.
at: 3m
expect: {kind: StatefulSet, namespace: shop, name: looks-ready, state: Healthy}
---
at: 6m
apply: {apiVersion: v1, kind: Pod, metadata: {name: looks-ready-0, namespace: shop, uid: looks-ready-0, creationTimestamp: '2025-12-31T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: looks-ready}], deletionTimestamp: '2026-01-01T00:06:30Z', deletionGracePeriodSeconds: 30}, spec: {nodeName: sick}, status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2025-12-31T00:00:00Z'}]}}
---
at: 6m40s
delete: {apiVersion: v1, kind: Pod, metadata: {name: moves-0, namespace: shop}}
---
at: 6m40s
delete: {apiVersion: v1, kind: Node, metadata: {name: deleted}}
---
at: 6m40s
delete: {apiVersion: v1, kind: Pod, metadata: {name: orphan-0, namespace: shop}}
---
at: 6m45s
apply: {apiVersion: v1, kind: Pod, metadata: {name: moves-0, namespace: shop, uid: moves-again, creationTimestamp: '2026-01-01T00:06:45Z', ownerReferences: [{kind: StatefulSet, name: moves}]}, spec: {}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: '0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 Insufficient cpu.'}]}}
---
at: 6m45s
apply: {apiVersion: v1, kind: Pod, metadata: {name: orphan-0, namespace: shop, uid: orphan-again, creationTimestamp: '2026-01-01T00:06:45Z', ownerReferences: [{kind: StatefulSet, name: orphan}]}, spec: {}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: '0/3 nodes are available: 2 Insufficient memory.'}]}}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: looks-ready, state: Degraded, cause: Node/sick, message: 'not ready since 00:01 UTC: container runtime is down'}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: moves, state: Degraded, cause: Node/dead, message: 'replaces a pod that was lost with node dead'}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: orphan, state: Degraded, cause: Node/deleted}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: selects, state: Degraded, cause: Node/dead}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: typo, state: Degraded, cause: StatefulSet/shop/typo}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: bystander, state: Degraded, cause: Capacity/cpu}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: network, state: Degraded, cause: Node/node-1, message: calico}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: runtime-class, state: Degraded, cause: StatefulSet/shop/runtime-class, message: gvisor}
---
# The node is back, and the pod still fits nowhere.
at: 21m
apply: {apiVersion: v1, kind: Node, metadata: {name: dead}, status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-01-01T00:21:00Z'}]}}
---
at: 23m
expect: {kind: StatefulSet, namespace: shop, name: moves, state: Degraded, cause: Capacity/cpu}
