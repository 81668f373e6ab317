# A pod that ended an hour ago is Degraded at first sight.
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
      metadata: {namespace: kafka, name: prod-301-a, labels: {app: kafka, kafka_cr: prod, brokerId: "301"}, creationTimestamp: "2025-12-30T00:00:00Z"}
      status: {phase: Failed, reason: Evicted, conditions: [{type: Ready, status: "False", lastTransitionTime: "2025-12-31T23:00:00Z"}]}
---
at: 0s
expect:
  kind: KafkaCluster
  namespace: kafka
  name: prod
  state: Degraded
  reasons: [BrokerDown]
  onlyCulprits: [301]
  message: "was evicted"
