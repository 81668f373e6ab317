# New brokers stay GracefulUpscaleRequired. Three of them starting together are not three brokers down.
# https://github.com/banzaicloud/koperator/issues/263
at: 0s
apply:
  apiVersion: v1
  kind: List
  items:
    - apiVersion: kafka.banzaicloud.io/v1beta1
      kind: KafkaCluster
      metadata: {namespace: kafka, name: prod, generation: 1}
      spec: {brokers: [{id: 0}, {id: 1}]}
      status:
        state: ClusterRunning
        cruiseControlTopicStatus: CruiseControlTopicReady
        brokersState: {"0": {configurationState: ConfigInSync}, "1": {configurationState: ConfigInSync}}
    - apiVersion: v1
      kind: Pod
      metadata: {namespace: kafka, name: prod-0-a, labels: {app: kafka, kafka_cr: prod, brokerId: "0"}}
      status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
    - apiVersion: v1
      kind: Pod
      metadata: {namespace: kafka, name: prod-1-a, labels: {app: kafka, kafka_cr: prod, brokerId: "1"}}
      status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
at: 1m
patch:
  apiVersion: kafka.banzaicloud.io/v1beta1
  kind: KafkaCluster
  metadata: {namespace: kafka, name: prod, generation: 2}
  spec: {brokers: [{id: 0}, {id: 1}, {id: 6}, {id: 7}, {id: 8}]}
  status:
    brokersState:
      "6": {configurationState: ConfigInSync, gracefulActionState: {cruiseControlState: GracefulUpscaleRequired}}
      "7": {configurationState: ConfigInSync, gracefulActionState: {cruiseControlState: GracefulUpscaleRequired}}
      "8": {configurationState: ConfigInSync, gracefulActionState: {cruiseControlState: GracefulUpscaleRequired}}
---
at: 1m
apply:
  apiVersion: v1
  kind: List
  items:
    - apiVersion: v1
      kind: Pod
      metadata: {namespace: kafka, name: prod-6-a, labels: {app: kafka, kafka_cr: prod, brokerId: "6"}}
      status: {phase: Pending}
    - apiVersion: v1
      kind: Pod
      metadata: {namespace: kafka, name: prod-7-a, labels: {app: kafka, kafka_cr: prod, brokerId: "7"}}
      status: {phase: Pending}
    - apiVersion: v1
      kind: Pod
      metadata: {namespace: kafka, name: prod-8-a, labels: {app: kafka, kafka_cr: prod, brokerId: "8"}}
      status: {phase: Pending}
---
at: 5m
expect:
  kind: KafkaCluster
  namespace: kafka
  name: prod
  state: Progressing
  reasons: [BrokerNotReady, CruiseControlTaskWaiting]
  onlyCulprits: [6, 7, 8]
---
at: 5m30s
restart: {}
---
at: 8m
expect: {kind: KafkaCluster, namespace: kafka, name: prod, state: Progressing, reasons: [BrokerNotReady, CruiseControlTaskWaiting]}
---
at: 9m
patch:
  apiVersion: v1
  kind: Pod
  metadata: {namespace: kafka, name: prod-6-a}
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
at: 9m
patch:
  apiVersion: v1
  kind: Pod
  metadata: {namespace: kafka, name: prod-7-a}
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
at: 9m
patch:
  apiVersion: v1
  kind: Pod
  metadata: {namespace: kafka, name: prod-8-a}
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
# The clock has outlasted the restart.
at: 30m59s
expect: {kind: KafkaCluster, namespace: kafka, name: prod, state: Progressing}
---
at: 31m
expect: {kind: KafkaCluster, namespace: kafka, name: prod, state: Degraded, reasons: [CruiseControlTaskWaiting], onlyCulprits: [6, 7, 8]}
