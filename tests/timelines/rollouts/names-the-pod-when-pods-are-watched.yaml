# With workloads on, all pods are watched, and the finding says which one is stuck and why.
at: 0s
apply:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec: {replicas: 2, strategy: {canary: {steps: [{setWeight: 50}]}}}
  status: {phase: Progressing, stableRS: old, currentPodHash: new, replicas: 3, updatedReplicas: 1, availableReplicas: 2}
---
at: 0s
apply:
  apiVersion: v1
  kind: Pod
  metadata:
    name: web-new-x7k2p
    namespace: shop
    creationTimestamp: "2026-01-01T00:00:00Z"
    labels: {rollouts-pod-template-hash: new}
    ownerReferences: [{kind: ReplicaSet, name: web-new}]
  spec: {nodeName: node-1, containers: [{name: app, image: "web:2"}]}
  status:
    phase: Pending
    containerStatuses: [{name: app, image: "web:2", state: {waiting: {reason: ImagePullBackOff}}}]
---
at: 15m
expect: {kind: Rollout, namespace: shop, name: web, state: Degraded, onlyCulprits: [web-new, web-new-x7k2p], message: "cannot pull"}
