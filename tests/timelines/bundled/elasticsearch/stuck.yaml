# The operator will not restart the next node.
at: 0s
apply:
  apiVersion: elasticsearch.k8s.elastic.co/v1
  kind: Elasticsearch
  metadata: {namespace: logs, name: es, generation: 1}
  status: {observedGeneration: 1, phase: Ready, health: green, availableNodes: 3}
---
at: 1m
patch:
  apiVersion: elasticsearch.k8s.elastic.co/v1
  kind: Elasticsearch
  metadata: {namespace: logs, name: es, generation: 2}
  status:
    observedGeneration: 2
    phase: ApplyingChanges
    health: yellow
    inProgressOperations: {upgrade: {nodes: [{name: es-0}, {name: es-1}, {name: es-2}]}}
---
at: 5m
patch:
  apiVersion: elasticsearch.k8s.elastic.co/v1
  kind: Elasticsearch
  metadata: {namespace: logs, name: es}
  status:
    inProgressOperations: {upgrade: {nodes: [{name: es-0, predicate: require_started_replica}]}}
---
at: 34m
expect: {kind: Elasticsearch, namespace: logs, name: es, state: Progressing}
---
at: 35m
expect: {kind: Elasticsearch, namespace: logs, name: es, state: Degraded, reasons: [InProgress], onlyCulprits: [es-0], message: require_started_replica}
