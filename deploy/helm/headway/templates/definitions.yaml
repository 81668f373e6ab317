{{- if .Values.definitions }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ print (include "headway.fullname" .) "-definitions" | quote }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "headway.labels" (list . dict) | nindent 4 }}
data:
  {{- include "headway.definitionFiles" . | nindent 2 }}
{{- end }}
