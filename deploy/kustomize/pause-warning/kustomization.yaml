# Makes HeadwayHeldTooLong a warning, since kube-prometheus-stack mutes severity info.
# A patch could find the rule only by its position, so this copies the severity of a stall.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
replacements:
  - source:
      kind: PrometheusRule
      name: headway
      fieldPath: spec.groups.0.rules.[alert=HeadwayRolloutStalled].labels.severity
    targets:
      - select: {kind: PrometheusRule, name: headway}
        fieldPaths: ["spec.groups.1.rules.[alert=HeadwayHeldTooLong].labels.severity"]
