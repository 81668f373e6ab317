# Each way of giving the chart a definition.
definitions:
  sheep:
    version: 1
    apiVersion: [example.com/v2, example.com/v1]
    kind: Sheep
    plural: fleece
    clusterScoped: true
    healthy: status.shorn
  several.yaml: |
    ---
    version: 1
    apiVersion: example.com/v1
    kind: Sprocket
    owns: [StatefulSet]
    healthy: status.ready
    --- # This replaces the bundled one.
    version: 1
    apiVersion: cert-manager.io/v1
    kind: Certificate
    healthy: has(status.notAfter)
    ---
    healthCheckExprs:
      - {apiVersion: example.com/v1, kind: Ferry, current: status.ready}
    ---
    - {apiVersion: example.com/v1, kind: Sandbox, current: status.ready}
    ---
