# The roll began with an edit an hour ago, and stopped after its first broker.
at: 0s
apply:
  apiVersion: v1
  kind: List
  items:
    - {apiVersion: kafka.banzaicloud.io/v1beta1, kind: KafkaCluster, metadata: {namespace: kafka, name: prod, generation: 2, managedFields: [{operation: Update, time: "2025-12-31T23:00:00Z", fieldsV1: {"f:spec": {}}}]}, spec: {brokers: [{id: 0}, {id: 1}]}, status: {state: ClusterRollingUpgrading, brokersState: {"0": {configurationState: ConfigInSync}, "1": {configurationState: ConfigInSync}}}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-0-0, creationTimestamp: "2025-12-31T23:00:10Z", labels: {app: kafka, kafka_cr: prod, brokerId: "0"}}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-31T23:00:50Z"}]}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-1-0, creationTimestamp: "2025-12-02T00:00:00Z", labels: {app: kafka, kafka_cr: prod, brokerId: "1"}}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-02T00:01:00Z"}]}}
---
at: 0s
expect: {kind: KafkaCluster, namespace: kafka, name: prod, state: Degraded, onlyCulprits: [1], message: "1 of 2 brokers restarted"}
