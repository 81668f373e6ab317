# The pods say that the roll has been stuck for an hour, but its spec was edited a minute ago.
at: 0s
apply:
  apiVersion: v1
  kind: List
  items:
    - {apiVersion: kafka.banzaicloud.io/v1beta1, kind: KafkaCluster, metadata: {namespace: kafka, name: prod, generation: 3, managedFields: [{time: "2025-12-31T23:59:00Z", fieldsV1: {"f:spec": {}}}]}, spec: {brokers: [{id: 101}, {id: 201}]}, status: {state: ClusterRollingUpgrading, brokersState: {"101": {configurationState: ConfigInSync}, "201": {configurationState: ConfigInSync}}}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-101-b, uid: b101, creationTimestamp: "2025-12-31T23:00:00Z", labels: {app: kafka, kafka_cr: prod, brokerId: "101"}}, status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2025-12-31T23:00:00Z"}]}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-201-a, uid: a201, creationTimestamp: "2025-12-02T00:00:00Z", labels: {app: kafka, kafka_cr: prod, brokerId: "201"}}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-02T00:00:00Z"}]}}
---
at: 13m59s
expect: {kind: KafkaCluster, namespace: kafka, name: prod, state: Progressing}
---
at: 14m
expect: {kind: KafkaCluster, namespace: kafka, name: prod, state: Degraded, onlyCulprits: [101]}
