# An image that cannot be pulled is a fault after the grace. Reverting the spec does not free the roll; deleting the pod
# does.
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
  status: {state: ClusterRollingUpgrading}
---
at: 1m
delete: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-101-a}}
---
at: 1m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {namespace: kafka, name: prod-101-b, labels: {app: kafka, kafka_cr: prod, brokerId: "101"}}
  status: {phase: Pending, containerStatuses: [{name: kafka, state: {waiting: {reason: ErrImagePull}}}]}
---
at: 2m
patch:
  apiVersion: v1
  kind: Pod
  metadata: {namespace: kafka, name: prod-101-b}
  status: {phase: Pending, containerStatuses: [{name: kafka, state: {waiting: {reason: ImagePullBackOff}}}]}
---
at: 2m59s
expect: {kind: KafkaCluster, namespace: kafka, name: prod, state: Progressing, reasons: [RollingUpgrade, BrokerCannotStart]}
---
at: 3m
expect:
  kind: KafkaCluster
  namespace: kafka
  name: prod
  state: Degraded
  onlyCulprits: [101]
  overdue: [BrokerCannotStart]
  message: "the pod of broker 101 cannot pull the image"
---
at: 5m
patch: {apiVersion: kafka.banzaicloud.io/v1beta1, kind: KafkaCluster, metadata: {namespace: kafka, name: prod, generation: 3}}
---
at: 16m
expect: {kind: KafkaCluster, namespace: kafka, name: prod, state: Degraded, onlyCulprits: [101], overdue: [BrokerCannotStart, RollingUpgrade]}
---
at: 20m
delete: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-101-b}}
---
at: 20m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {namespace: kafka, name: prod-101-c, labels: {app: kafka, kafka_cr: prod, brokerId: "101"}}
  status: {phase: Pending}
---
at: 20m
patch: {apiVersion: kafka.banzaicloud.io/v1beta1, kind: KafkaCluster, metadata: {namespace: kafka, name: prod}, status: {state: ClusterRunning}}
---
at: 20m20s
patch:
  apiVersion: v1
  kind: Pod
  metadata: {namespace: kafka, name: prod-101-c}
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
at: 20m20s
expect: {kind: KafkaCluster, namespace: kafka, name: prod, state: Healthy, reasons: []}
---
# The next roll does not inherit the lateness of this one.
at: 20m40s
patch:
  apiVersion: kafka.banzaicloud.io/v1beta1
  kind: KafkaCluster
  metadata: {namespace: kafka, name: prod, generation: 4}
  status: {state: ClusterRollingUpgrading}
---
at: 20m40s
expect: {kind: KafkaCluster, namespace: kafka, name: prod, state: Progressing, reasons: [RollingUpgrade]}
