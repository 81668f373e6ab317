# Nobody edits anything, and the operator makes a new revision for each roll. Four rolls can be sound; the fifth is a loop.
at: 0s
apply:
  apiVersion: v1
  kind: List
  items:
    - {apiVersion: kafka.strimzi.io/v1, kind: Kafka, metadata: {namespace: kafka, name: prod, generation: 1}, status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}]}}
    - {apiVersion: core.strimzi.io/v1, kind: StrimziPodSet, metadata: {namespace: kafka, name: prod-main, labels: {strimzi.io/cluster: prod}}, spec: {pods: [{metadata: {name: prod-main-0, annotations: {strimzi.io/revision: r1}}}, {metadata: {name: prod-main-1, annotations: {strimzi.io/revision: r1}}}]}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-0, uid: a0, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-1, uid: a1, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r1}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
---
at: 1m
apply: {apiVersion: core.strimzi.io/v1, kind: StrimziPodSet, metadata: {namespace: kafka, name: prod-main, labels: {strimzi.io/cluster: prod}}, spec: {pods: [{metadata: {name: prod-main-0, annotations: {strimzi.io/revision: r2}}}, {metadata: {name: prod-main-1, annotations: {strimzi.io/revision: r2}}}]}}
---
at: 1m
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-0, uid: b0, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r2}}, status: {phase: Running, conditions: [{type: Ready, status: "False"}]}}
---
at: 3m55s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-0, uid: b0, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r2}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
---
at: 4m
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-1, uid: b1, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r2}}, status: {phase: Running, conditions: [{type: Ready, status: "False"}]}}
---
at: 6m55s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-1, uid: b1, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r2}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
---
at: 8m40s
apply: {apiVersion: core.strimzi.io/v1, kind: StrimziPodSet, metadata: {namespace: kafka, name: prod-main, labels: {strimzi.io/cluster: prod}}, spec: {pods: [{metadata: {name: prod-main-0, annotations: {strimzi.io/revision: r3}}}, {metadata: {name: prod-main-1, annotations: {strimzi.io/revision: r3}}}]}}
---
at: 8m40s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-0, uid: c0, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r3}}, status: {phase: Running, conditions: [{type: Ready, status: "False"}]}}
---
at: 11m35s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-0, uid: c0, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r3}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
---
at: 11m40s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-1, uid: c1, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r3}}, status: {phase: Running, conditions: [{type: Ready, status: "False"}]}}
---
at: 14m35s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-1, uid: c1, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r3}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
---
at: 16m20s
apply: {apiVersion: core.strimzi.io/v1, kind: StrimziPodSet, metadata: {namespace: kafka, name: prod-main, labels: {strimzi.io/cluster: prod}}, spec: {pods: [{metadata: {name: prod-main-0, annotations: {strimzi.io/revision: r4}}}, {metadata: {name: prod-main-1, annotations: {strimzi.io/revision: r4}}}]}}
---
at: 16m20s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-0, uid: d0, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r4}}, status: {phase: Running, conditions: [{type: Ready, status: "False"}]}}
---
at: 19m15s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-0, uid: d0, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r4}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
---
at: 19m20s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-1, uid: d1, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r4}}, status: {phase: Running, conditions: [{type: Ready, status: "False"}]}}
---
at: 22m15s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-1, uid: d1, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r4}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
---
at: 24m
apply: {apiVersion: core.strimzi.io/v1, kind: StrimziPodSet, metadata: {namespace: kafka, name: prod-main, labels: {strimzi.io/cluster: prod}}, spec: {pods: [{metadata: {name: prod-main-0, annotations: {strimzi.io/revision: r5}}}, {metadata: {name: prod-main-1, annotations: {strimzi.io/revision: r5}}}]}}
---
at: 24m
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-0, uid: e0, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r5}}, status: {phase: Running, conditions: [{type: Ready, status: "False"}]}}
---
at: 26m55s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-0, uid: e0, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r5}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
---
at: 27m
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-1, uid: e1, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r5}}, status: {phase: Running, conditions: [{type: Ready, status: "False"}]}}
---
at: 29m55s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-1, uid: e1, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r5}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
---
at: 31m39s
expect: {kind: Kafka, namespace: kafka, name: prod, state: Healthy}
---
at: 31m40s
apply: {apiVersion: core.strimzi.io/v1, kind: StrimziPodSet, metadata: {namespace: kafka, name: prod-main, labels: {strimzi.io/cluster: prod}}, spec: {pods: [{metadata: {name: prod-main-0, annotations: {strimzi.io/revision: r6}}}, {metadata: {name: prod-main-1, annotations: {strimzi.io/revision: r6}}}]}}
---
at: 31m40s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-0, uid: f0, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r6}}, status: {phase: Running, conditions: [{type: Ready, status: "False"}]}}
---
at: 31m40s
expect: {kind: Kafka, namespace: kafka, name: prod, state: Degraded, overdue: [BrokerRestartLoop], culprits: [0]}
---
at: 34m35s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-0, uid: f0, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r6}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
---
at: 34m40s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-1, uid: f1, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r6}}, status: {phase: Running, conditions: [{type: Ready, status: "False"}]}}
---
at: 37m35s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: kafka, name: prod-main-1, uid: f1, labels: {strimzi.io/cluster: prod}, annotations: {strimzi.io/revision: r6}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
