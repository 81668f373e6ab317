# A drain fails once, and its retry runs soundly. After a second error, no retry is believed.
at: 0s
apply:
  apiVersion: kafka.banzaicloud.io/v1beta1
  kind: KafkaCluster
  metadata: {namespace: kafka, name: prod, generation: 1}
  spec: {brokers: [{id: 101}]}
  status:
    state: ClusterRunning
    brokersState:
      "101": {configurationState: ConfigInSync}
      "201": {configurationState: ConfigInSync, gracefulActionState: {cruiseControlState: GracefulDownscaleRunning}}
---
at: 5m
patch: {apiVersion: kafka.banzaicloud.io/v1beta1, kind: KafkaCluster, metadata: {namespace: kafka, name: prod}, status: {brokersState: {"201": {gracefulActionState: {cruiseControlState: GracefulDownscaleCompletedWithError}}}}}
---
at: 6m
patch: {apiVersion: kafka.banzaicloud.io/v1beta1, kind: KafkaCluster, metadata: {namespace: kafka, name: prod}, status: {brokersState: {"201": {gracefulActionState: {cruiseControlState: GracefulDownscaleRunning}}}}}
---
at: 15m59s
expect: {kind: KafkaCluster, namespace: kafka, name: prod, state: Progressing, reasons: [CruiseControlTaskFailing]}
---
at: 16m
expect: {kind: KafkaCluster, namespace: kafka, name: prod, state: Progressing, reasons: [MovingData]}
---
at: 3h
expect: {kind: KafkaCluster, namespace: kafka, name: prod, state: Progressing, reasons: [MovingData]}
---
at: 3h1m
patch: {apiVersion: kafka.banzaicloud.io/v1beta1, kind: KafkaCluster, metadata: {namespace: kafka, name: prod}, status: {brokersState: {"201": {gracefulActionState: {cruiseControlState: GracefulDownscaleCompletedWithError}}}}}
---
at: 3h2m
patch: {apiVersion: kafka.banzaicloud.io/v1beta1, kind: KafkaCluster, metadata: {namespace: kafka, name: prod}, status: {brokersState: {"201": {gracefulActionState: {cruiseControlState: GracefulDownscaleRunning}}}}}
---
at: 3h16m
expect: {kind: KafkaCluster, namespace: kafka, name: prod, state: Degraded, reasons: [CruiseControlTaskFailing]}
