# Every switch of the chart that changes nothing in the rules.
replicaCount: 2
commonLabels: {team: platform}
image: {repository: registry.example/headway, tag: "1.2"}
imagePullSecrets: [{name: pull}]
priorityClassName: monitoring
nodeSelector: {kubernetes.io/os: linux}
tolerations: [{key: monitoring, operator: Exists}]
podAnnotations: {example.com/note: "yes"}
windows: {grace: 3s, stall: 5s, hold: inf}
log: {level: debug, format: json}
serviceMonitor:
  enabled: true
  labels: {release: kps}
  endpoint:
    relabelings: [{targetLabel: cluster, replacement: eu}]
prometheusRule: {enabled: true, labels: {release: kps}}
dashboards: {enabled: true, labels: {release: kps}, annotations: {grafana_folder: Headway}}
alertmanagerConfig:
  enabled: true
  labels: {release: kps}
  receivers:
    ticket:
      slackConfigs: [{apiURL: {name: slack, key: url}, sendResolved: true}]
    page:
      pagerdutyConfigs: [{routingKey: {name: pagerduty, key: key}}]
