# The new pod crashes within minReadySeconds, each time. Every return to Ready renews the controller's deadline.
at: 0s
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1, creationTimestamp: "2025-12-31T00:00:00Z", annotations: {deployment.kubernetes.io/revision: "1"}}
  spec: {replicas: 2, minReadySeconds: 120}
  status: {observedGeneration: 1, replicas: 2, updatedReplicas: 2, availableReplicas: 2, conditions: [{type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}]}
---
at: 0s
apply:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-a, namespace: shop, labels: {pod-template-hash: a}, annotations: {deployment.kubernetes.io/revision: "1"}, ownerReferences: [{kind: Deployment, name: web}]}
  spec: {replicas: 2}
  status: {replicas: 2, availableReplicas: 2}
---
at: 0s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-a-1, namespace: shop, creationTimestamp: "2025-12-31T00:00:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T01:00:00Z"}]}
---
at: 0s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-a-2, namespace: shop, creationTimestamp: "2025-12-31T00:00:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T01:00:00Z"}]}
---
at: 1m
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 2, creationTimestamp: "2025-12-31T00:00:00Z", annotations: {deployment.kubernetes.io/revision: "2"}}
  spec: {replicas: 2, minReadySeconds: 120}
  status: {observedGeneration: 2, replicas: 3, updatedReplicas: 1, availableReplicas: 2, conditions: [{type: Progressing, status: "True", reason: ReplicaSetUpdated, lastUpdateTime: "2026-01-01T00:01:00Z"}]}
---
at: 1m
apply:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-b, namespace: shop, labels: {pod-template-hash: b}, annotations: {deployment.kubernetes.io/revision: "2"}, ownerReferences: [{kind: Deployment, name: web}]}
  spec: {replicas: 1}
  status: {replicas: 1, availableReplicas: 0}
---
at: 1m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-b-1, namespace: shop, creationTimestamp: "2026-01-01T00:01:00Z", labels: {pod-template-hash: b}, ownerReferences: [{kind: ReplicaSet, name: web-b}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:01:00Z"}]}
---
at: 2m
expect: {kind: Deployment, namespace: shop, name: web, state: Progressing, reasons: [WorkloadRollingOut], message: "waits out minReadySeconds"}
---
at: 2m30s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-b-1, namespace: shop, creationTimestamp: "2026-01-01T00:01:00Z", labels: {pod-template-hash: b}, ownerReferences: [{kind: ReplicaSet, name: web-b}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:02:30Z"}], containerStatuses: [{name: app, restartCount: 1, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: "2026-01-01T00:01:00Z", finishedAt: "2026-01-01T00:02:30Z"}}}]}
---
at: 2m40s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-b-1, namespace: shop, creationTimestamp: "2026-01-01T00:01:00Z", labels: {pod-template-hash: b}, ownerReferences: [{kind: ReplicaSet, name: web-b}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:02:40Z"}], containerStatuses: [{name: app, ready: true, restartCount: 2, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: "2026-01-01T00:01:00Z", finishedAt: "2026-01-01T00:02:30Z"}}, state: {running: {startedAt: "2026-01-01T00:02:40Z"}}}]}
---
at: 2m40s
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 2, creationTimestamp: "2025-12-31T00:00:00Z", annotations: {deployment.kubernetes.io/revision: "2"}}
  spec: {replicas: 2, minReadySeconds: 120}
  status: {observedGeneration: 2, replicas: 3, updatedReplicas: 1, availableReplicas: 2, conditions: [{type: Progressing, status: "True", reason: ReplicaSetUpdated, lastUpdateTime: "2026-01-01T00:02:40Z"}]}
---
at: 2m40s
apply:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-b, namespace: shop, labels: {pod-template-hash: b}, annotations: {deployment.kubernetes.io/revision: "2"}, ownerReferences: [{kind: Deployment, name: web}]}
  spec: {replicas: 1}
  status: {replicas: 1, availableReplicas: 0}
---
at: 4m10s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-b-1, namespace: shop, creationTimestamp: "2026-01-01T00:01:00Z", labels: {pod-template-hash: b}, ownerReferences: [{kind: ReplicaSet, name: web-b}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:04:10Z"}], containerStatuses: [{name: app, restartCount: 2, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: "2026-01-01T00:02:40Z", finishedAt: "2026-01-01T00:04:10Z"}}}]}
---
at: 4m30s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-b-1, namespace: shop, creationTimestamp: "2026-01-01T00:01:00Z", labels: {pod-template-hash: b}, ownerReferences: [{kind: ReplicaSet, name: web-b}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:04:30Z"}], containerStatuses: [{name: app, ready: true, restartCount: 3, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: "2026-01-01T00:02:40Z", finishedAt: "2026-01-01T00:04:10Z"}}, state: {running: {startedAt: "2026-01-01T00:04:30Z"}}}]}
---
at: 4m30s
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 2, creationTimestamp: "2025-12-31T00:00:00Z", annotations: {deployment.kubernetes.io/revision: "2"}}
  spec: {replicas: 2, minReadySeconds: 120}
  status: {observedGeneration: 2, replicas: 3, updatedReplicas: 1, availableReplicas: 2, conditions: [{type: Progressing, status: "True", reason: ReplicaSetUpdated, lastUpdateTime: "2026-01-01T00:04:30Z"}]}
---
at: 4m30s
apply:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-b, namespace: shop, labels: {pod-template-hash: b}, annotations: {deployment.kubernetes.io/revision: "2"}, ownerReferences: [{kind: Deployment, name: web}]}
  spec: {replicas: 1}
  status: {replicas: 1, availableReplicas: 0}
---
at: 6m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-b-1, namespace: shop, creationTimestamp: "2026-01-01T00:01:00Z", labels: {pod-template-hash: b}, ownerReferences: [{kind: ReplicaSet, name: web-b}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:06:00Z"}], containerStatuses: [{name: app, restartCount: 3, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: "2026-01-01T00:04:30Z", finishedAt: "2026-01-01T00:06:00Z"}}}]}
---
at: 6m
expect: {kind: Deployment, namespace: shop, name: web, state: Degraded, reasons: [PodCrashLooping], onlyCulprits: [web-b-1]}
---
at: 6m40s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-b-1, namespace: shop, creationTimestamp: "2026-01-01T00:01:00Z", labels: {pod-template-hash: b}, ownerReferences: [{kind: ReplicaSet, name: web-b}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:06:40Z"}], containerStatuses: [{name: app, ready: true, restartCount: 4, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: "2026-01-01T00:04:30Z", finishedAt: "2026-01-01T00:06:00Z"}}, state: {running: {startedAt: "2026-01-01T00:06:40Z"}}}]}
---
at: 6m40s
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 2, creationTimestamp: "2025-12-31T00:00:00Z", annotations: {deployment.kubernetes.io/revision: "2"}}
  spec: {replicas: 2, minReadySeconds: 120}
  status: {observedGeneration: 2, replicas: 3, updatedReplicas: 1, availableReplicas: 2, conditions: [{type: Progressing, status: "True", reason: ReplicaSetUpdated, lastUpdateTime: "2026-01-01T00:06:40Z"}]}
---
at: 6m40s
apply:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-b, namespace: shop, labels: {pod-template-hash: b}, annotations: {deployment.kubernetes.io/revision: "2"}, ownerReferences: [{kind: Deployment, name: web}]}
  spec: {replicas: 1}
  status: {replicas: 1, availableReplicas: 0}
---
at: 8m10s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-b-1, namespace: shop, creationTimestamp: "2026-01-01T00:01:00Z", labels: {pod-template-hash: b}, ownerReferences: [{kind: ReplicaSet, name: web-b}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:08:10Z"}], containerStatuses: [{name: app, restartCount: 4, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: "2026-01-01T00:06:40Z", finishedAt: "2026-01-01T00:08:10Z"}}}]}
---
at: 9m30s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-b-1, namespace: shop, creationTimestamp: "2026-01-01T00:01:00Z", labels: {pod-template-hash: b}, ownerReferences: [{kind: ReplicaSet, name: web-b}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:09:30Z"}], containerStatuses: [{name: app, ready: true, restartCount: 5, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: "2026-01-01T00:06:40Z", finishedAt: "2026-01-01T00:08:10Z"}}, state: {running: {startedAt: "2026-01-01T00:09:30Z"}}}]}
---
at: 9m30s
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 2, creationTimestamp: "2025-12-31T00:00:00Z", annotations: {deployment.kubernetes.io/revision: "2"}}
  spec: {replicas: 2, minReadySeconds: 120}
  status: {observedGeneration: 2, replicas: 3, updatedReplicas: 1, availableReplicas: 2, conditions: [{type: Progressing, status: "True", reason: ReplicaSetUpdated, lastUpdateTime: "2026-01-01T00:09:30Z"}]}
---
at: 9m30s
apply:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-b, namespace: shop, labels: {pod-template-hash: b}, annotations: {deployment.kubernetes.io/revision: "2"}, ownerReferences: [{kind: Deployment, name: web}]}
  spec: {replicas: 1}
  status: {replicas: 1, availableReplicas: 0}
---
at: 10m30s
expect: {kind: Deployment, namespace: shop, name: web, state: Degraded, reasons: [PodCrashLooping]}
