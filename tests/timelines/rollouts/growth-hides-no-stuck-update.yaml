# A blue/green never cuts over, while load adds a pod to both revisions every 8m.
# https://github.com/argoproj/argo-rollouts/issues/4294
at: 0s
apply:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec: {replicas: 5, strategy: {blueGreen: {scaleDownDelaySeconds: 30}}}
  status: {phase: Progressing, stableRS: old, currentPodHash: new, replicas: 10, updatedReplicas: 5, availableReplicas: 5}
---
at: 0s
apply:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-old, namespace: shop, labels: {rollouts-pod-template-hash: old}, ownerReferences: [{kind: Rollout, name: web}]}
  status: {replicas: 5, availableReplicas: 5}
---
at: 0s
apply:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-new, namespace: shop, labels: {rollouts-pod-template-hash: new}, ownerReferences: [{kind: Rollout, name: web}]}
  status: {replicas: 5, availableReplicas: 5}
---
at: 8m
patch:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec: {replicas: 6}
  status: {replicas: 12, updatedReplicas: 6}
---
at: 8m
patch: {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: web-old, namespace: shop}, status: {replicas: 6, availableReplicas: 6}}
---
at: 8m
patch: {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: web-new, namespace: shop}, status: {replicas: 6, availableReplicas: 5}}
---
at: 9m
patch: {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: web-new, namespace: shop}, status: {replicas: 6, availableReplicas: 6}}
---
at: 14m54s
expect: {kind: Rollout, namespace: shop, name: web, state: Progressing}
---
at: 15m
expect: {kind: Rollout, namespace: shop, name: web, state: Degraded, culprits: [web-new]}
---
at: 16m
patch:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec: {replicas: 7}
  status: {replicas: 14, updatedReplicas: 7}
---
at: 16m
patch: {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: web-old, namespace: shop}, status: {replicas: 7, availableReplicas: 7}}
---
at: 16m
patch: {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: web-new, namespace: shop}, status: {replicas: 7, availableReplicas: 6}}
---
at: 17m
patch: {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: web-new, namespace: shop}, status: {replicas: 7, availableReplicas: 7}}
---
at: 18m
expect: {kind: Rollout, namespace: shop, name: web, state: Degraded}
