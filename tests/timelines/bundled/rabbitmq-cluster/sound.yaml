# A roll of 40 minutes, during which the status says only that not all pods are ready.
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
  status:
    conditions:
    - {type: AllReplicasReady, status: "False", reason: NotAllPodsReady, lastTransitionTime: "2026-01-01T00:01:00Z"}
    - {type: ReconcileSuccess, status: "True", reason: Success}
---
at: 40m
expect: {kind: RabbitmqCluster, namespace: mq, name: orders, state: Progressing, reasons: [NotReady]}
---
at: 41m
patch:
  apiVersion: rabbitmq.com/v1beta1
  kind: RabbitmqCluster
  metadata: {namespace: mq, name: orders}
  status:
    observedGeneration: 2
    conditions:
    - {type: AllReplicasReady, status: "True", reason: AllPodsAreReady, lastTransitionTime: "2026-01-01T00:41:00Z"}
    - {type: ReconcileSuccess, status: "True", reason: Success}
---
at: 41m
expect: {kind: RabbitmqCluster, namespace: mq, name: orders, state: Healthy}
