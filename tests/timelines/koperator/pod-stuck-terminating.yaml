# A pod on a lost machine never goes. Passing through Succeeded while being deleted is no crash.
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
patch: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-201-a, deletionTimestamp: "2026-01-01T00:01:00Z"}}
---
at: 1m5s
patch:
  apiVersion: v1
  kind: Pod
  metadata: {namespace: kafka, name: prod-201-a}
  status:
    phase: Succeeded
    conditions: [{type: Ready, status: "False"}]
    containerStatuses: [{name: kafka, state: {terminated: {exitCode: 0, reason: Completed}}}]
---
at: 15m59s
expect: {kind: KafkaCluster, namespace: kafka, name: prod, state: Progressing, reasons: [BrokerNotReady]}
---
at: 16m
expect: {kind: KafkaCluster, namespace: kafka, name: prod, state: Degraded, reasons: [BrokerNotReady], onlyCulprits: [201], message: "is stuck Terminating"}
