# No broker restarts three times in half an hour, but the same roll is done a third time.
at: 0s
apply:
  apiVersion: v1
  kind: List
  items:
    - {apiVersion: kafka.strimzi.io/v1, kind: Kafka, metadata: {namespace: kafka, name: prod, generation: 1}, status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}]}}
    - {apiVersion: core.strimzi.io/v1, kind: StrimziPodSet, metadata: {namespace: kafka, name: prod-main, labels: {strimzi.io/cluster: prod}}, spec: {pods: [{metadata: {name: prod-main-0, annotations: {strimzi.io/revision: r1}}}, {metadata: {name: prod-main-1, annotations: {strimzi.io/revision: r1}}}, {metadata: {name: prod-main-2, annotations: {strimzi.io/revision: r1}}}]}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-0, uid: a0, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-1, uid: a1, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-2, uid: a2, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
---
at: 1m
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-0, uid: b0, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "False"}]}}
---
at: 8m55s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-0, uid: b0, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
---
at: 9m
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-1, uid: b1, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "False"}]}}
---
at: 16m55s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-1, uid: b1, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
---
at: 17m
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-2, uid: b2, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "False"}]}}
---
at: 24m55s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-2, uid: b2, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
---
at: 26m40s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-0, uid: c0, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "False"}]}}
---
at: 34m35s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-0, uid: c0, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
---
at: 34m40s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-1, uid: c1, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "False"}]}}
---
at: 42m35s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-1, uid: c1, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
---
at: 42m40s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-2, uid: c2, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "False"}]}}
---
at: 50m35s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-2, uid: c2, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
---
at: 52m19s
expect: {kind: Kafka, namespace: kafka, name: prod, state: Healthy}
---
at: 52m20s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-0, uid: d0, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "False"}]}}
---
at: 52m20s
expect: {kind: Kafka, namespace: kafka, name: prod, state: Degraded, overdue: [BrokerRestartLoop], onlyCulprits: [0], message: "restarted 3 times in 51m"}
---
at: 60m15s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-0, uid: d0, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
---
at: 60m20s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-1, uid: d1, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "False"}]}}
---
at: 68m15s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-1, uid: d1, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
---
at: 68m20s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-2, uid: d2, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "False"}]}}
---
at: 76m15s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-2, uid: d2, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
