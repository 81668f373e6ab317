# From 0.29 a pod that fails at rest is not replaced, and the cluster goes on saying ClusterRunning.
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
  apiVersion: v1
  kind: Pod
  metadata: {namespace: kafka, name: prod-301-a}
  status:
    phase: Failed
    conditions: [{type: Ready, status: "False"}]
    containerStatuses: [{name: kafka, state: {terminated: {exitCode: 137, reason: OOMKilled}}}]
---
at: 2m59s
expect: {kind: KafkaCluster, namespace: kafka, name: prod, state: Progressing, reasons: [BrokerDown]}
---
at: 3m
expect:
  kind: KafkaCluster
  namespace: kafka
  name: prod
  state: Degraded
  reasons: [BrokerDown]
  onlyCulprits: [301]
  message: "the pod of broker 301 failed: container kafka exited with code 137 (OOMKilled); 2 of 3 brokers ready"
---
at: 10m
delete: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-301-a}}
---
at: 10m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {namespace: kafka, name: prod-301-b, labels: {app: kafka, kafka_cr: prod, brokerId: "301"}}
  status: {phase: Pending}
---
at: 10m
expect: {kind: KafkaCluster, namespace: kafka, name: prod, state: Progressing, reasons: [BrokerNotReady]}
---
at: 10m20s
patch:
  apiVersion: v1
  kind: Pod
  metadata: {namespace: kafka, name: prod-301-b}
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
at: 10m20s
expect: {kind: KafkaCluster, namespace: kafka, name: prod, state: Healthy, reasons: []}
