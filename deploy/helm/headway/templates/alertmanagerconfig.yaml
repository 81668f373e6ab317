{{- if .Values.alertmanagerConfig.enabled }}
{{- $values := .Values.alertmanagerConfig }}
{{- if not $values.receivers.ticket }}
  {{- fail "alertmanagerConfig.receivers.ticket must say where to send notifications, such as {slackConfigs: [...]}" }}
{{- end }}
{{- $file := include "headway.file" (list . "files/alertmanagerconfig.yaml") | fromYaml }}
{{- $definitions := include "headway.file" (list . "files/headway.tmpl") }}
{{- $receivers := list }}
{{- range $file.spec.receivers }}
  {{- $body := get $values.receivers (trimPrefix "headway-" .name) | default $values.receivers.ticket }}
  {{- /* Alertmanager's own Slack text is empty, and this resource cannot load a template file, so each field brings the definitions along. */}}
  {{- range $slack := $body.slackConfigs }}
    {{- /* A phone shows the fallback, which by default is a list of label values. */}}
    {{- range $field, $definition := dict "title" "title" "fallback" "title" "text" "text" }}
      {{- if not (hasKey $slack $field) }}
        {{- $_ := set $slack $field (printf "%s{{ template \"headway.%s\" . }}" $definitions $definition) }}
      {{- end }}
    {{- end }}
  {{- end }}
  {{- $receivers = append $receivers (merge (pick . "name") $body) }}
{{- end -}}
apiVersion: {{ $file.apiVersion }}
kind: AlertmanagerConfig
metadata:
  name: {{ include "headway.fullname" . | quote }}
  namespace: {{ $values.namespace | default .Release.Namespace | quote }}
  labels:
    {{- include "headway.labels" (list . $values.labels) | nindent 4 }}
spec:
  {{- set $file.spec "receivers" $receivers | toYaml | nindent 2 }}
{{- end }}
