# The operator deletes any pod with an ended container. The proxy ends first, with code 0, and Kafka only because of the deletion.
# https://github.com/banzaicloud/koperator/issues/659
at: 0s
apply:
  apiVersion: v1
  kind: List
  items:
    - {apiVersion: kafka.banzaicloud.io/v1beta1, kind: KafkaCluster, metadata: {namespace: kafka, name: prod, generation: 1}, spec: {brokers: [{id: 0}, {id: 1}]}, status: {state: ClusterRunning, brokersState: {"0": {configurationState: ConfigInSync}, "1": {configurationState: ConfigInSync}}}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-0-0, creationTimestamp: "2025-12-02T00:00:00Z", labels: {app: kafka, kafka_cr: prod, brokerId: "0"}}, spec: {nodeName: node-0}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-02T00:01:00Z"}]}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-1-0, creationTimestamp: "2025-12-02T00:00:00Z", labels: {app: kafka, kafka_cr: prod, brokerId: "1"}}, spec: {nodeName: node-9}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-02T00:01:00Z"}]}}
---
at: 1m
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-0-0, creationTimestamp: "2025-12-02T00:00:00Z", labels: {app: kafka, kafka_cr: prod, brokerId: "0"}}, status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:01:00Z"}], containerStatuses: [{name: istio-proxy, state: {terminated: {exitCode: 0, reason: Completed}}}, {name: kafka, ready: true, state: {running: {}}}]}}
---
at: 1m5s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-0-0, creationTimestamp: "2025-12-02T00:00:00Z", deletionTimestamp: "2026-01-01T00:01:05Z", labels: {app: kafka, kafka_cr: prod, brokerId: "0"}}, status: {phase: Failed, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:01:00Z"}], containerStatuses: [{name: istio-proxy, state: {terminated: {exitCode: 0}}}, {name: kafka, state: {terminated: {exitCode: 143}}}]}}
---
at: 1m10s
delete: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-0-0}}
---
at: 1m10s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-0-1, creationTimestamp: "2026-01-01T00:01:10Z", labels: {app: kafka, kafka_cr: prod, brokerId: "0"}}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:01:10Z"}]}}
---
at: 1m50s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-0-1, creationTimestamp: "2026-01-01T00:01:10Z", labels: {app: kafka, kafka_cr: prod, brokerId: "0"}}, status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:01:50Z"}], containerStatuses: [{name: istio-proxy, state: {terminated: {exitCode: 0, reason: Completed}}}, {name: kafka, ready: true, state: {running: {}}}]}}
---
at: 1m55s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-0-1, creationTimestamp: "2026-01-01T00:01:10Z", deletionTimestamp: "2026-01-01T00:01:55Z", labels: {app: kafka, kafka_cr: prod, brokerId: "0"}}, status: {phase: Failed, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:01:50Z"}], containerStatuses: [{name: istio-proxy, state: {terminated: {exitCode: 0}}}, {name: kafka, state: {terminated: {exitCode: 143}}}]}}
---
at: 2m
delete: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-0-1}}
---
at: 2m
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-0-2, creationTimestamp: "2026-01-01T00:02:00Z", labels: {app: kafka, kafka_cr: prod, brokerId: "0"}}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:02:00Z"}]}}
---
at: 2m40s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-0-2, creationTimestamp: "2026-01-01T00:02:00Z", labels: {app: kafka, kafka_cr: prod, brokerId: "0"}}, status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:02:40Z"}], containerStatuses: [{name: istio-proxy, state: {terminated: {exitCode: 0, reason: Completed}}}, {name: kafka, ready: true, state: {running: {}}}]}}
---
at: 2m45s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-0-2, creationTimestamp: "2026-01-01T00:02:00Z", deletionTimestamp: "2026-01-01T00:02:45Z", labels: {app: kafka, kafka_cr: prod, brokerId: "0"}}, status: {phase: Failed, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:02:40Z"}], containerStatuses: [{name: istio-proxy, state: {terminated: {exitCode: 0}}}, {name: kafka, state: {terminated: {exitCode: 143}}}]}}
---
at: 2m50s
delete: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-0-2}}
---
at: 2m50s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-0-3, creationTimestamp: "2026-01-01T00:02:50Z", labels: {app: kafka, kafka_cr: prod, brokerId: "0"}}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:02:50Z"}]}}
---
at: 3m10s
expect: {kind: KafkaCluster, namespace: kafka, name: prod, state: Degraded, reasons: [BrokerCrashLoop], onlyCulprits: [0], message: "container istio-proxy exited with code 0"}
