# The same causes reach Kafka brokers, Rollouts and canaries.
at: 0s
apply: {apiVersion: kafka.banzaicloud.io/v1beta1, kind: KafkaCluster, metadata: {name: prod, namespace: shop, generation: 1, creationTimestamp: '2025-12-31T00:00:00Z'}, spec: {brokers: [{id: 1}]}, status: {state: ClusterRunning, brokersState: {'1': {configurationState: ConfigInSync}}}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: prod-1-0, namespace: shop, uid: prod-1-0, creationTimestamp: '2025-12-31T00:00:00Z', ownerReferences: [{kind: KafkaCluster, name: prod}], labels: {app: kafka, kafka_cr: prod, brokerId: '1'}}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2025-12-31T00:00:00Z'}]}}
---
at: 0s
apply: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: {name: web, namespace: shop, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}, spec: {replicas: 1, strategy: {canary: {}}}, status: {observedGeneration: '1', phase: Progressing, currentPodHash: a, stableRS: a, conditions: [{type: ReplicaFailure, status: 'True', reason: FailedCreate}]}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: web-a, namespace: shop, uid: web-a, labels: {rollouts-pod-template-hash: a}, ownerReferences: [{kind: Rollout, name: web}]}}
---
at: 0s
apply: {apiVersion: v1, kind: Event, metadata: {name: event-1, namespace: shop}, type: Warning, reason: FailedCreate, involvedObject: {kind: ReplicaSet, name: web-a, uid: web-a}, lastTimestamp: '2026-01-01T00:00:00Z', message: 'Error creating: pods "web-a-1" is forbidden: exceeded quota: compute'}
---
at: 0s
apply: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: api, namespace: shop, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}, spec: {targetRef: {kind: Deployment, name: api}}, status: {phase: Initializing}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: Deployment, metadata: {name: api, namespace: shop, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}, status: {observedGeneration: 1, conditions: [{type: ReplicaFailure, status: 'True', reason: FailedCreate, message: 'failed calling webhook "policy.example.com"'}]}}
---
at: 0s
apply: {apiVersion: kafka.strimzi.io/v1, kind: Kafka, metadata: {name: logs, namespace: shop, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}}
---
at: 0s
apply: {apiVersion: core.strimzi.io/v1, kind: StrimziPodSet, metadata: {name: logs-kafka, namespace: shop, labels: {strimzi.io/cluster: logs}}, status: {conditions: [{type: Error, status: 'True', reason: KubernetesClientException, message: 'pods "logs-kafka-0" is forbidden: exceeded quota: compute, requested: pods=1'}]}}
---
at: 1m
apply: {apiVersion: v1, kind: Pod, metadata: {name: prod-1-0, namespace: shop, uid: prod-1-0, creationTimestamp: '2025-12-31T00:00:00Z', ownerReferences: [{kind: KafkaCluster, name: prod}], labels: {app: kafka, kafka_cr: prod, brokerId: '1'}}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-01-01T00:01:00Z'}, {type: ContainersReady, status: 'True'}]}}
---
at: 20m
expect: {kind: KafkaCluster, namespace: shop, name: prod, state: Degraded, cause: Node/node-1}
---
at: 20m
expect: {kind: Rollout, namespace: shop, name: web, state: Degraded, cause: ResourceQuota/shop/compute}
---
at: 20m
expect: {kind: Canary, namespace: shop, name: api, state: Degraded, cause: Webhook/policy.example.com}
---
at: 20m
expect: {kind: Kafka, namespace: shop, name: logs, state: Degraded, cause: ResourceQuota/shop/compute}
