{{- if .Values.dashboards.enabled }}
{{- $_ := include "headway.file" (list . "files/dashboards/headway-fleet.json") }}
{{- $docs := print .Chart.Home "/blob/main/docs" }}
{{- /* The address lands in a PromQL replacement inside JSON, where these three characters are special. */}}
{{- $runbooks := .Values.prometheusRule.runbookBaseURL | default $docs | trimSuffix "/" | replace "\\" "%5C" | replace "\"" "%22" | replace "$" "%24" }}
{{- range $path, $_ := .Files.Glob "files/dashboards/*.json" }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ printf "%s-dashboard-%s" (include "headway.fullname" $) (base $path | trimPrefix "headway-" | trimSuffix ".json") | quote }}
  namespace: {{ $.Values.dashboards.namespace | default $.Release.Namespace | quote }}
  labels:
    {{- include "headway.labels" (list $ $.Values.dashboards.labels) | nindent 4 }}
  {{- with $.Values.dashboards.annotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
data:
  {{ base $path }}: |
    {{- $.Files.Get $path | replace $docs $runbooks | trim | nindent 4 }}
{{- end }}
{{- end }}
