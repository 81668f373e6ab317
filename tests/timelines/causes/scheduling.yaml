# A lack of room, a wrong selector, and a scheduler that has stopped.
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: cpu, namespace: shop, uid: cpu, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: cpu-0, namespace: shop, uid: cpu-0, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: cpu}]}, spec: {}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: '0/3 nodes are available: 1 Insufficient cpu, 2 node(s) didn''t match Pod''s node affinity/selector.'}]}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: memory, namespace: shop, uid: memory, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: memory-0, namespace: shop, uid: memory-0, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: memory}]}, spec: {}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: '0/3 nodes are available: 1 Insufficient cpu, 3 Insufficient memory.'}]}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: gpu, namespace: shop, uid: gpu, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: gpu-0, namespace: shop, uid: gpu-0, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: gpu}]}, spec: {}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: '0/3 nodes are available: 3 Insufficient nvidia.com/gpu.'}]}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: selector, namespace: shop, uid: selector, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: selector-0, namespace: shop, uid: selector-0, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: selector}]}, spec: {}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: '0/3 nodes are available: 3 node(s) didn''t match Pod''s node affinity/selector.'}]}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: unseen, namespace: shop, uid: unseen, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: unseen-0, namespace: shop, uid: unseen-0, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: unseen}]}, spec: {}, status: {phase: Pending}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: gang, namespace: shop, uid: gang, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: gang-0, namespace: shop, uid: gang-0, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: gang}]}, spec: {schedulerName: volcano}, status: {phase: Pending}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: got-room, namespace: shop, uid: got-room, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: got-room-0, namespace: shop, uid: got-room-0, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: got-room}]}, spec: {}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: '0/3 nodes are available: 3 Insufficient cpu.'}]}}
---
# A node is added, and the pod is stuck there for another reason.
at: 3m
apply: {apiVersion: v1, kind: Pod, metadata: {name: got-room-0, namespace: shop, uid: got-room-0, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: got-room}]}, spec: {nodeName: node-1}, status: {phase: Pending}}
---
# A cluster autoscaler may be adding a node.
at: 6m
expect: {kind: StatefulSet, namespace: shop, name: cpu, state: Progressing, cause: Capacity/cpu}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: cpu, state: Degraded, cause: Capacity/cpu}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: memory, state: Degraded, cause: Capacity/memory}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: gpu, state: Degraded, cause: Capacity/nvidia.com/gpu}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: selector, state: Degraded, cause: StatefulSet/shop/selector, message: selector}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: unseen, state: Degraded, cause: Controller}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: gang, state: Degraded, cause: StatefulSet/shop/gang}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: got-room, state: Degraded, cause: StatefulSet/shop/got-room}
