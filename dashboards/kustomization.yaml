# The dashboards as ConfigMaps for Grafana's sidecar.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
generatorOptions:
  disableNameSuffixHash: true
  labels:
    app.kubernetes.io/name: headway
    grafana_dashboard: "1"
configMapGenerator:
  - {name: headway-dashboard-fleet, files: [headway-fleet.json]}
  - {name: headway-dashboard-kafka, files: [headway-kafka.json]}
  - {name: headway-dashboard-canaries, files: [headway-canaries.json]}
  - {name: headway-dashboard-wasmcloud, files: [headway-wasmcloud.json]}
  - {name: headway-dashboard-workloads, files: [headway-workloads.json]}
  - {name: headway-dashboard-history, files: [headway-history.json]}
