# A cluster autoscaler takes seven minutes to add a node, whose network is slow to come up. Nothing alerts.
at: 0s
apply: {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: shop, uid: web, creationTimestamp: '2026-01-01T00:00:00Z', generation: 1, annotations: {deployment.kubernetes.io/revision: '1'}}, spec: {replicas: 1}, status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0, conditions: [{type: Progressing, status: 'True', lastTransitionTime: '2026-01-01T00:00:00Z', reason: ReplicaSetUpdated}]}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: web-a, namespace: shop, uid: web-a, creationTimestamp: '2026-01-01T00:00:00Z', labels: {pod-template-hash: a}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{kind: Deployment, name: web, uid: web, controller: true}]}, spec: {replicas: 1}, status: {replicas: 1}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: web-1, namespace: shop, uid: web-1, creationTimestamp: '2026-01-01T00:00:00Z', labels: {pod-template-hash: a, controller-revision-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a, uid: web-a, controller: true}]}, spec: {}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', lastTransitionTime: '2026-01-01T00:00:00Z', reason: Unschedulable, message: '0/3 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/not-ready: }, 2 Insufficient memory. preemption: 0/3 nodes are available: 3 No preemption victims found for incoming pod.'}]}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: Deployment, metadata: {name: hpa, namespace: shop, uid: hpa, creationTimestamp: '2025-12-31T00:00:00Z', generation: 1, annotations: {deployment.kubernetes.io/revision: '1'}}, spec: {replicas: 1}, status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Progressing, status: 'True', lastTransitionTime: '2025-12-31T00:00:00Z', reason: NewReplicaSetAvailable}]}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: hpa-a, namespace: shop, uid: hpa-a, creationTimestamp: '2025-12-31T00:00:00Z', labels: {pod-template-hash: a}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{kind: Deployment, name: hpa, uid: hpa, controller: true}]}, spec: {replicas: 1}, status: {replicas: 1}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: hpa-1, namespace: shop, uid: hpa-1, creationTimestamp: '2025-12-31T00:00:00Z', labels: {pod-template-hash: a, controller-revision-hash: a}, ownerReferences: [{kind: ReplicaSet, name: hpa-a, uid: hpa-a, controller: true}]}, spec: {nodeName: n1}, status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2025-12-31T00:00:00Z'}]}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: Job, metadata: {name: j, namespace: shop, uid: j, creationTimestamp: '2026-01-01T00:00:00Z'}, status: {startTime: '2026-01-01T00:00:00Z', active: 1}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: j-1, namespace: shop, uid: j-1, creationTimestamp: '2026-01-01T00:00:00Z', labels: {pod-template-hash: a, controller-revision-hash: a}, ownerReferences: [{kind: Job, name: j, uid: j, controller: true}]}, spec: {}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', lastTransitionTime: '2026-01-01T00:00:00Z', reason: Unschedulable, message: '0/3 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/not-ready: }, 2 Insufficient memory. preemption: 0/3 nodes are available: 3 No preemption victims found for incoming pod.'}]}}
---
at: 1m
apply: {apiVersion: apps/v1, kind: Deployment, metadata: {name: hpa, namespace: shop, uid: hpa, creationTimestamp: '2025-12-31T00:00:00Z', generation: 1, annotations: {deployment.kubernetes.io/revision: '1'}}, spec: {replicas: 3}, status: {observedGeneration: 1, replicas: 3, updatedReplicas: 3, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Progressing, status: 'True', lastTransitionTime: '2025-12-31T00:00:00Z', reason: NewReplicaSetAvailable}]}}
---
at: 1m
apply: {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: hpa-a, namespace: shop, uid: hpa-a, creationTimestamp: '2025-12-31T00:00:00Z', labels: {pod-template-hash: a}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{kind: Deployment, name: hpa, uid: hpa, controller: true}]}, spec: {replicas: 3}, status: {replicas: 3}}
---
at: 1m
apply: {apiVersion: v1, kind: Pod, metadata: {name: hpa-2, namespace: shop, uid: hpa-2, creationTimestamp: '2026-01-01T00:01:00Z', labels: {pod-template-hash: a, controller-revision-hash: a}, ownerReferences: [{kind: ReplicaSet, name: hpa-a, uid: hpa-a, controller: true}]}, spec: {}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', lastTransitionTime: '2026-01-01T00:01:00Z', reason: Unschedulable, message: '0/3 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/not-ready: }, 2 Insufficient memory. preemption: 0/3 nodes are available: 3 No preemption victims found for incoming pod.'}]}}
---
at: 1m
apply: {apiVersion: v1, kind: Pod, metadata: {name: hpa-3, namespace: shop, uid: hpa-3, creationTimestamp: '2026-01-01T00:01:00Z', labels: {pod-template-hash: a, controller-revision-hash: a}, ownerReferences: [{kind: ReplicaSet, name: hpa-a, uid: hpa-a, controller: true}]}, spec: {}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', lastTransitionTime: '2026-01-01T00:01:00Z', reason: Unschedulable, message: '0/3 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/not-ready: }, 2 Insufficient memory. preemption: 0/3 nodes are available: 3 No preemption victims found for incoming pod.'}]}}
---
at: 419s
expect: {kind: Deployment, namespace: shop, name: web, state: Progressing}
---
at: 419s
expect: {kind: Deployment, namespace: shop, name: hpa, state: Progressing}
---
at: 419s
expect: {kind: Job, namespace: shop, name: j, state: Progressing}
---
at: 7m
apply: {apiVersion: v1, kind: Pod, metadata: {name: web-1, namespace: shop, uid: web-1, creationTimestamp: '2026-01-01T00:00:00Z', labels: {pod-template-hash: a, controller-revision-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a, uid: web-a, controller: true}]}, spec: {nodeName: n3}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-01-01T00:07:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-01-01T00:07:00Z'}], containerStatuses: [{name: app, image: 'reg.example/app:2', state: {waiting: {reason: ContainerCreating}}}]}}
---
at: 7m
apply: {apiVersion: v1, kind: Pod, metadata: {name: j-1, namespace: shop, uid: j-1, creationTimestamp: '2026-01-01T00:00:00Z', labels: {pod-template-hash: a, controller-revision-hash: a}, ownerReferences: [{kind: Job, name: j, uid: j, controller: true}]}, spec: {nodeName: n3}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-01-01T00:07:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-01-01T00:07:00Z'}], containerStatuses: [{name: app, image: 'reg.example/app:2', state: {waiting: {reason: ContainerCreating}}}]}}
---
at: 421s
apply: {apiVersion: v1, kind: Event, metadata: {name: e, namespace: shop}, type: Warning, reason: FailedCreatePodSandBox, involvedObject: {kind: Pod, name: web-1, uid: web-1}, lastTimestamp: '2026-01-01T00:07:01Z', message: 'Failed to create pod sandbox: plugin type="aws-cni" failed (add): failed to assign an IP address to container'}
---
at: 479s
expect: {kind: Deployment, namespace: shop, name: web, state: Progressing}
---
at: 479s
expect: {kind: Deployment, namespace: shop, name: hpa, state: Progressing}
---
at: 479s
expect: {kind: Job, namespace: shop, name: j, state: Progressing}
---
at: 8m
apply: {apiVersion: v1, kind: Pod, metadata: {name: web-1, namespace: shop, uid: web-1, creationTimestamp: '2026-01-01T00:00:00Z', labels: {pod-template-hash: a, controller-revision-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a, uid: web-a, controller: true}]}, spec: {nodeName: n3}, status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-01-01T00:08:00Z'}]}}
---
at: 8m
apply: {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: shop, uid: web, creationTimestamp: '2026-01-01T00:00:00Z', generation: 1, annotations: {deployment.kubernetes.io/revision: '1'}}, spec: {replicas: 1}, status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Progressing, status: 'True', lastTransitionTime: '2026-01-01T00:00:00Z', reason: NewReplicaSetAvailable}]}}
---
at: 8m
apply: {apiVersion: v1, kind: Pod, metadata: {name: hpa-2, namespace: shop, uid: hpa-2, creationTimestamp: '2026-01-01T00:01:00Z', labels: {pod-template-hash: a, controller-revision-hash: a}, ownerReferences: [{kind: ReplicaSet, name: hpa-a, uid: hpa-a, controller: true}]}, spec: {nodeName: n3}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-01-01T00:08:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-01-01T00:08:00Z'}], containerStatuses: [{name: app, image: 'reg.example/app:2', state: {waiting: {reason: ContainerCreating}}}]}}
---
at: 8m
apply: {apiVersion: v1, kind: Pod, metadata: {name: hpa-3, namespace: shop, uid: hpa-3, creationTimestamp: '2026-01-01T00:01:00Z', labels: {pod-template-hash: a, controller-revision-hash: a}, ownerReferences: [{kind: ReplicaSet, name: hpa-a, uid: hpa-a, controller: true}]}, spec: {nodeName: n3}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-01-01T00:08:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-01-01T00:08:00Z'}], containerStatuses: [{name: app, image: 'reg.example/app:2', state: {waiting: {reason: ContainerCreating}}}]}}
---
at: 8m
apply: {apiVersion: v1, kind: Pod, metadata: {name: j-1, namespace: shop, uid: j-1, creationTimestamp: '2026-01-01T00:00:00Z', labels: {pod-template-hash: a, controller-revision-hash: a}, ownerReferences: [{kind: Job, name: j, uid: j, controller: true}]}, spec: {nodeName: n3}, status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-01-01T00:08:00Z'}]}}
---
at: 519s
expect: {kind: Deployment, namespace: shop, name: hpa, state: Progressing}
---
at: 520s
apply: {apiVersion: v1, kind: Pod, metadata: {name: hpa-2, namespace: shop, uid: hpa-2, creationTimestamp: '2026-01-01T00:01:00Z', labels: {pod-template-hash: a, controller-revision-hash: a}, ownerReferences: [{kind: ReplicaSet, name: hpa-a, uid: hpa-a, controller: true}]}, spec: {nodeName: n3}, status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-01-01T00:08:40Z'}]}}
---
at: 520s
apply: {apiVersion: v1, kind: Pod, metadata: {name: hpa-3, namespace: shop, uid: hpa-3, creationTimestamp: '2026-01-01T00:01:00Z', labels: {pod-template-hash: a, controller-revision-hash: a}, ownerReferences: [{kind: ReplicaSet, name: hpa-a, uid: hpa-a, controller: true}]}, spec: {nodeName: n3}, status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-01-01T00:08:40Z'}]}}
---
at: 520s
apply: {apiVersion: apps/v1, kind: Deployment, metadata: {name: hpa, namespace: shop, uid: hpa, creationTimestamp: '2025-12-31T00:00:00Z', generation: 1, annotations: {deployment.kubernetes.io/revision: '1'}}, spec: {replicas: 3}, status: {observedGeneration: 1, replicas: 3, updatedReplicas: 3, readyReplicas: 3, availableReplicas: 3, conditions: [{type: Progressing, status: 'True', lastTransitionTime: '2025-12-31T00:00:00Z', reason: NewReplicaSetAvailable}]}}
---
at: 10m
expect: {kind: Deployment, namespace: shop, name: web, state: Healthy}
---
at: 10m
expect: {kind: Deployment, namespace: shop, name: hpa, state: Healthy}
