# A node's runtime fails, and its pod's replacement fits nowhere. The node is still to blame once it is switched off, and deleted.
at: 0s
apply: {apiVersion: v1, kind: Node, metadata: {name: n2}, status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2025-12-31T00:00:00Z'}]}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: shop, uid: web, creationTimestamp: '2025-12-31T00:00:00Z', generation: 1, annotations: {deployment.kubernetes.io/revision: '1'}}, spec: {replicas: 1}, status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Progressing, status: 'True', lastTransitionTime: '2025-12-31T00:00:00Z', reason: NewReplicaSetAvailable}]}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: web-a, namespace: shop, uid: web-a, creationTimestamp: '2025-12-31T00:00:00Z', labels: {pod-template-hash: a}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{kind: Deployment, name: web, uid: web, controller: true}]}, spec: {replicas: 1}, status: {replicas: 1}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: web-1, namespace: shop, uid: web-1, creationTimestamp: '2025-12-31T00:00:00Z', labels: {pod-template-hash: a, controller-revision-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a, uid: web-a, controller: true}]}, spec: {nodeName: n2}, status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2025-12-31T00:00:00Z'}]}}
---
at: 1m
apply: {apiVersion: v1, kind: Node, metadata: {name: n2}, status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-01-01T00:01:00Z', message: 'container runtime is down'}]}}
---
at: 1m
apply: {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: shop, uid: web, creationTimestamp: '2025-12-31T00:00:00Z', generation: 1, annotations: {deployment.kubernetes.io/revision: '1'}}, spec: {replicas: 1}, status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0, conditions: [{type: Progressing, status: 'True', lastTransitionTime: '2025-12-31T00:00:00Z', reason: NewReplicaSetAvailable}]}}
---
at: 1m
apply: {apiVersion: v1, kind: Pod, metadata: {name: web-1, namespace: shop, uid: web-1, creationTimestamp: '2025-12-31T00:00:00Z', labels: {pod-template-hash: a, controller-revision-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a, uid: web-a, controller: true}]}, spec: {nodeName: n2}, status: {phase: Running, conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-01-01T00:01:00Z'}, {type: ContainersReady, status: 'True', lastTransitionTime: '2025-12-31T00:00:00Z'}]}}
---
at: 4m
expect: {kind: Deployment, namespace: shop, name: web, state: Degraded, cause: Node/n2}
---
at: 6m
apply: {apiVersion: v1, kind: Pod, metadata: {name: web-1, namespace: shop, uid: web-1, creationTimestamp: '2025-12-31T00:00:00Z', labels: {pod-template-hash: a, controller-revision-hash: a}, deletionTimestamp: '2026-01-01T00:06:30Z', deletionGracePeriodSeconds: 30, ownerReferences: [{kind: ReplicaSet, name: web-a, uid: web-a, controller: true}]}, spec: {nodeName: n2}, status: {phase: Running, conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-01-01T00:01:00Z'}, {type: ContainersReady, status: 'True', lastTransitionTime: '2025-12-31T00:00:00Z'}]}}
---
at: 6m
apply: {apiVersion: v1, kind: Pod, metadata: {name: web-2, namespace: shop, uid: web-2, creationTimestamp: '2026-01-01T00:06:00Z', labels: {pod-template-hash: a, controller-revision-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a, uid: web-a, controller: true}]}, spec: {}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', lastTransitionTime: '2026-01-01T00:06:00Z', reason: Unschedulable, message: '0/3 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/not-ready: }, 2 Insufficient memory. preemption: 0/3 nodes are available: 3 No preemption victims found for incoming pod.'}]}}
---
at: 9m
expect: {kind: Deployment, namespace: shop, name: web, state: Degraded, cause: Node/n2}
---
at: 10m
apply: {apiVersion: v1, kind: Node, metadata: {name: n2}, status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: '2026-01-01T00:10:00Z'}]}}
---
at: 14m
expect: {kind: Deployment, namespace: shop, name: web, state: Degraded, cause: Node/n2}
---
at: 15m
delete: {apiVersion: v1, kind: Node, metadata: {name: n2}}
---
at: 15m
delete: {apiVersion: v1, kind: Pod, metadata: {name: web-1, namespace: shop}}
---
at: 30m
expect: {kind: Deployment, namespace: shop, name: web, state: Degraded, cause: Node/n2}
