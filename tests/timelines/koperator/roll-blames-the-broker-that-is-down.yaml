# A broker is ConfigInSync as soon as its pod is made. When that pod never starts, the culprit is that broker, not the
# one out of sync behind it.
at: 0s
apply:
  apiVersion: v1
  kind: List
  items:
    - apiVersion: kafka.banzaicloud.io/v1beta1
      kind: KafkaCluster
      metadata: {namespace: kafka, name: prod, generation: 1}
      spec: {brokers: [{id: 101}, {id: 201}, {id: 301}]}
      status:
        state: ClusterRunning
        cruiseControlTopicStatus: CruiseControlTopicReady
        brokersState:
          "101": {configurationState: ConfigInSync}
          "201": {configurationState: ConfigInSync}
          "301": {configurationState: ConfigInSync}
    - apiVersion: v1
      kind: Pod
      metadata: {namespace: kafka, name: prod-101-a, labels: {app: kafka, kafka_cr: prod, brokerId: "101"}}
      status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
    - apiVersion: v1
      kind: Pod
      metadata: {namespace: kafka, name: prod-201-a, labels: {app: kafka, kafka_cr: prod, brokerId: "201"}}
      status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
    - apiVersion: v1
      kind: Pod
      metadata: {namespace: kafka, name: prod-301-a, labels: {app: kafka, kafka_cr: prod, brokerId: "301"}}
      status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
at: 1m
patch:
  apiVersion: kafka.banzaicloud.io/v1beta1
  kind: KafkaCluster
  metadata: {namespace: kafka, name: prod, generation: 2}
  status: {state: ClusterRollingUpgrading, brokersState: {"101": {configurationState: ConfigOutOfSync}, "301": {configurationState: ConfigOutOfSync}}}
---
at: 2m
delete: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-101-a}}
---
at: 2m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {namespace: kafka, name: prod-101-b, labels: {app: kafka, kafka_cr: prod, brokerId: "101"}}
  status: {phase: Pending}
---
at: 2m
patch:
  apiVersion: kafka.banzaicloud.io/v1beta1
  kind: KafkaCluster
  metadata: {namespace: kafka, name: prod}
  status: {brokersState: {"101": {configurationState: ConfigInSync}}}
---
at: 15m59s
expect: {kind: KafkaCluster, namespace: kafka, name: prod, state: Progressing, reasons: [RollingUpgrade], onlyCulprits: [101]}
---
at: 16m
expect:
  kind: KafkaCluster
  namespace: kafka
  name: prod
  state: Degraded
  reasons: [RollingUpgrade]
  onlyCulprits: [101]
  message: "waiting on 101, whose pod is Pending"
