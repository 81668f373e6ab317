# Generated from the Helm chart by `make generate`. Do not edit.
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: "headway"
  namespace: "headway"
  labels:
    app.kubernetes.io/component: exporter
    app.kubernetes.io/instance: headway
    app.kubernetes.io/name: headway
    app.kubernetes.io/version: dev
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: "headway"
      app.kubernetes.io/instance: "headway"
  endpoints:
    - honorLabels: true
      interval: 30s
      port: metrics

---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: "headway"
  namespace: "headway"
  labels:
    app.kubernetes.io/component: exporter
    app.kubernetes.io/instance: headway
    app.kubernetes.io/name: headway
    app.kubernetes.io/version: dev
spec:
  groups:
  - interval: 30s
    name: headway
    rules:
    - expr: time() + (headway_object_observed == 0)
      record: replica:headway_blind_timestamp_seconds:time
    - expr: |
        max without (instance, pod, container, endpoint, service, node, pod_template_hash) (
          (
            timestamp(headway_finding_start_timestamp_seconds)
              unless ignoring (reason, class) headway_finding_start_timestamp_seconds{reason="Unreadable"}
            or timestamp(headway_finding_start_timestamp_seconds{reason="Unreadable"})
          )
          unless ignoring (reason, class) replica:headway_blind_timestamp_seconds:time == time()
        )
      record: finding:headway_seen_timestamp_seconds:max
    - expr: |
        min without (instance, pod, container, endpoint, service, node, pod_template_hash) (
          (headway_finding_start_timestamp_seconds + ignoring (kind, namespace, name, reason, class) group_left ()
              (round(timestamp(headway_clock_timestamp_seconds) - headway_clock_timestamp_seconds, 10) != 0)
            or headway_finding_start_timestamp_seconds)
          unless ignoring (reason, class) replica:headway_blind_timestamp_seconds:time == time()
        )
      record: finding:headway_start_timestamp_seconds:min
    - expr: |
        max without (instance, pod, container, endpoint, service, node, pod_template_hash) (
          (headway_finding_progress_timestamp_seconds + ignoring (kind, namespace, name, reason, class) group_left ()
              (round(timestamp(headway_clock_timestamp_seconds) - headway_clock_timestamp_seconds, 10) != 0)
            or headway_finding_progress_timestamp_seconds)
          unless ignoring (reason, class) replica:headway_blind_timestamp_seconds:time == time()
        )
      record: finding:headway_progress_timestamp_seconds:max
    - expr: |
        max without (instance, pod, container, endpoint, service, node, pod_template_hash)
          (headway_finding_window_seconds unless ignoring (reason, class) replica:headway_blind_timestamp_seconds:time == time())
      record: finding:headway_window_seconds:max
    - expr: |
        time() * max without (instance, pod, container, endpoint, service, node, pod_template_hash)
          (headway_finding_culprit_info unless ignoring (reason, culprit) replica:headway_blind_timestamp_seconds:time == time())
      record: culprit:headway_seen_timestamp_seconds:time
    - expr: |
        time() * max without (instance, pod, container, endpoint, service, node, pod_template_hash)
          (headway_object_observed == 1 unless replica:headway_blind_timestamp_seconds:time == time())
      record: object:headway_seen_timestamp_seconds:time
    - expr: |
        (
          last_over_time(object:headway_seen_timestamp_seconds:time[1h])
          or (
            last_over_time(object:headway_lost_timestamp_seconds:last[1h])
              and ignoring (instance, pod, container, endpoint, service, node, pod_template_hash) replica:headway_blind_timestamp_seconds:time == time()
            or max without (instance, pod, container, endpoint, service, node, pod_template_hash) (replica:headway_blind_timestamp_seconds:time == time()) - 0.001
          )
        ) < time()
      record: object:headway_lost_timestamp_seconds:last
    - expr: |
        label_replace(
          max without (namespace, name, instance, pod, container, endpoint, service, node, pod_template_hash) (headway_source_up),
          "namespace", "$1", "scope", "(.+)")
      record: source:headway_up:max
    - expr: |
        time() * label_replace(
          max without (resource, state, namespace, name, instance, pod, container, endpoint, service, node, pod_template_hash) (
            headway_source_up == 1
            or headway_source_resource_state{state="absent"} == 1 unless ignoring (resource, state, scope) headway_source_up
          ),
          "namespace", "$1", "scope", "(.+)")
      record: source:headway_synced_timestamp_seconds:time
    - expr: |
        time() * group without () (
          object:headway_lost_timestamp_seconds:last
            unless object:headway_lost_timestamp_seconds:last
              < ignoring (namespace, name) group_left () last_over_time(source:headway_synced_timestamp_seconds:time[1h])
            unless object:headway_lost_timestamp_seconds:last
              < ignoring (name, scope) group_left () last_over_time(source:headway_synced_timestamp_seconds:time{scope!=""}[1h])
          or object:headway_lost_timestamp_seconds:last and ignoring (instance, pod, container, endpoint, service, node, pod_template_hash) (
            replica:headway_blind_timestamp_seconds:time == time()
            unless ignoring (namespace, name) headway_source_up == 0
            unless ignoring (name, scope) label_replace(headway_source_up{scope!=""} == 0, "namespace", "$1", "scope", "(.+)")
          )
        )
      record: object:headway_unseen_timestamp_seconds:time
    - expr: |
        group without () (object:headway_seen_timestamp_seconds:time) or 0 * (object:headway_unseen_timestamp_seconds:time == time())
      record: object:headway_observed:carried
    - expr: |
        object:headway_lost_timestamp_seconds:last and object:headway_unseen_timestamp_seconds:time == time()
        or scalar(max(last_over_time(group:headway_evaluation_timestamp_seconds:time[1h] offset 1ms)))
          * group without (reason, class) (finding:headway_seen_timestamp_seconds:max{reason="Unreadable"})
      record: object:headway_frozen_timestamp_seconds:last
    - expr: |
        time() * group without () (
          culprit:headway_standing_timestamp_seconds:time offset 1ms
          and ignoring (class, culprit) last_over_time(finding:headway_kept_until_timestamp_seconds:carried[1h]) > time()
        )
      record: culprit:headway_kept_timestamp_seconds:time
    - expr: |
        time() * group without () (
          (
            finding:headway_start_timestamp_seconds:min{class=~"change|fault|failure"} + 1800 - 120
              < ignoring (reason, class) group_left () max without (reason, class) (last_over_time(finding:headway_kept_until_timestamp_seconds:carried{class=~"change|fault|failure"}[1h]) > time())
              unless finding:headway_overdue_seconds:carried{class=~"change|fault|failure"} offset 1ms
            or finding:headway_start_timestamp_seconds:min{class="fault"} and ignoring (class, culprit) (
              culprit:headway_seen_timestamp_seconds:time
                and ignoring (reason) culprit:headway_kept_timestamp_seconds:time == time()
            ) unless finding:headway_overdue_seconds:carried{class="fault"} offset 1ms >= 0
            or finding:headway_stand_in_timestamp_seconds:time offset 1ms
              and finding:headway_standing_timestamp_seconds:time{class=~"change|fault|failure"} offset 1ms
              and ignoring (reason, class) last_over_time(finding:headway_kept_until_timestamp_seconds:carried{class=~"change|fault|failure"}[1h]) > time()
          )
          unless last_over_time(finding:headway_kept_until_timestamp_seconds:carried{class=~"change|fault|failure"}[1h]) > time()
          unless (finding:headway_start_timestamp_seconds:min{class="fault"} unless ignoring (reason) last_over_time(finding:headway_kept_until_timestamp_seconds:carried{class="fault"}[1h]) > time())
          unless finding:headway_progress_timestamp_seconds:max{class="change"} > time() - 120
          unless ignoring (instance, pod, container, endpoint, service, node, pod_template_hash)
            (headway_finding_window_seconds{class=~"change|fault|failure"} and ignoring (reason, class) headway_finding_needs_history)
        )
      record: finding:headway_stand_in_timestamp_seconds:time
    - expr: |
        time() + 1800 * group without (instance, pod, container, endpoint, service, node, pod_template_hash) (
          headway_finding_needs_history unless ignoring (reason, class) replica:headway_blind_timestamp_seconds:time == time()
          or last_over_time(finding:headway_kept_until_timestamp_seconds:carried[1h]) > time()
            and ignoring (reason, class) object:headway_frozen_timestamp_seconds:last
        )
        or time() * group without () (
          last_over_time(finding:headway_kept_until_timestamp_seconds:carried[1h]) > time()
            and ignoring (instance, pod, container, endpoint, service, node, pod_template_hash) headway_finding_end_timestamp_seconds
          or last_over_time(finding:headway_kept_until_timestamp_seconds:carried[1h]) > time()
            and ignoring (reason, class) object:headway_lost_timestamp_seconds:last
        )
        or clamp_min(last_over_time(finding:headway_kept_until_timestamp_seconds:carried{class="fault"}[1h]) > time(), time() + 1800 - 300)
          and ignoring (reason) finding:headway_stand_in_timestamp_seconds:time == time()
        or clamp_min(last_over_time(finding:headway_kept_until_timestamp_seconds:carried{class=~"change|fault|failure"}[1h]) > time(), time() + 150)
          and ignoring (reason, class) (
            finding:headway_stand_in_timestamp_seconds:time == time()
            or finding:headway_overdue_seconds:carried{class=~"change|fault|failure"} offset 1ms >= 0
              unless last_over_time(finding:headway_kept_until_timestamp_seconds:carried{class=~"change|fault|failure"}[1h]) > time()
          )
        or last_over_time(finding:headway_kept_until_timestamp_seconds:carried[1h]) > time()
      record: finding:headway_kept_until_timestamp_seconds:carried
    - expr: |
        time() * group without (instance, pod, container, endpoint, service, node, pod_template_hash) (headway_finding_first_sight_info)
        and (
          finding:headway_doubted_timestamp_seconds:time offset 1ms
          or finding:headway_start_timestamp_seconds:min{class=~"fault|failure"}
            and ignoring (reason, class) finding:headway_overdue_seconds:carried{class="change"} offset 1ms < 0
            unless finding:headway_overdue_seconds:carried{class=~"fault|failure"} offset 1ms
        )
        unless ignoring (instance, pod, container, endpoint, service, node, pod_template_hash) (headway_finding_window_seconds{class=~"fault|failure"} unless headway_finding_first_sight_info)
      record: finding:headway_doubted_timestamp_seconds:time
    - expr: |
        time() * group without () (
          finding:headway_seen_timestamp_seconds:max
          or (
            last_over_time(finding:headway_standing_timestamp_seconds:time[1h])
              >= ignoring (reason, class) group_left () object:headway_frozen_timestamp_seconds:last
            or finding:headway_kept_until_timestamp_seconds:carried > time()
          )
        )
      record: finding:headway_standing_timestamp_seconds:time
    - expr: |
        time() * group without () (
          culprit:headway_seen_timestamp_seconds:time
          or (
            last_over_time(culprit:headway_standing_timestamp_seconds:time[1h])
              >= ignoring (reason, culprit) group_left () object:headway_frozen_timestamp_seconds:last
            or culprit:headway_kept_timestamp_seconds:time == time()
              and ignoring (class, culprit) finding:headway_kept_until_timestamp_seconds:carried > time() < time() + 1800
          )
        )
      record: culprit:headway_standing_timestamp_seconds:time
    - expr: vector(time())
      record: group:headway_evaluation_timestamp_seconds:time
    - expr: |
        last_over_time(finding:headway_clock_timestamp_seconds:carried[1h] offset 1ms)
        and finding:headway_start_timestamp_seconds:min
        and last_over_time(finding:headway_standing_timestamp_seconds:time[1h] offset 1ms) + 120
          > scalar(max(last_over_time(group:headway_evaluation_timestamp_seconds:time[1h] offset 1ms)))
        unless (
          time() - last_over_time(finding:headway_seen_timestamp_seconds:max{class="change"}[1h] offset 1ms)
            > clamp_min(finding:headway_window_seconds:max{class="change"} / 3, 180)
          and last_over_time(finding:headway_overdue_seconds:carried{class="change"}[1h] offset 1ms) < 0
        )
        unless finding:headway_start_timestamp_seconds:min{class!="change"}
          < finding:headway_clock_timestamp_seconds:carried{class!="change"} offset 1ms
      record: finding:headway_clock_timestamp_seconds:remembered
    - expr: |
        finding:headway_progress_timestamp_seconds:max
          > (finding:headway_clock_timestamp_seconds:remembered or finding:headway_start_timestamp_seconds:min)
        or finding:headway_clock_timestamp_seconds:remembered
        or finding:headway_start_timestamp_seconds:min
      record: finding:headway_clock_timestamp_seconds:carried
    - expr: |
        max without (headway_kept) (
          -group without () (finding:headway_stand_in_timestamp_seconds:time == time())
            and finding:headway_standing_timestamp_seconds:time{class=~"change|fault|failure"}
            and ignoring (reason, class) finding:headway_kept_until_timestamp_seconds:carried > time()
          or -group without () (finding:headway_doubted_timestamp_seconds:time == time())
          or finding:headway_seen_timestamp_seconds:max
            - finding:headway_clock_timestamp_seconds:carried
            - finding:headway_window_seconds:max
          or (
            last_over_time(finding:headway_overdue_seconds:carried[1h]) and finding:headway_standing_timestamp_seconds:time
            or label_replace(0 * (
              finding:headway_kept_until_timestamp_seconds:carried > time()
              or group without (instance, pod, container, endpoint, service, node, pod_template_hash) (
                headway_finding_window_seconds{class=~"change|fault|failure"}
                and on (cluster, job, kind, namespace, name, reason, instance, pod, container, endpoint, service, node, pod_template_hash) headway_finding_overdue_timestamp_seconds{class=~"change|fault|failure"}
                unless ignoring (reason, class) replica:headway_blind_timestamp_seconds:time == time()
              ) unless finding:headway_stand_in_timestamp_seconds:time == time()
                unless finding:headway_doubted_timestamp_seconds:time == time()
            ), "headway_kept", "yes", "", "")
          )
        )
      record: finding:headway_overdue_seconds:carried
    - expr: |
        label_replace(group without () (object:headway_unseen_timestamp_seconds:time == time()), "state", "Unknown", "", "")
        or ignoring (state) label_replace(
          group without (reason, class) (finding:headway_overdue_seconds:carried{class=~"change|fault|failure"} >= 0), "state", "Degraded", "", "")
        or ignoring (state) label_replace(
          group without (reason, class) (finding:headway_overdue_seconds:carried{class="unknown"}), "state", "Unknown", "", "")
        or ignoring (state) label_replace(
          group without (reason, class) (finding:headway_overdue_seconds:carried{class=~"change|fault|failure"}), "state", "Progressing", "", "")
        or ignoring (state) label_replace(
          group without (reason, class) (finding:headway_overdue_seconds:carried{class="hold"}), "state", "Suspended", "", "")
        or ignoring (state) label_replace(object:headway_observed:carried, "state", "Healthy", "", "")
      record: object:headway_state:verdict
    - expr: |
        (finding:headway_overdue_seconds:carried >= 0)
          * ignoring (message, fix, runbook) group_left (message, fix, runbook) sgn(topk without (message, fix, runbook) (1,
            2 * group without (instance, pod, container, endpoint, service, node, pod_template_hash)
              (headway_finding_message_info unless ignoring (reason, class, message, fix, runbook) replica:headway_blind_timestamp_seconds:time == time())
            or group without () (finding:headway_overdue_seconds:described offset 1ms)
          ))
        or ignoring (message, fix, runbook) finding:headway_overdue_seconds:carried >= 0
      record: finding:headway_overdue_seconds:described
    - expr: |
        time() * group without () (
          topk by (cluster, job, kind, namespace, name, reason) (1,
            time() * group without (instance, pod, container, endpoint, service, node, pod_template_hash) (
              headway_finding_labels_info
              unless on (cluster, job, kind, namespace, name, instance, pod, container, endpoint, service, node, pod_template_hash) replica:headway_blind_timestamp_seconds:time == time()
            )
            or last_over_time(finding:headway_labels_timestamp_seconds:time[1h])
          )
          and on (cluster, job, kind, namespace, name, reason) finding:headway_overdue_seconds:carried >= 0
        )
      record: finding:headway_labels_timestamp_seconds:time
    - alert: HeadwayRolloutStalled
      annotations:
        dashboard_url: /d/headway-fleet/?var-kind={{ urlquery $labels.kind }}&var-namespace={{
          or $labels.namespace "$__all" | urlquery }}&var-name={{ urlquery $labels.name
          }}{{ with $labels.cluster }}&var-cluster={{ urlquery . }}{{ end }}
        description: '{{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end
          }}{{ $labels.name }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}:
          {{ or $labels.message (print $labels.reason ".") }}{{ if ge $value 60.0 }}
          Overdue by {{ humanizeDuration $value }}.{{ end }} {{- with $labels.fix }}
          Next step: {{ . }}{{ end }}'
        runbook_url: '{{ with $labels.runbook }}{{ . }}{{ else }}https://github.com/headway/headway/blob/main/docs/reasons.md#{{
          $labels.reason | toLower }}{{ end }}'
        status_url: /object?kind={{ urlquery $labels.kind }}&namespace={{ urlquery $labels.namespace
          }}&name={{ urlquery $labels.name }}
        summary: A rollout has stopped making progress.
      expr: |
        0 * (finding:headway_labels_timestamp_seconds:time{class="change"} == time())
          + on (cluster, job, kind, namespace, name, reason) group_left (message, fix, runbook)
            topk by (cluster, job, kind, namespace, name, reason) (1, finding:headway_overdue_seconds:described{class="change"})
        or on (cluster, job, kind, namespace, name, reason)
          topk without (message, fix, runbook) (1, finding:headway_overdue_seconds:described{class="change"})
      keep_firing_for: 2m
      labels:
        fix: ""
        message: ""
        runbook: ""
        severity: warning
    - alert: HeadwayDegraded
      annotations:
        dashboard_url: /d/headway-fleet/?var-kind={{ urlquery $labels.kind }}&var-namespace={{
          or $labels.namespace "$__all" | urlquery }}&var-name={{ urlquery $labels.name
          }}{{ with $labels.cluster }}&var-cluster={{ urlquery . }}{{ end }}
        description: '{{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end
          }}{{ $labels.name }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}:
          {{ or $labels.message (print $labels.reason ".") }}{{ if ge $value 60.0 }}
          Overdue by {{ humanizeDuration $value }}.{{ end }} {{- with $labels.fix }}
          Next step: {{ . }}{{ end }}'
        runbook_url: '{{ with $labels.runbook }}{{ . }}{{ else }}https://github.com/headway/headway/blob/main/docs/reasons.md#{{
          $labels.reason | toLower }}{{ end }}'
        status_url: /object?kind={{ urlquery $labels.kind }}&namespace={{ urlquery $labels.namespace
          }}&name={{ urlquery $labels.name }}
        summary: A service is impaired and has not recovered.
      expr: |
        0 * (finding:headway_labels_timestamp_seconds:time{class="fault"} == time())
          + on (cluster, job, kind, namespace, name, reason) group_left (message, fix, runbook)
            topk by (cluster, job, kind, namespace, name, reason) (1, finding:headway_overdue_seconds:described{class="fault"})
        or on (cluster, job, kind, namespace, name, reason)
          topk without (message, fix, runbook) (1, finding:headway_overdue_seconds:described{class="fault"})
      keep_firing_for: 2m
      labels:
        fix: ""
        message: ""
        runbook: ""
        severity: critical
    - alert: HeadwayRolloutFailed
      annotations:
        dashboard_url: /d/headway-fleet/?var-kind={{ urlquery $labels.kind }}&var-namespace={{
          or $labels.namespace "$__all" | urlquery }}&var-name={{ urlquery $labels.name
          }}{{ with $labels.cluster }}&var-cluster={{ urlquery . }}{{ end }}
        description: '{{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end
          }}{{ $labels.name }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}:
          {{ or $labels.message (print $labels.reason ".") }}{{ if ge $value 60.0 }}
          Overdue by {{ humanizeDuration $value }}.{{ end }} {{- with $labels.fix }}
          Next step: {{ . }}{{ end }}'
        runbook_url: '{{ with $labels.runbook }}{{ . }}{{ else }}https://github.com/headway/headway/blob/main/docs/reasons.md#{{
          $labels.reason | toLower }}{{ end }}'
        status_url: /object?kind={{ urlquery $labels.kind }}&namespace={{ urlquery $labels.namespace
          }}&name={{ urlquery $labels.name }}
        summary: A change has failed or is blocked.
      expr: |
        0 * (finding:headway_labels_timestamp_seconds:time{class="failure"} == time())
          + on (cluster, job, kind, namespace, name, reason) group_left (message, fix, runbook)
            topk by (cluster, job, kind, namespace, name, reason) (1, finding:headway_overdue_seconds:described{class="failure"})
        or on (cluster, job, kind, namespace, name, reason)
          topk without (message, fix, runbook) (1, finding:headway_overdue_seconds:described{class="failure"})
      keep_firing_for: 2m
      labels:
        fix: ""
        message: ""
        runbook: ""
        severity: warning
    - alert: HeadwayHeldTooLong
      annotations:
        dashboard_url: /d/headway-fleet/?var-kind={{ urlquery $labels.kind }}&var-namespace={{
          or $labels.namespace "$__all" | urlquery }}&var-name={{ urlquery $labels.name
          }}{{ with $labels.cluster }}&var-cluster={{ urlquery . }}{{ end }}
        description: '{{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end
          }}{{ $labels.name }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}:
          {{ or $labels.message (print $labels.reason ".") }}{{ if ge $value 60.0 }}
          Overdue by {{ humanizeDuration $value }}.{{ end }} {{- with $labels.fix }}
          Next step: {{ . }}{{ end }}'
        runbook_url: '{{ with $labels.runbook }}{{ . }}{{ else }}https://github.com/headway/headway/blob/main/docs/reasons.md#{{
          $labels.reason | toLower }}{{ end }}'
        status_url: /object?kind={{ urlquery $labels.kind }}&namespace={{ urlquery $labels.namespace
          }}&name={{ urlquery $labels.name }}
        summary: A rollout has been paused or at a gate for too long.
      expr: |
        0 * (finding:headway_labels_timestamp_seconds:time{class="hold"} == time())
          + on (cluster, job, kind, namespace, name, reason) group_left (message, fix, runbook)
            topk by (cluster, job, kind, namespace, name, reason) (1, finding:headway_overdue_seconds:described{class="hold"})
        or on (cluster, job, kind, namespace, name, reason)
          topk without (message, fix, runbook) (1, finding:headway_overdue_seconds:described{class="hold"})
      keep_firing_for: 2m
      labels:
        fix: ""
        message: ""
        runbook: ""
        severity: info
    - alert: HeadwayStatusUnknown
      annotations:
        dashboard_url: /d/headway-fleet/?var-kind={{ urlquery $labels.kind }}&var-namespace={{
          or $labels.namespace "$__all" | urlquery }}&var-name={{ urlquery $labels.name
          }}{{ with $labels.cluster }}&var-cluster={{ urlquery . }}{{ end }}
        description: '{{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end
          }}{{ $labels.name }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}:
          {{ or $labels.message (print $labels.reason ".") }}{{ if ge $value 60.0 }}
          Overdue by {{ humanizeDuration $value }}.{{ end }} {{- with $labels.fix }}
          Next step: {{ . }}{{ end }}'
        runbook_url: '{{ with $labels.runbook }}{{ . }}{{ else }}https://github.com/headway/headway/blob/main/docs/reasons.md#{{
          $labels.reason | toLower }}{{ end }}'
        status_url: /object?kind={{ urlquery $labels.kind }}&namespace={{ urlquery $labels.namespace
          }}&name={{ urlquery $labels.name }}
        summary: An object's status cannot be read or understood.
      expr: |
        0 * (finding:headway_labels_timestamp_seconds:time{class="unknown"} == time())
          + on (cluster, job, kind, namespace, name, reason) group_left (message, fix, runbook)
            topk by (cluster, job, kind, namespace, name, reason) (1, finding:headway_overdue_seconds:described{class="unknown"})
        or on (cluster, job, kind, namespace, name, reason)
          topk without (message, fix, runbook) (1, finding:headway_overdue_seconds:described{class="unknown"})
      keep_firing_for: 2m
      labels:
        fix: ""
        message: ""
        runbook: ""
        severity: warning
    - alert: HeadwayHazard
      annotations:
        dashboard_url: /d/headway-fleet/?var-kind={{ urlquery $labels.kind }}&var-namespace={{
          or $labels.namespace "$__all" | urlquery }}&var-name={{ urlquery $labels.name
          }}{{ with $labels.cluster }}&var-cluster={{ urlquery . }}{{ end }}
        description: '{{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end
          }}{{ $labels.name }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}:
          {{ or $labels.message (print $labels.reason ".") }}{{ if ge $value 60.0 }}
          Overdue by {{ humanizeDuration $value }}.{{ end }} {{- with $labels.fix }}
          Next step: {{ . }}{{ end }}'
        runbook_url: '{{ with $labels.runbook }}{{ . }}{{ else }}https://github.com/headway/headway/blob/main/docs/reasons.md#{{
          $labels.reason | toLower }}{{ end }}'
        status_url: /object?kind={{ urlquery $labels.kind }}&namespace={{ urlquery $labels.namespace
          }}&name={{ urlquery $labels.name }}
        summary: A setting puts the service at risk.
      expr: |
        0 * (finding:headway_labels_timestamp_seconds:time{class="hazard"} == time())
          + on (cluster, job, kind, namespace, name, reason) group_left (message, fix, runbook)
            topk by (cluster, job, kind, namespace, name, reason) (1, finding:headway_overdue_seconds:described{class="hazard"})
        or on (cluster, job, kind, namespace, name, reason)
          topk without (message, fix, runbook) (1, finding:headway_overdue_seconds:described{class="hazard"})
      keep_firing_for: 2m
      labels:
        fix: ""
        message: ""
        runbook: ""
        severity: warning
    - alert: HeadwaySourceDown
      annotations:
        dashboard_url: /d/headway-fleet/?var-namespace={{ or $labels.namespace "$__all"
          | urlquery }}{{ with $labels.cluster }}&var-cluster={{ urlquery . }}{{ end
          }}
        description: Headway cannot see {{ if $labels.name }}{{ $labels.kind }} {{ with
          $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }} {{- else }}{{ $labels.kind
          }} objects{{ with $labels.scope }} in {{ . }}{{ end }}{{ end }} {{- with $labels.cluster
          }} in cluster {{ . }}{{ end }}. Until it can, the state is Unknown and no
          new trouble there will alert.
        runbook_url: https://github.com/headway/headway/blob/main/docs/alerts.md#headwaysourcedown
        summary: Headway cannot see what it watches.
      expr: |
        source:headway_up:max == 0
        or 0 * group without (namespace, name) (object:headway_unseen_timestamp_seconds:time == time())
          unless ignoring (namespace, scope) source:headway_up:max
        or 0 * (object:headway_unseen_timestamp_seconds:time == time())
          and ignoring (namespace, name, scope) source:headway_up:max
          unless ignoring (namespace, name) source:headway_up:max == 0
          unless ignoring (name, scope) source:headway_up:max == 0
      for: 10m
      labels:
        severity: warning
    - alert: HeadwayAbsent
      annotations:
        dashboard_url: /d/headway-fleet/?var-namespace={{ or $labels.namespace "$__all"
          | urlquery }}{{ with $labels.cluster }}&var-cluster={{ urlquery . }}{{ end
          }}
        description: Prometheus has no metrics from any Headway exporter{{ with $labels.cluster
          }} in cluster {{ . }}{{ end }}. Until it has, no stuck rollout will alert.
        runbook_url: https://github.com/headway/headway/blob/main/docs/alerts.md#headwayabsent
        summary: Headway is not being scraped.
      expr: |
        group without (version, revision, branch, goversion, goos, goarch, tags,
                       namespace, name, instance, pod, container, endpoint, service, node, pod_template_hash)
          (last_over_time(headway_build_info{cluster!=""}[1d]) unless on (cluster) headway_build_info)
        or on () absent(headway_build_info)
      for: 10m
      labels:
        severity: warning
    - alert: HeadwayLabelsNotHonored
      annotations:
        dashboard_url: /d/headway-fleet/?var-namespace={{ or $labels.namespace "$__all"
          | urlquery }}{{ with $labels.cluster }}&var-cluster={{ urlquery . }}{{ end
          }}
        description: The scrape of Headway{{ with $labels.cluster }} in cluster {{ .
          }}{{ end }} renames each object's namespace to exported_namespace, so alerts
          name the wrong namespace. Set honor_labels (honorLabels in a ServiceMonitor)
          to true.
        runbook_url: https://github.com/headway/headway/blob/main/docs/alerts.md#headwaylabelsnothonored
        summary: The scrape overwrites Headway's namespace label.
      expr: |
        group without (kind, name, exported_name, exported_namespace,
                       namespace, instance, pod, container, endpoint, service, node, pod_template_hash)
          (headway_object_observed{exported_namespace!=""})
      for: 10m
      labels:
        severity: warning
