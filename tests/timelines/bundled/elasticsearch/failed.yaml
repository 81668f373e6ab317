# A node cannot be removed. Later the cluster goes red.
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
  metadata: {namespace: logs, name: es}
  status:
    phase: Stalled
    inProgressOperations: {downscale: {nodes: [{name: es-2}]}}
---
at: 3m
expect: {kind: Elasticsearch, namespace: logs, name: es, state: Degraded, reasons: [Failed], onlyCulprits: [es-2]}
---
at: 4m
patch:
  apiVersion: elasticsearch.k8s.elastic.co/v1
  kind: Elasticsearch
  metadata: {namespace: logs, name: es}
  status: {phase: Ready}
---
at: 10m
patch:
  apiVersion: elasticsearch.k8s.elastic.co/v1
  kind: Elasticsearch
  metadata: {namespace: logs, name: es}
  status: {health: red}
---
at: 14m
expect: {kind: Elasticsearch, namespace: logs, name: es, state: Progressing}
---
at: 15m
expect: {kind: Elasticsearch, namespace: logs, name: es, state: Degraded, reasons: [Unavailable]}
