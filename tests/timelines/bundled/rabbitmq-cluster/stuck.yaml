# An edit is never applied.
at: 0s
apply:
  apiVersion: rabbitmq.com/v1beta1
  kind: RabbitmqCluster
  metadata: {namespace: mq, name: orders, generation: 1}
  status:
    observedGeneration: 1
    conditions:
    - {type: AllReplicasReady, status: "True", reason: AllPodsAreReady, lastTransitionTime: "2026-01-01T00:00:00Z"}
    - {type: ReconcileSuccess, status: "True", reason: Success}
---
at: 1m
patch:
  apiVersion: rabbitmq.com/v1beta1
  kind: RabbitmqCluster
  metadata: {namespace: mq, name: orders, generation: 2}
---
at: 15m
expect: {kind: RabbitmqCluster, namespace: mq, name: orders, state: Progressing}
---
at: 16m
expect: {kind: RabbitmqCluster, namespace: mq, name: orders, state: Degraded, reasons: [GenerationUnobserved]}
