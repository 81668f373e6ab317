{{- if .Values.rbac.create }}
{{- /* By namespace, with "" for the whole cluster. Only a ClusterRole can grant a cluster-scoped kind. */}}
{{- $grants := dict }}
{{- if .Values.kube.enabled }}
{{- range include "headway.reads" . | fromYaml }}
  {{- range $read := . }}
    {{- /* A release that is kept to some namespaces gets no ClusterRole for a kind that Headway can do without. */}}
    {{- $everywhere := and $read.clusterScoped (not $read.optional) }}
    {{- $places := ternary list $.Values.kube.namespaces $everywhere | default (list "") }}
    {{- range ternary list $places (and $read.clusterScoped (not (has "" $places))) }}
      {{- $_ := set $grants . (append (get $grants . | default list) $read) }}
      {{- if and ($.Values.publish).annotation $read.annotated }}
        {{- $_ := set $grants . (append (get $grants .) (merge (dict "verbs" "patch") $read)) }}
      {{- end }}
      {{- if and ($.Values.publish).events $read.judged }}
        {{- /* Kubernetes keeps the Events of cluster-scoped objects in the default namespace. */}}
        {{- $place := ternary (default "default" .) "" (not (empty $.Values.kube.namespaces)) }}
        {{- $_ := set $grants $place (append (get $grants $place | default list) (dict "group" "" "plural" "events" "verbs" "create patch")) }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}
{{- if not .Values.kube.namespaces }}
  {{- $_ := set $grants "" (append (get $grants "" | default list) (dict "group" "" "plural" "namespaces")) }}
{{- end }}
{{- if or (.Values.publish).annotation (.Values.publish).events }}
  {{- /* A name cannot limit create. */}}
  {{- $create := dict "group" "coordination.k8s.io" "plural" "leases" "verbs" "create" }}
  {{- $renew := merge (dict "verbs" "get update" "name" (include "headway.fullname" .)) $create }}
  {{- $_ := set $grants .Release.Namespace (concat (get $grants .Release.Namespace | default list) (list $create $renew)) }}
{{- end }}
{{- end }}
{{- with include "headway.stateName" . }}
  {{- /* Headway creates it by server-side apply, which a name does limit. */}}
  {{- $state := dict "group" "" "plural" "configmaps" "verbs" "create get patch" "name" . }}
  {{- $_ := set $grants $.Release.Namespace (append (get $grants $.Release.Namespace | default list) $state) }}
{{- end }}
{{- /* These live outside the release's namespace, where another release may have the same name. */}}
{{- $name := printf "%s:%s" .Release.Namespace (include "headway.fullname" .) }}
{{- range $namespace, $reads := $grants }}
{{- $kind := ternary "ClusterRole" "Role" (empty $namespace) }}
{{- $metadata := dict "name" $name "labels" (include "headway.labels" (list $ dict) | fromYaml) }}
{{- with $namespace }}{{ $_ := set $metadata "namespace" . }}{{ end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}
metadata:
  {{- toYaml $metadata | nindent 2 }}
rules:
  {{- include "headway.rules" $reads | nindent 2 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}Binding
metadata:
  {{- toYaml $metadata | nindent 2 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: {{ $kind }}
  name: {{ $name | quote }}
subjects:
  - kind: ServiceAccount
    name: {{ include "headway.serviceAccountName" $ | quote }}
    namespace: {{ $.Release.Namespace | quote }}
{{- end }}
{{- end }}
