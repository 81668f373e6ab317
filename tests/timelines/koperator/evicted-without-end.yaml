# An autoscaler evicts broker 0 every 4 minutes, and it comes back on the same machine. No drain does that.
at: 0s
apply:
  apiVersion: v1
  kind: List
  items:
    - {apiVersion: kafka.banzaicloud.io/v1beta1, kind: KafkaCluster, metadata: {namespace: kafka, name: prod, generation: 1}, spec: {brokers: [{id: 0}, {id: 1}]}, status: {state: ClusterRunning, brokersState: {"0": {configurationState: ConfigInSync}, "1": {configurationState: ConfigInSync}}}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-0-0, creationTimestamp: "2025-12-02T00:00:00Z", labels: {app: kafka, kafka_cr: prod, brokerId: "0"}}, spec: {nodeName: node-0}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-02T00:01:00Z"}]}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-1-0, creationTimestamp: "2025-12-02T00:00:00Z", labels: {app: kafka, kafka_cr: prod, brokerId: "1"}}, spec: {nodeName: node-9}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-02T00:01:00Z"}]}}
---
at: 4m
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-0-0, creationTimestamp: "2025-12-02T00:00:00Z", deletionTimestamp: "2026-01-01T00:04:00Z", labels: {app: kafka, kafka_cr: prod, brokerId: "0"}}, spec: {nodeName: node-0}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2025-12-02T00:00:00Z"}, {type: DisruptionTarget, status: "True", reason: EvictionByEvictionAPI, lastTransitionTime: "2026-01-01T00:04:00Z"}]}}
---
at: 4m10s
delete: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-0-0}}
---
at: 4m10s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-0-1, creationTimestamp: "2026-01-01T00:04:10Z", labels: {app: kafka, kafka_cr: prod, brokerId: "0"}}, spec: {nodeName: node-0}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:04:10Z"}]}}
---
at: 8m
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-0-1, creationTimestamp: "2026-01-01T00:04:10Z", deletionTimestamp: "2026-01-01T00:08:00Z", labels: {app: kafka, kafka_cr: prod, brokerId: "0"}}, spec: {nodeName: node-0}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:04:10Z"}, {type: DisruptionTarget, status: "True", reason: EvictionByEvictionAPI, lastTransitionTime: "2026-01-01T00:08:00Z"}]}}
---
at: 8m10s
delete: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-0-1}}
---
at: 8m10s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-0-2, creationTimestamp: "2026-01-01T00:08:10Z", labels: {app: kafka, kafka_cr: prod, brokerId: "0"}}, spec: {nodeName: node-0}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:08:10Z"}]}}
---
at: 12m
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-0-2, creationTimestamp: "2026-01-01T00:08:10Z", deletionTimestamp: "2026-01-01T00:12:00Z", labels: {app: kafka, kafka_cr: prod, brokerId: "0"}}, spec: {nodeName: node-0}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:08:10Z"}, {type: DisruptionTarget, status: "True", reason: EvictionByEvictionAPI, lastTransitionTime: "2026-01-01T00:12:00Z"}]}}
---
at: 12m10s
delete: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-0-2}}
---
at: 12m10s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-0-3, creationTimestamp: "2026-01-01T00:12:10Z", labels: {app: kafka, kafka_cr: prod, brokerId: "0"}}, spec: {nodeName: node-0}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:12:10Z"}]}}
---
at: 15m59s
expect: {kind: KafkaCluster, namespace: kafka, name: prod, state: Healthy}
---
at: 16m
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-0-3, creationTimestamp: "2026-01-01T00:12:10Z", deletionTimestamp: "2026-01-01T00:16:00Z", labels: {app: kafka, kafka_cr: prod, brokerId: "0"}}, spec: {nodeName: node-0}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:12:10Z"}, {type: DisruptionTarget, status: "True", reason: EvictionByEvictionAPI, lastTransitionTime: "2026-01-01T00:16:00Z"}]}}
---
at: 16m10s
delete: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-0-3}}
---
at: 16m10s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-0-4, creationTimestamp: "2026-01-01T00:16:10Z", labels: {app: kafka, kafka_cr: prod, brokerId: "0"}}, spec: {nodeName: node-0}, status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:16:10Z"}]}}
---
at: 16m10s
expect: {kind: KafkaCluster, namespace: kafka, name: prod, state: Degraded, reasons: [BrokerRestartLoop], onlyCulprits: [0]}
