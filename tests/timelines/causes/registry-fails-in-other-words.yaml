# A registry is down whichever runtime or proxy says so.
at: 0s
apply: {apiVersion: apps/v1, kind: Deployment, metadata: {name: dns, namespace: shop, uid: dns, creationTimestamp: '2026-01-01T00:00:00Z', generation: 1, annotations: {deployment.kubernetes.io/revision: '1'}}, spec: {replicas: 1}, status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0, conditions: [{type: Progressing, status: 'True', lastTransitionTime: '2026-01-01T00:00:00Z', reason: ReplicaSetUpdated}]}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: dns-a, namespace: shop, uid: dns-a, creationTimestamp: '2026-01-01T00:00:00Z', labels: {pod-template-hash: a}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{kind: Deployment, name: dns, uid: dns, controller: true}]}, spec: {replicas: 1}, status: {replicas: 1}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: dns-1, namespace: shop, uid: dns-1, creationTimestamp: '2026-01-01T00:00:00Z', labels: {pod-template-hash: a, controller-revision-hash: a}, ownerReferences: [{kind: ReplicaSet, name: dns-a, uid: dns-a, controller: true}]}, spec: {nodeName: n1}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-01-01T00:00:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-01-01T00:00:00Z'}], containerStatuses: [{name: app, image: 'reg.example/app:2', state: {waiting: {reason: ErrImagePull, message: 'failed to pull and unpack image "reg.example/app:2": failed to resolve reference "reg.example/app:2": failed to do request: Head "https://reg.example/v2/app/manifests/2": dial tcp: lookup reg.example on 10.0.0.2:53: no such host'}}}]}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: Deployment, metadata: {name: etimedout, namespace: shop, uid: etimedout, creationTimestamp: '2026-01-01T00:00:00Z', generation: 1, annotations: {deployment.kubernetes.io/revision: '1'}}, spec: {replicas: 1}, status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0, conditions: [{type: Progressing, status: 'True', lastTransitionTime: '2026-01-01T00:00:00Z', reason: ReplicaSetUpdated}]}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: etimedout-a, namespace: shop, uid: etimedout-a, creationTimestamp: '2026-01-01T00:00:00Z', labels: {pod-template-hash: a}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{kind: Deployment, name: etimedout, uid: etimedout, controller: true}]}, spec: {replicas: 1}, status: {replicas: 1}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: etimedout-1, namespace: shop, uid: etimedout-1, creationTimestamp: '2026-01-01T00:00:00Z', labels: {pod-template-hash: a, controller-revision-hash: a}, ownerReferences: [{kind: ReplicaSet, name: etimedout-a, uid: etimedout-a, controller: true}]}, spec: {nodeName: n1}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-01-01T00:00:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-01-01T00:00:00Z'}], containerStatuses: [{name: app, image: 'reg.example/app:2', state: {waiting: {reason: ErrImagePull, message: 'failed to pull and unpack image "reg.example/app:2": failed to resolve reference "reg.example/app:2": failed to do request: Head "https://reg.example/v2/app/manifests/2": dial tcp 10.0.0.9:443: connect: connection timed out'}}}]}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: Deployment, metadata: {name: crio, namespace: shop, uid: crio, creationTimestamp: '2026-01-01T00:00:00Z', generation: 1, annotations: {deployment.kubernetes.io/revision: '1'}}, spec: {replicas: 1}, status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0, conditions: [{type: Progressing, status: 'True', lastTransitionTime: '2026-01-01T00:00:00Z', reason: ReplicaSetUpdated}]}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: crio-a, namespace: shop, uid: crio-a, creationTimestamp: '2026-01-01T00:00:00Z', labels: {pod-template-hash: a}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{kind: Deployment, name: crio, uid: crio, controller: true}]}, spec: {replicas: 1}, status: {replicas: 1}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: crio-1, namespace: shop, uid: crio-1, creationTimestamp: '2026-01-01T00:00:00Z', labels: {pod-template-hash: a, controller-revision-hash: a}, ownerReferences: [{kind: ReplicaSet, name: crio-a, uid: crio-a, controller: true}]}, spec: {nodeName: n1}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-01-01T00:00:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-01-01T00:00:00Z'}], containerStatuses: [{name: app, image: 'reg.example/app:2', state: {waiting: {reason: ErrImagePull, message: 'reading manifest 2 in reg.example/app: invalid status code from registry 503 (Service Unavailable)'}}}]}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: Deployment, metadata: {name: cf, namespace: shop, uid: cf, creationTimestamp: '2026-01-01T00:00:00Z', generation: 1, annotations: {deployment.kubernetes.io/revision: '1'}}, spec: {replicas: 1}, status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0, conditions: [{type: Progressing, status: 'True', lastTransitionTime: '2026-01-01T00:00:00Z', reason: ReplicaSetUpdated}]}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: cf-a, namespace: shop, uid: cf-a, creationTimestamp: '2026-01-01T00:00:00Z', labels: {pod-template-hash: a}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{kind: Deployment, name: cf, uid: cf, controller: true}]}, spec: {replicas: 1}, status: {replicas: 1}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: cf-1, namespace: shop, uid: cf-1, creationTimestamp: '2026-01-01T00:00:00Z', labels: {pod-template-hash: a, controller-revision-hash: a}, ownerReferences: [{kind: ReplicaSet, name: cf-a, uid: cf-a, controller: true}]}, spec: {nodeName: n1}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-01-01T00:00:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-01-01T00:00:00Z'}], containerStatuses: [{name: app, image: 'reg.example/app:2', state: {waiting: {reason: ErrImagePull, message: 'failed to pull and unpack image "reg.example/app:2": failed to resolve reference "reg.example/app:2": unexpected status from HEAD request to https://reg.example/v2/app/manifests/2: 522 <none>'}}}]}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: Deployment, metadata: {name: tag, namespace: shop, uid: tag, creationTimestamp: '2026-01-01T00:00:00Z', generation: 1, annotations: {deployment.kubernetes.io/revision: '1'}}, spec: {replicas: 1}, status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0, conditions: [{type: Progressing, status: 'True', lastTransitionTime: '2026-01-01T00:00:00Z', reason: ReplicaSetUpdated}]}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: tag-a, namespace: shop, uid: tag-a, creationTimestamp: '2026-01-01T00:00:00Z', labels: {pod-template-hash: a}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{kind: Deployment, name: tag, uid: tag, controller: true}]}, spec: {replicas: 1}, status: {replicas: 1}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: tag-1, namespace: shop, uid: tag-1, creationTimestamp: '2026-01-01T00:00:00Z', labels: {pod-template-hash: a, controller-revision-hash: a}, ownerReferences: [{kind: ReplicaSet, name: tag-a, uid: tag-a, controller: true}]}, spec: {nodeName: n1}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-01-01T00:00:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-01-01T00:00:00Z'}], containerStatuses: [{name: app, image: 'reg.example/app:2', state: {waiting: {reason: ErrImagePull, message: 'rpc error: code = NotFound desc = failed to pull and unpack image "reg.example/app:2": failed to resolve reference "reg.example/app:2": reg.example/app:2: not found'}}}]}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: Deployment, metadata: {name: reset, namespace: shop, uid: reset, creationTimestamp: '2026-01-01T00:00:00Z', generation: 1, annotations: {deployment.kubernetes.io/revision: '1'}}, spec: {replicas: 1}, status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0, conditions: [{type: Progressing, status: 'True', lastTransitionTime: '2026-01-01T00:00:00Z', reason: ReplicaSetUpdated}]}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: reset-a, namespace: shop, uid: reset-a, creationTimestamp: '2026-01-01T00:00:00Z', labels: {pod-template-hash: a}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{kind: Deployment, name: reset, uid: reset, controller: true}]}, spec: {replicas: 1}, status: {replicas: 1}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: reset-1, namespace: shop, uid: reset-1, creationTimestamp: '2026-01-01T00:00:00Z', labels: {pod-template-hash: a, controller-revision-hash: a}, ownerReferences: [{kind: ReplicaSet, name: reset-a, uid: reset-a, controller: true}]}, spec: {nodeName: n1}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-01-01T00:00:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-01-01T00:00:00Z'}], containerStatuses: [{name: app, image: 'reg.example/app:2', state: {waiting: {reason: ErrImagePull, message: 'failed to copy: stream error: stream ID 5; INTERNAL_ERROR; received from peer'}}}]}}
---
at: 6m
expect: {kind: Deployment, namespace: shop, name: dns, state: Degraded, cause: Registry/reg.example}
---
at: 6m
expect: {kind: Deployment, namespace: shop, name: etimedout, state: Degraded, cause: Registry/reg.example}
---
at: 6m
expect: {kind: Deployment, namespace: shop, name: crio, state: Degraded, cause: Registry/reg.example}
---
at: 6m
expect: {kind: Deployment, namespace: shop, name: cf, state: Degraded, cause: Registry/reg.example}
---
at: 6m
expect: {kind: Deployment, namespace: shop, name: reset, state: Degraded, cause: Registry/reg.example}
---
at: 6m
expect: {kind: Deployment, namespace: shop, name: tag, state: Degraded, cause: Deployment/shop/tag}
