# Before 0.29 a crashed pod is replaced at once, is ready for some seconds, and exits 0. The verdict holds through the
# moments of readiness, and clears when a pod outlives the loop.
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
patch: {apiVersion: kafka.banzaicloud.io/v1beta1, kind: KafkaCluster, metadata: {namespace: kafka, name: prod}, status: {state: ClusterReconciling}}
---
at: 1m
patch:
  apiVersion: v1
  kind: Pod
  metadata: {namespace: kafka, name: prod-301-a}
  status:
    phase: Succeeded
    conditions: [{type: Ready, status: "False"}]
    containerStatuses: [{name: kafka, state: {terminated: {exitCode: 0, reason: Completed}}}]
---
at: 1m10s
delete: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-301-a}}
---
at: 1m10s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {namespace: kafka, name: prod-301-b, labels: {app: kafka, kafka_cr: prod, brokerId: "301"}}
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
at: 1m40s
patch:
  apiVersion: v1
  kind: Pod
  metadata: {namespace: kafka, name: prod-301-b}
  status:
    phase: Succeeded
    conditions: [{type: Ready, status: "False"}]
    containerStatuses: [{name: kafka, state: {terminated: {exitCode: 0, reason: Completed}}}]
---
at: 1m50s
delete: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-301-b}}
---
at: 1m50s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {namespace: kafka, name: prod-301-c, labels: {app: kafka, kafka_cr: prod, brokerId: "301"}}
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
at: 2m20s
patch:
  apiVersion: v1
  kind: Pod
  metadata: {namespace: kafka, name: prod-301-c}
  status:
    phase: Succeeded
    conditions: [{type: Ready, status: "False"}]
    containerStatuses: [{name: kafka, state: {terminated: {exitCode: 0, reason: Completed}}}]
---
at: 2m30s
delete: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-301-c}}
---
at: 2m30s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {namespace: kafka, name: prod-301-d, labels: {app: kafka, kafka_cr: prod, brokerId: "301"}}
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
at: 2m30s
expect:
  kind: KafkaCluster
  namespace: kafka
  name: prod
  state: Progressing
  reasons: [BrokerCrashLoop]
  onlyCulprits: [301]
  message: "broker 301 restarted 3 times in 1m20s and does not stay up: container kafka exited with code 0"
  facts: {'headway_kafka_broker_recent_restarts{broker="301"}': 3}
---
at: 3m
expect: {kind: KafkaCluster, namespace: kafka, name: prod, state: Degraded, reasons: [BrokerCrashLoop], onlyCulprits: [301]}
---
at: 3m30s
patch: {apiVersion: kafka.banzaicloud.io/v1beta1, kind: KafkaCluster, metadata: {namespace: kafka, name: prod}, status: {state: ClusterRunning}}
---
at: 4m29s
expect: {kind: KafkaCluster, namespace: kafka, name: prod, state: Degraded}
---
at: 4m30s
expect: {kind: KafkaCluster, namespace: kafka, name: prod, state: Healthy, reasons: []}
---
at: 33m
expect: {kind: KafkaCluster, namespace: kafka, name: prod, state: Healthy, facts: {'headway_kafka_broker_recent_restarts{broker="301"}': 0}}
