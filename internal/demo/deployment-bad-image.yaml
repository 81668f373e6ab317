# A Deployment rolls out an image that cannot be pulled, while its old pods serve. A good one follows.
at: 0s
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: storefront, generation: 1, creationTimestamp: "2025-12-31T00:00:00Z", annotations: {deployment.kubernetes.io/revision: "1"}}
  spec: {replicas: 3}
  status: {observedGeneration: 1, replicas: 3, updatedReplicas: 3, availableReplicas: 3, conditions: [{type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}]}
---
at: 0s
apply:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-a, namespace: storefront, labels: {pod-template-hash: a}, annotations: {deployment.kubernetes.io/revision: "1"}, ownerReferences: [{kind: Deployment, name: web}]}
  spec: {replicas: 3}
  status: {replicas: 3, availableReplicas: 3}
---
at: 0s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-a-1, namespace: storefront, creationTimestamp: "2025-12-31T00:00:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T01:00:00Z"}]}
---
at: 0s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-a-2, namespace: storefront, creationTimestamp: "2025-12-31T00:00:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T01:00:00Z"}]}
---
at: 0s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-a-3, namespace: storefront, creationTimestamp: "2025-12-31T00:00:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T01:00:00Z"}]}
---
at: 6m
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: storefront, generation: 2, creationTimestamp: "2025-12-31T00:00:00Z", annotations: {deployment.kubernetes.io/revision: "2"}}
  spec: {replicas: 3}
  status: {observedGeneration: 2, replicas: 4, updatedReplicas: 1, availableReplicas: 3, conditions: [{type: Progressing, status: "True", reason: ReplicaSetUpdated, lastUpdateTime: "2026-01-01T00:06:00Z"}]}
---
at: 6m
apply:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-b, namespace: storefront, labels: {pod-template-hash: b}, annotations: {deployment.kubernetes.io/revision: "2"}, ownerReferences: [{kind: Deployment, name: web}]}
  spec: {replicas: 1}
  status: {replicas: 1, availableReplicas: 0}
---
at: 6m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-b-1, namespace: storefront, creationTimestamp: "2026-01-01T00:06:00Z", labels: {pod-template-hash: b}, ownerReferences: [{kind: ReplicaSet, name: web-b}]}
  spec: {nodeName: node-2}
  status: {phase: Pending, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:06:00Z"}], containerStatuses: [{name: app, image: "registry.example/web:2", state: {waiting: {reason: ErrImagePull}}}]}
---
at: 10m
expect: {kind: Deployment, namespace: storefront, name: web, state: Progressing}
---
at: 11m
expect: {kind: Deployment, namespace: storefront, name: web, state: Degraded, reasons: [PodCannotStart], onlyCulprits: [web-b-1]}
---
at: 40m
delete: {apiVersion: v1, kind: Pod, metadata: {name: web-b-1, namespace: storefront}}
---
at: 40m
delete: {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: web-b, namespace: storefront}}
---
at: 40m
apply:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-c, namespace: storefront, labels: {pod-template-hash: c}, annotations: {deployment.kubernetes.io/revision: "3"}, ownerReferences: [{kind: Deployment, name: web}]}
  spec: {replicas: 3}
  status: {replicas: 3, availableReplicas: 0}
---
at: 40m
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: storefront, generation: 3, creationTimestamp: "2025-12-31T00:00:00Z", annotations: {deployment.kubernetes.io/revision: "3"}}
  spec: {replicas: 3}
  status: {observedGeneration: 3, replicas: 4, updatedReplicas: 1, availableReplicas: 3, conditions: [{type: Progressing, status: "True", reason: ReplicaSetUpdated, lastUpdateTime: "2026-01-01T00:40:00Z"}]}
---
at: 40m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-c-1, namespace: storefront, creationTimestamp: "2026-01-01T00:40:00Z", labels: {pod-template-hash: c}, ownerReferences: [{kind: ReplicaSet, name: web-c}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:40:00Z"}]}
---
at: 43m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-c-1, namespace: storefront, creationTimestamp: "2026-01-01T00:40:00Z", labels: {pod-template-hash: c}, ownerReferences: [{kind: ReplicaSet, name: web-c}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:43:00Z"}]}
---
at: 43m
delete: {apiVersion: v1, kind: Pod, metadata: {name: web-a-1, namespace: storefront}}
---
at: 43m
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: storefront, generation: 3, creationTimestamp: "2025-12-31T00:00:00Z", annotations: {deployment.kubernetes.io/revision: "3"}}
  spec: {replicas: 3}
  status: {observedGeneration: 3, replicas: 4, updatedReplicas: 2, availableReplicas: 3, conditions: [{type: Progressing, status: "True", reason: ReplicaSetUpdated, lastUpdateTime: "2026-01-01T00:43:00Z"}]}
---
at: 43m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-c-2, namespace: storefront, creationTimestamp: "2026-01-01T00:43:00Z", labels: {pod-template-hash: c}, ownerReferences: [{kind: ReplicaSet, name: web-c}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:43:00Z"}]}
---
at: 46m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-c-2, namespace: storefront, creationTimestamp: "2026-01-01T00:43:00Z", labels: {pod-template-hash: c}, ownerReferences: [{kind: ReplicaSet, name: web-c}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:46:00Z"}]}
---
at: 46m
delete: {apiVersion: v1, kind: Pod, metadata: {name: web-a-2, namespace: storefront}}
---
at: 46m
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: storefront, generation: 3, creationTimestamp: "2025-12-31T00:00:00Z", annotations: {deployment.kubernetes.io/revision: "3"}}
  spec: {replicas: 3}
  status: {observedGeneration: 3, replicas: 4, updatedReplicas: 3, availableReplicas: 3, conditions: [{type: Progressing, status: "True", reason: ReplicaSetUpdated, lastUpdateTime: "2026-01-01T00:46:00Z"}]}
---
at: 46m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-c-3, namespace: storefront, creationTimestamp: "2026-01-01T00:46:00Z", labels: {pod-template-hash: c}, ownerReferences: [{kind: ReplicaSet, name: web-c}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:46:00Z"}]}
---
at: 49m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-c-3, namespace: storefront, creationTimestamp: "2026-01-01T00:46:00Z", labels: {pod-template-hash: c}, ownerReferences: [{kind: ReplicaSet, name: web-c}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:49:00Z"}]}
---
at: 49m
delete: {apiVersion: v1, kind: Pod, metadata: {name: web-a-3, namespace: storefront}}
---
at: 49m
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: storefront, generation: 3, creationTimestamp: "2025-12-31T00:00:00Z", annotations: {deployment.kubernetes.io/revision: "3"}}
  spec: {replicas: 3}
  status: {observedGeneration: 3, replicas: 3, updatedReplicas: 3, availableReplicas: 3, conditions: [{type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}]}
---
at: 49m
delete: {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: web-a, namespace: storefront}}
---
at: 49m
expect: {kind: Deployment, namespace: storefront, name: web, state: Healthy}
