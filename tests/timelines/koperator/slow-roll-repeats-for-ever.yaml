# The operator rolls twice for one generation, which earns steps, and then a third time, which is a loop.
at: 0s
apply:
  apiVersion: v1
  kind: List
  items:
    - {apiVersion: kafka.banzaicloud.io/v1beta1, kind: KafkaCluster, metadata: {namespace: kafka, name: prod, generation: 1}, spec: {brokers: [{id: 101}, {id: 201}]}, status: {state: ClusterRunning, brokersState: {"101": {configurationState: ConfigInSync}, "201": {configurationState: ConfigInSync}}}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-101-a, uid: a101, labels: {app: kafka, kafka_cr: prod, brokerId: "101"}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-201-a, uid: a201, labels: {app: kafka, kafka_cr: prod, brokerId: "201"}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
---
at: 1m
apply: {apiVersion: kafka.banzaicloud.io/v1beta1, kind: KafkaCluster, metadata: {namespace: kafka, name: prod, generation: 2}, spec: {brokers: [{id: 101}, {id: 201}]}, status: {state: ClusterRollingUpgrading, brokersState: {"101": {configurationState: ConfigInSync}, "201": {configurationState: ConfigInSync}}}}
---
at: 2m
delete: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-101-a}}
---
at: 2m
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-101-b, uid: b101, labels: {app: kafka, kafka_cr: prod, brokerId: "101"}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
---
at: 14m
delete: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-201-a}}
---
at: 14m
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-201-b, uid: b201, labels: {app: kafka, kafka_cr: prod, brokerId: "201"}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
---
at: 26m
delete: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-101-b}}
---
at: 26m
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-101-c, uid: c101, labels: {app: kafka, kafka_cr: prod, brokerId: "101"}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
---
at: 38m
delete: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-201-b}}
---
at: 38m
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-201-c, uid: c201, labels: {app: kafka, kafka_cr: prod, brokerId: "201"}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
---
at: 49m59s
expect: {kind: KafkaCluster, namespace: kafka, name: prod, state: Progressing, overdue: false}
---
at: 50m
delete: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-101-c}}
---
at: 50m
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-101-d, uid: d101, labels: {app: kafka, kafka_cr: prod, brokerId: "101"}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
---
at: 50m
expect: {kind: KafkaCluster, namespace: kafka, name: prod, state: Degraded, overdue: [BrokerRestartLoop], culprits: [101]}
---
at: 62m
delete: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-201-c}}
---
at: 62m
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-201-d, uid: d201, labels: {app: kafka, kafka_cr: prod, brokerId: "201"}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
