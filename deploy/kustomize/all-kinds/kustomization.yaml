# Runs the exporter with --kinds=all, and gives it the rules for that.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
  - path: rules.yaml
    target: {kind: ClusterRole, labelSelector: app.kubernetes.io/name=headway}
  - patch: |
      - {op: add, path: /spec/template/spec/containers/0/args/-, value: --kinds=all}
    target: {kind: Deployment, labelSelector: app.kubernetes.io/name=headway}
