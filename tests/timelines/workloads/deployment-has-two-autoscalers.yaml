# The hazards of any autoscaler apply to a plain workload.
at: 0s
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1, creationTimestamp: "2025-12-31T00:00:00Z", annotations: {deployment.kubernetes.io/revision: "1"}}
  spec: {replicas: 1}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, availableReplicas: 1, conditions: [{type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}]}
---
at: 0s
apply:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-a, namespace: shop, labels: {pod-template-hash: a}, annotations: {deployment.kubernetes.io/revision: "1"}, ownerReferences: [{kind: Deployment, name: web}]}
  spec: {replicas: 1}
  status: {replicas: 1, availableReplicas: 1}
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
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: cpu, namespace: shop}
  spec: {scaleTargetRef: {kind: Deployment, name: web}, maxReplicas: 5}
---
at: 0s
apply:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: queue, namespace: shop}
  spec: {scaleTargetRef: {kind: Deployment, name: web}, maxReplicas: 5}
---
at: 2m
expect: {kind: Deployment, namespace: shop, name: web, state: Healthy, reasons: [AutoscalerDoubled], overdue: true, onlyCulprits: [cpu, queue]}
