# The chart's values for base/headway.yaml. An overlay may move Headway to another namespace, and its saved state must follow.
extraEnv:
  - name: POD_NAMESPACE
    valueFrom: {fieldRef: {fieldPath: metadata.namespace}}
