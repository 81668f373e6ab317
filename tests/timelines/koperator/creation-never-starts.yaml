# No operator looks at the new cluster. The wait is dated by its creation.
at: 0s
apply:
  apiVersion: kafka.banzaicloud.io/v1beta1
  kind: KafkaCluster
  metadata: {namespace: kafka, name: prod, generation: 1, creationTimestamp: "2025-12-31T23:50:00Z"}
  spec: {brokers: [{id: 101}, {id: 201}, {id: 301}]}
---
at: 19m59s
expect: {kind: KafkaCluster, namespace: kafka, name: prod, state: Progressing, reasons: [ClusterCreating]}
---
at: 20m
expect: {kind: KafkaCluster, namespace: kafka, name: prod, cause: Controller/koperator, state: Degraded, reasons: [ClusterCreating], message: "no status yet"}
