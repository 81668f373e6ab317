# Without pods, a roll stops after its last broker came into sync. An edit early in the window changes neither clock nor culprit.
at: 0s
apply:
  apiVersion: kafka.banzaicloud.io/v1beta1
  kind: KafkaCluster
  metadata: {namespace: kafka, name: prod, generation: 1}
  spec: {brokers: [{id: 101}, {id: 201}]}
  status:
    state: ClusterRollingUpgrading
    brokersState:
      "101": {configurationState: ConfigInSync}
      "201": {configurationState: ConfigOutOfSync}
---
at: 1m
patch:
  apiVersion: kafka.banzaicloud.io/v1beta1
  kind: KafkaCluster
  metadata: {namespace: kafka, name: prod}
  status: {brokersState: {"201": {configurationState: ConfigInSync}}}
---
at: 5m
patch:
  apiVersion: kafka.banzaicloud.io/v1beta1
  kind: KafkaCluster
  metadata: {namespace: kafka, name: prod, generation: 2}
---
at: 15m59s
expect: {kind: KafkaCluster, namespace: kafka, name: prod, state: Progressing}
---
at: 16m
expect: {kind: KafkaCluster, namespace: kafka, name: prod, state: Degraded, onlyCulprits: [201]}
