# The status alone still shows a stuck rollout, through scaling, and then an outage.
at: 0s
source: {kind: Pod, state: forbidden}
---
at: 0s
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1, creationTimestamp: "2025-12-31T00:00:00Z", annotations: {deployment.kubernetes.io/revision: "1"}}
  spec: {replicas: 2}
  status: {observedGeneration: 1, replicas: 2, updatedReplicas: 2, availableReplicas: 2, conditions: [{type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}]}
---
at: 0s
expect: {kind: Deployment, namespace: shop, name: web, state: Healthy}
---
at: 1m
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 2, creationTimestamp: "2025-12-31T00:00:00Z", annotations: {deployment.kubernetes.io/revision: "2"}}
  spec: {replicas: 2}
  status: {observedGeneration: 2, replicas: 3, updatedReplicas: 1, availableReplicas: 2, conditions: [{type: Progressing, status: "True", reason: ReplicaSetUpdated, lastUpdateTime: "2026-01-01T00:01:00Z"}]}
---
at: 6m
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 3, creationTimestamp: "2025-12-31T00:00:00Z", annotations: {deployment.kubernetes.io/revision: "2"}}
  spec: {replicas: 3}
  status: {observedGeneration: 3, replicas: 4, updatedReplicas: 1, availableReplicas: 3, conditions: [{type: Progressing, status: "True", reason: ReplicaSetUpdated, lastUpdateTime: "2026-01-01T00:06:00Z"}]}
---
at: 10m59s
expect: {kind: Deployment, namespace: shop, name: web, state: Progressing, reasons: [WorkloadRollingOut]}
---
at: 11m
expect: {kind: Deployment, namespace: shop, name: web, state: Degraded, reasons: [WorkloadRollingOut], culprits: []}
---
at: 12m
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 4, creationTimestamp: "2025-12-31T00:00:00Z", annotations: {deployment.kubernetes.io/revision: "3"}}
  spec: {replicas: 3}
  status: {observedGeneration: 4, replicas: 3, updatedReplicas: 3, availableReplicas: 3, conditions: [{type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}]}
---
at: 12m
expect: {kind: Deployment, namespace: shop, name: web, state: Healthy}
---
at: 20m
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 4, creationTimestamp: "2025-12-31T00:00:00Z", annotations: {deployment.kubernetes.io/revision: "3"}}
  spec: {replicas: 3}
  status: {observedGeneration: 4, replicas: 3, updatedReplicas: 3, availableReplicas: 0, conditions: [{type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "2025-12-31T00:00:00Z"}]}
---
at: 21m59s
expect: {kind: Deployment, namespace: shop, name: web, state: Progressing}
---
at: 22m
expect: {kind: Deployment, namespace: shop, name: web, state: Degraded, reasons: [WorkloadUnavailable]}
