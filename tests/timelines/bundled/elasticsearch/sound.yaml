# Three nodes restart, 25 minutes each.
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
at: 26m
patch:
  apiVersion: elasticsearch.k8s.elastic.co/v1
  kind: Elasticsearch
  metadata: {namespace: logs, name: es}
  status:
    inProgressOperations: {upgrade: {nodes: [{name: es-0}, {name: es-1}]}}
---
at: 51m
patch:
  apiVersion: elasticsearch.k8s.elastic.co/v1
  kind: Elasticsearch
  metadata: {namespace: logs, name: es}
  status:
    inProgressOperations: {upgrade: {nodes: [{name: es-0}]}}
---
at: 1h15m
expect: {kind: Elasticsearch, namespace: logs, name: es, state: Progressing, reasons: [InProgress]}
---
at: 1h16m
patch:
  apiVersion: elasticsearch.k8s.elastic.co/v1
  kind: Elasticsearch
  metadata: {namespace: logs, name: es}
  status:
    phase: Ready
    health: green
    inProgressOperations: {upgrade: {nodes: []}}
---
at: 1h16m
expect: {kind: Elasticsearch, namespace: logs, name: es, state: Healthy}
