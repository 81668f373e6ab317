# An edit may be the fix for a wedged roll, and gets a fresh window. The third in a row gets none.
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
at: 16m
expect: {kind: KafkaCluster, namespace: kafka, name: prod, state: Degraded}
---
at: 20m
apply: {apiVersion: kafka.banzaicloud.io/v1beta1, kind: KafkaCluster, metadata: {namespace: kafka, name: prod, generation: 3}, spec: {brokers: [{id: 101}, {id: 201}]}, status: {state: ClusterRollingUpgrading, brokersState: {"101": {configurationState: ConfigInSync}, "201": {configurationState: ConfigInSync}}}}
---
at: 34m59s
expect: {kind: KafkaCluster, namespace: kafka, name: prod, state: Progressing}
---
at: 35m
expect: {kind: KafkaCluster, namespace: kafka, name: prod, state: Degraded}
---
at: 40m
apply: {apiVersion: kafka.banzaicloud.io/v1beta1, kind: KafkaCluster, metadata: {namespace: kafka, name: prod, generation: 4}, spec: {brokers: [{id: 101}, {id: 201}]}, status: {state: ClusterRollingUpgrading, brokersState: {"101": {configurationState: ConfigInSync}, "201": {configurationState: ConfigInSync}}}}
---
at: 54m59s
expect: {kind: KafkaCluster, namespace: kafka, name: prod, state: Progressing}
---
at: 55m
expect: {kind: KafkaCluster, namespace: kafka, name: prod, state: Degraded}
---
at: 60m
apply: {apiVersion: kafka.banzaicloud.io/v1beta1, kind: KafkaCluster, metadata: {namespace: kafka, name: prod, generation: 5}, spec: {brokers: [{id: 101}, {id: 201}]}, status: {state: ClusterRollingUpgrading, brokersState: {"101": {configurationState: ConfigInSync}, "201": {configurationState: ConfigInSync}}}}
---
at: 60m
expect: {kind: KafkaCluster, namespace: kafka, name: prod, state: Degraded}
---
at: 61m
delete: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-101-a}}
---
at: 61m
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-101-b, uid: b101, labels: {app: kafka, kafka_cr: prod, brokerId: "101"}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
---
at: 76m
expect: {kind: KafkaCluster, namespace: kafka, name: prod, state: Progressing}
---
at: 77m
expect: {kind: KafkaCluster, namespace: kafka, name: prod, state: Degraded}
---
at: 80m
apply: {apiVersion: kafka.banzaicloud.io/v1beta1, kind: KafkaCluster, metadata: {namespace: kafka, name: prod, generation: 6}, spec: {brokers: [{id: 101}, {id: 201}]}, status: {state: ClusterRollingUpgrading, brokersState: {"101": {configurationState: ConfigInSync}, "201": {configurationState: ConfigInSync}}}}
---
at: 94m
expect: {kind: KafkaCluster, namespace: kafka, name: prod, state: Progressing}
