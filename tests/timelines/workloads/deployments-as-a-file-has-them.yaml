# A manifest, an object that no controller has seen, and two without their pods, beside the pod of another.
at: 0s
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: manifest, namespace: shop}
  spec: {replicas: 3}
---
at: 0s
apply:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: manifest, namespace: shop}
---
at: 0s
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: unseen, namespace: shop, generation: 1, creationTimestamp: "2025-12-31T23:00:00Z"}
  spec: {replicas: 0}
---
at: 0s
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: sound, namespace: shop, generation: 1, creationTimestamp: "2025-12-31T00:00:00Z", annotations: {deployment.kubernetes.io/revision: "1"}}
  spec: {replicas: 3}
  status: {observedGeneration: 1, replicas: 3, updatedReplicas: 3, availableReplicas: 3, conditions: [{type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}]}
---
at: 0s
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: late, namespace: shop, generation: 2, creationTimestamp: "2025-12-31T00:00:00Z", annotations: {deployment.kubernetes.io/revision: "2"}}
  spec: {replicas: 3}
  status: {observedGeneration: 2, replicas: 4, updatedReplicas: 1, availableReplicas: 3, conditions: [{type: Progressing, status: "False", reason: ProgressDeadlineExceeded, lastUpdateTime: "2025-12-31T23:59:59Z"}]}
---
at: 0s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: other-a-1, namespace: shop, creationTimestamp: "2025-12-31T00:00:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: other-a}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T01:00:00Z"}]}
---
at: 0s
expect: {kind: Deployment, namespace: shop, name: manifest, state: Healthy}
---
at: 0s
expect: {kind: Job, namespace: shop, name: manifest, state: Healthy}
---
at: 0s
expect: {kind: Deployment, namespace: shop, name: unseen, state: Degraded, reasons: [WorkloadSpecUnobserved]}
---
at: 0s
expect: {kind: Deployment, namespace: shop, name: sound, state: Healthy}
---
at: 0s
expect: {kind: Deployment, namespace: shop, name: late, state: Degraded, reasons: [WorkloadRollingOut]}
