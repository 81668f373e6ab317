# Headway's rules for a ruler that reads from remote storage: vmalert, Thanos Ruler, Mimir or a
# managed service. Load this file or ../headway.yaml, never both. docs/scaling.md is the manual.
# Generated from internal/generate/rules by `make generate`. Edit it there.
#
# Every rule reads only the exporter's own series, so they can run in any order, and none
# compares a sample with time(), so late samples do no harm. The labels cluster and job must
# tell one exporter (with its replicas) from another.
#
# The exporter says what is overdue, with the time of the scrape as the value. An alert fires
# for a finding that was overdue within the hour, unless a process has seen it end since, or
# its source has been in sync for 90s more without it. That second proof does not count when:
#   - a new process sees the finding too, and knows of no later progress;
#   - the finding needs history, and its process went less than 30m ago;
#   - the object cannot be read.
groups:
  - name: headway
    interval: 30s
    rules:
      - alert: HeadwayRolloutStalled
        expr: |
          (
            topk by (cluster, job, kind, namespace, name, reason) (1, max without (instance, pod, container, endpoint, service, node, pod_template_hash)
              (max_over_time(headway_finding_overdue_timestamp_seconds{class=~"change"}[1h])))
            unless on (cluster, job, kind, namespace, name, reason) (
              max by (cluster, job, kind, namespace, name, reason) (max_over_time(headway_finding_overdue_timestamp_seconds{class=~"change"}[1h]))
                < max by (cluster, job, kind, namespace, name, reason) (max_over_time(headway_finding_end_timestamp_seconds{class=~"change"}[1h]))
            )
            unless on (cluster, job, kind, namespace, name, reason) (
              (
                max by (cluster, job, kind, namespace, name, reason) (max_over_time(headway_finding_overdue_timestamp_seconds{class=~"change"}[1h])) + 90
                  < on (cluster, job, kind) group_left ()
                    max by (cluster, job, kind) (max_over_time(headway_source_synced_timestamp_seconds{scope=""}[1h]))
                or max by (cluster, job, kind, namespace, name, reason) (max_over_time(headway_finding_overdue_timestamp_seconds{class=~"change"}[1h])) + 90
                  < on (cluster, job, kind, namespace) group_left () max by (cluster, job, kind, namespace)
                    (label_replace(max_over_time(headway_source_synced_timestamp_seconds{scope!=""}[1h]), "namespace", "$1", "scope", "(.+)"))
              )
              unless on (cluster, job, kind, namespace, name, reason) (
                max by (cluster, job, kind, namespace, name, reason) (headway_finding_progress_timestamp_seconds{class=~"change"}
                  unless ignoring (reason, class) headway_object_observed == 0)
                < max by (cluster, job, kind, namespace, name, reason) (max_over_time(headway_finding_overdue_timestamp_seconds{class=~"change"}[1h]))
              )
              unless on (cluster, job, kind, namespace, name, reason) (
                max_over_time(headway_finding_needs_history{class=~"change"}[30m])
                and on (cluster, job, kind, namespace, name) headway_object_observed
              )
              unless on (cluster, job, kind, namespace, name) headway_finding_window_seconds{reason="Unreadable"}
            )
          )
          + on (cluster, job, kind, namespace, name, reason) group_left (message, fix, runbook) 0 * topk by (cluster, job, kind, namespace, name, reason) (1,
            3 * group by (cluster, job, kind, namespace, name, reason, message, fix, runbook) (headway_finding_message_info{class="change"})
            or 2 * group by (cluster, job, kind, namespace, name, reason, message, fix, runbook) (last_over_time(headway_finding_message_info{class="change"}[1h]))
            or group by (cluster, job, kind, namespace, name, reason) (last_over_time(headway_finding_overdue_timestamp_seconds{class="change"}[1h]))
          )
        keep_firing_for: 2m
        labels:
          severity: warning
          # An empty value drops the label, so that new words do not make a new alert.
          message: ""
          fix: ""
          runbook: ""
        annotations:
          summary: A rollout has stopped making progress.
          description: &description >-
            {{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}:
            {{ or $labels.message (print $labels.reason ".") }}
            {{- with $labels.fix }} Next step: {{ . }}{{ end }}
          runbook_url: &runbook "{{ with $labels.runbook }}{{ . }}{{ else }}https://github.com/headway/headway/blob/main/docs/reasons.md#{{ $labels.reason | toLower }}{{ end }}"
          dashboard_url: &dashboard /d/headway-fleet/?var-kind={{ urlquery $labels.kind }}&var-namespace={{ or $labels.namespace "$__all" | urlquery }}&var-name={{ urlquery $labels.name }}{{ with $labels.cluster }}&var-cluster={{ urlquery . }}{{ end }}
          status_url: &status /object?kind={{ urlquery $labels.kind }}&namespace={{ urlquery $labels.namespace }}&name={{ urlquery $labels.name }}
      - alert: HeadwayDegraded
        expr: |
          (
            topk by (cluster, job, kind, namespace, name, reason) (1, max without (instance, pod, container, endpoint, service, node, pod_template_hash)
              (max_over_time(headway_finding_overdue_timestamp_seconds{class=~"fault"}[1h])))
            unless on (cluster, job, kind, namespace, name, reason) (
              max by (cluster, job, kind, namespace, name, reason) (max_over_time(headway_finding_overdue_timestamp_seconds{class=~"fault"}[1h]))
                < max by (cluster, job, kind, namespace, name, reason) (max_over_time(headway_finding_end_timestamp_seconds{class=~"fault"}[1h]))
            )
            unless on (cluster, job, kind, namespace, name, reason) (
              (
                max by (cluster, job, kind, namespace, name, reason) (max_over_time(headway_finding_overdue_timestamp_seconds{class=~"fault"}[1h])) + 90
                  < on (cluster, job, kind) group_left ()
                    max by (cluster, job, kind) (max_over_time(headway_source_synced_timestamp_seconds{scope=""}[1h]))
                or max by (cluster, job, kind, namespace, name, reason) (max_over_time(headway_finding_overdue_timestamp_seconds{class=~"fault"}[1h])) + 90
                  < on (cluster, job, kind, namespace) group_left () max by (cluster, job, kind, namespace)
                    (label_replace(max_over_time(headway_source_synced_timestamp_seconds{scope!=""}[1h]), "namespace", "$1", "scope", "(.+)"))
              )
              unless on (cluster, job, kind, namespace, name, reason) (
                max by (cluster, job, kind, namespace, name, reason) (headway_finding_progress_timestamp_seconds{class=~"fault"}
                  unless ignoring (reason, class) headway_object_observed == 0)
                < max by (cluster, job, kind, namespace, name, reason) (max_over_time(headway_finding_overdue_timestamp_seconds{class=~"fault"}[1h]))
              )
              unless on (cluster, job, kind, namespace, name, reason) (
                max_over_time(headway_finding_needs_history{class=~"fault"}[30m])
                and on (cluster, job, kind, namespace, name) headway_object_observed
              )
              unless on (cluster, job, kind, namespace, name) headway_finding_window_seconds{reason="Unreadable"}
            )
          )
          + on (cluster, job, kind, namespace, name, reason) group_left (message, fix, runbook) 0 * topk by (cluster, job, kind, namespace, name, reason) (1,
            3 * group by (cluster, job, kind, namespace, name, reason, message, fix, runbook) (headway_finding_message_info{class="fault"})
            or 2 * group by (cluster, job, kind, namespace, name, reason, message, fix, runbook) (last_over_time(headway_finding_message_info{class="fault"}[1h]))
            or group by (cluster, job, kind, namespace, name, reason) (last_over_time(headway_finding_overdue_timestamp_seconds{class="fault"}[1h]))
          )
        keep_firing_for: 2m
        labels:
          severity: critical
          message: ""
          fix: ""
          runbook: ""
        annotations:
          summary: A service is impaired and has not recovered.
          description: *description
          runbook_url: *runbook
          dashboard_url: *dashboard
          status_url: *status
      - alert: HeadwayRolloutFailed
        expr: |
          (
            topk by (cluster, job, kind, namespace, name, reason) (1, max without (instance, pod, container, endpoint, service, node, pod_template_hash)
              (max_over_time(headway_finding_overdue_timestamp_seconds{class=~"failure"}[1h])))
            unless on (cluster, job, kind, namespace, name, reason) (
              max by (cluster, job, kind, namespace, name, reason) (max_over_time(headway_finding_overdue_timestamp_seconds{class=~"failure"}[1h]))
                < max by (cluster, job, kind, namespace, name, reason) (max_over_time(headway_finding_end_timestamp_seconds{class=~"failure"}[1h]))
            )
            unless on (cluster, job, kind, namespace, name, reason) (
              (
                max by (cluster, job, kind, namespace, name, reason) (max_over_time(headway_finding_overdue_timestamp_seconds{class=~"failure"}[1h])) + 90
                  < on (cluster, job, kind) group_left ()
                    max by (cluster, job, kind) (max_over_time(headway_source_synced_timestamp_seconds{scope=""}[1h]))
                or max by (cluster, job, kind, namespace, name, reason) (max_over_time(headway_finding_overdue_timestamp_seconds{class=~"failure"}[1h])) + 90
                  < on (cluster, job, kind, namespace) group_left () max by (cluster, job, kind, namespace)
                    (label_replace(max_over_time(headway_source_synced_timestamp_seconds{scope!=""}[1h]), "namespace", "$1", "scope", "(.+)"))
              )
              unless on (cluster, job, kind, namespace, name, reason) (
                max by (cluster, job, kind, namespace, name, reason) (headway_finding_progress_timestamp_seconds{class=~"failure"}
                  unless ignoring (reason, class) headway_object_observed == 0)
                < max by (cluster, job, kind, namespace, name, reason) (max_over_time(headway_finding_overdue_timestamp_seconds{class=~"failure"}[1h]))
              )
              unless on (cluster, job, kind, namespace, name, reason) (
                max_over_time(headway_finding_needs_history{class=~"failure"}[30m])
                and on (cluster, job, kind, namespace, name) headway_object_observed
              )
              unless on (cluster, job, kind, namespace, name) headway_finding_window_seconds{reason="Unreadable"}
            )
          )
          + on (cluster, job, kind, namespace, name, reason) group_left (message, fix, runbook) 0 * topk by (cluster, job, kind, namespace, name, reason) (1,
            3 * group by (cluster, job, kind, namespace, name, reason, message, fix, runbook) (headway_finding_message_info{class="failure"})
            or 2 * group by (cluster, job, kind, namespace, name, reason, message, fix, runbook) (last_over_time(headway_finding_message_info{class="failure"}[1h]))
            or group by (cluster, job, kind, namespace, name, reason) (last_over_time(headway_finding_overdue_timestamp_seconds{class="failure"}[1h]))
          )
        keep_firing_for: 2m
        labels:
          severity: warning
          message: ""
          fix: ""
          runbook: ""
        annotations:
          summary: A change has failed or is blocked.
          description: *description
          runbook_url: *runbook
          dashboard_url: *dashboard
          status_url: *status
      - alert: HeadwayHeldTooLong
        expr: |
          (
            topk by (cluster, job, kind, namespace, name, reason) (1, max without (instance, pod, container, endpoint, service, node, pod_template_hash)
              (max_over_time(headway_finding_overdue_timestamp_seconds{class=~"hold"}[1h])))
            unless on (cluster, job, kind, namespace, name, reason) (
              max by (cluster, job, kind, namespace, name, reason) (max_over_time(headway_finding_overdue_timestamp_seconds{class=~"hold"}[1h]))
                < max by (cluster, job, kind, namespace, name, reason) (max_over_time(headway_finding_end_timestamp_seconds{class=~"hold"}[1h]))
            )
            unless on (cluster, job, kind, namespace, name, reason) (
              (
                max by (cluster, job, kind, namespace, name, reason) (max_over_time(headway_finding_overdue_timestamp_seconds{class=~"hold"}[1h])) + 90
                  < on (cluster, job, kind) group_left ()
                    max by (cluster, job, kind) (max_over_time(headway_source_synced_timestamp_seconds{scope=""}[1h]))
                or max by (cluster, job, kind, namespace, name, reason) (max_over_time(headway_finding_overdue_timestamp_seconds{class=~"hold"}[1h])) + 90
                  < on (cluster, job, kind, namespace) group_left () max by (cluster, job, kind, namespace)
                    (label_replace(max_over_time(headway_source_synced_timestamp_seconds{scope!=""}[1h]), "namespace", "$1", "scope", "(.+)"))
              )
              unless on (cluster, job, kind, namespace, name, reason) (
                max by (cluster, job, kind, namespace, name, reason) (headway_finding_progress_timestamp_seconds{class=~"hold"}
                  unless ignoring (reason, class) headway_object_observed == 0)
                < max by (cluster, job, kind, namespace, name, reason) (max_over_time(headway_finding_overdue_timestamp_seconds{class=~"hold"}[1h]))
              )
              unless on (cluster, job, kind, namespace, name, reason) (
                max_over_time(headway_finding_needs_history{class=~"hold"}[30m])
                and on (cluster, job, kind, namespace, name) headway_object_observed
              )
              unless on (cluster, job, kind, namespace, name) headway_finding_window_seconds{reason="Unreadable"}
            )
          )
          + on (cluster, job, kind, namespace, name, reason) group_left (message, fix, runbook) 0 * topk by (cluster, job, kind, namespace, name, reason) (1,
            3 * group by (cluster, job, kind, namespace, name, reason, message, fix, runbook) (headway_finding_message_info{class="hold"})
            or 2 * group by (cluster, job, kind, namespace, name, reason, message, fix, runbook) (last_over_time(headway_finding_message_info{class="hold"}[1h]))
            or group by (cluster, job, kind, namespace, name, reason) (last_over_time(headway_finding_overdue_timestamp_seconds{class="hold"}[1h]))
          )
        keep_firing_for: 2m
        labels:
          severity: info
          message: ""
          fix: ""
          runbook: ""
        annotations:
          summary: A rollout has been paused or at a gate for too long.
          description: *description
          runbook_url: *runbook
          dashboard_url: *dashboard
          status_url: *status
      - alert: HeadwayStatusUnknown
        expr: |
          (
            topk by (cluster, job, kind, namespace, name, reason) (1, max without (instance, pod, container, endpoint, service, node, pod_template_hash)
              (max_over_time(headway_finding_overdue_timestamp_seconds{class=~"unknown"}[1h])))
            unless on (cluster, job, kind, namespace, name, reason) (
              max by (cluster, job, kind, namespace, name, reason) (max_over_time(headway_finding_overdue_timestamp_seconds{class=~"unknown"}[1h]))
                < max by (cluster, job, kind, namespace, name, reason) (max_over_time(headway_finding_end_timestamp_seconds{class=~"unknown"}[1h]))
            )
            unless on (cluster, job, kind, namespace, name, reason) (
              (
                max by (cluster, job, kind, namespace, name, reason) (max_over_time(headway_finding_overdue_timestamp_seconds{class=~"unknown"}[1h])) + 90
                  < on (cluster, job, kind) group_left ()
                    max by (cluster, job, kind) (max_over_time(headway_source_synced_timestamp_seconds{scope=""}[1h]))
                or max by (cluster, job, kind, namespace, name, reason) (max_over_time(headway_finding_overdue_timestamp_seconds{class=~"unknown"}[1h])) + 90
                  < on (cluster, job, kind, namespace) group_left () max by (cluster, job, kind, namespace)
                    (label_replace(max_over_time(headway_source_synced_timestamp_seconds{scope!=""}[1h]), "namespace", "$1", "scope", "(.+)"))
              )
              unless on (cluster, job, kind, namespace, name, reason) (
                max by (cluster, job, kind, namespace, name, reason) (headway_finding_progress_timestamp_seconds{class=~"unknown"}
                  unless ignoring (reason, class) headway_object_observed == 0)
                < max by (cluster, job, kind, namespace, name, reason) (max_over_time(headway_finding_overdue_timestamp_seconds{class=~"unknown"}[1h]))
              )
              unless on (cluster, job, kind, namespace, name, reason) (
                max_over_time(headway_finding_needs_history{class=~"unknown"}[30m])
                and on (cluster, job, kind, namespace, name) headway_object_observed
              )
              unless on (cluster, job, kind, namespace, name) headway_finding_window_seconds{reason="Unreadable"}
            )
          )
          + on (cluster, job, kind, namespace, name, reason) group_left (message, fix, runbook) 0 * topk by (cluster, job, kind, namespace, name, reason) (1,
            3 * group by (cluster, job, kind, namespace, name, reason, message, fix, runbook) (headway_finding_message_info{class="unknown"})
            or 2 * group by (cluster, job, kind, namespace, name, reason, message, fix, runbook) (last_over_time(headway_finding_message_info{class="unknown"}[1h]))
            or group by (cluster, job, kind, namespace, name, reason) (last_over_time(headway_finding_overdue_timestamp_seconds{class="unknown"}[1h]))
          )
        keep_firing_for: 2m
        labels:
          severity: warning
          message: ""
          fix: ""
          runbook: ""
        annotations:
          summary: An object's status cannot be read or understood.
          description: *description
          runbook_url: *runbook
          dashboard_url: *dashboard
          status_url: *status
      - alert: HeadwayHazard
        expr: |
          (
            topk by (cluster, job, kind, namespace, name, reason) (1, max without (instance, pod, container, endpoint, service, node, pod_template_hash)
              (max_over_time(headway_finding_overdue_timestamp_seconds{class=~"hazard"}[1h])))
            unless on (cluster, job, kind, namespace, name, reason) (
              max by (cluster, job, kind, namespace, name, reason) (max_over_time(headway_finding_overdue_timestamp_seconds{class=~"hazard"}[1h]))
                < max by (cluster, job, kind, namespace, name, reason) (max_over_time(headway_finding_end_timestamp_seconds{class=~"hazard"}[1h]))
            )
            unless on (cluster, job, kind, namespace, name, reason) (
              (
                max by (cluster, job, kind, namespace, name, reason) (max_over_time(headway_finding_overdue_timestamp_seconds{class=~"hazard"}[1h])) + 90
                  < on (cluster, job, kind) group_left ()
                    max by (cluster, job, kind) (max_over_time(headway_source_synced_timestamp_seconds{scope=""}[1h]))
                or max by (cluster, job, kind, namespace, name, reason) (max_over_time(headway_finding_overdue_timestamp_seconds{class=~"hazard"}[1h])) + 90
                  < on (cluster, job, kind, namespace) group_left () max by (cluster, job, kind, namespace)
                    (label_replace(max_over_time(headway_source_synced_timestamp_seconds{scope!=""}[1h]), "namespace", "$1", "scope", "(.+)"))
              )
              unless on (cluster, job, kind, namespace, name, reason) (
                max by (cluster, job, kind, namespace, name, reason) (headway_finding_progress_timestamp_seconds{class=~"hazard"}
                  unless ignoring (reason, class) headway_object_observed == 0)
                < max by (cluster, job, kind, namespace, name, reason) (max_over_time(headway_finding_overdue_timestamp_seconds{class=~"hazard"}[1h]))
              )
              unless on (cluster, job, kind, namespace, name, reason) (
                max_over_time(headway_finding_needs_history{class=~"hazard"}[30m])
                and on (cluster, job, kind, namespace, name) headway_object_observed
              )
              unless on (cluster, job, kind, namespace, name) headway_finding_window_seconds{reason="Unreadable"}
            )
          )
          + on (cluster, job, kind, namespace, name, reason) group_left (message, fix, runbook) 0 * topk by (cluster, job, kind, namespace, name, reason) (1,
            3 * group by (cluster, job, kind, namespace, name, reason, message, fix, runbook) (headway_finding_message_info{class="hazard"})
            or 2 * group by (cluster, job, kind, namespace, name, reason, message, fix, runbook) (last_over_time(headway_finding_message_info{class="hazard"}[1h]))
            or group by (cluster, job, kind, namespace, name, reason) (last_over_time(headway_finding_overdue_timestamp_seconds{class="hazard"}[1h]))
          )
        keep_firing_for: 2m
        labels:
          severity: warning
          message: ""
          fix: ""
          runbook: ""
        annotations:
          summary: A setting puts the service at risk.
          description: *description
          runbook_url: *runbook
          dashboard_url: *dashboard
          status_url: *status

      # Blindness is reported once, at its widest: a source that is down, else a kind whose
      # exporter has vanished, else a single object. Alertmanager mutes by the same labels.
      - alert: HeadwaySourceDown
        expr: |
          label_replace(
            max without (namespace, name, instance, pod, container, endpoint, service, node, pod_template_hash) (headway_source_up),
            "namespace", "$1", "scope", "(.+)") == 0
          or 0 * group without (namespace, name, instance, pod, container, endpoint, service, node, pod_template_hash) (last_over_time(headway_object_observed[1h]))
            unless on (cluster, job, kind) headway_source_synced_timestamp_seconds
          or max without (instance, pod, container, endpoint, service, node, pod_template_hash) (
            headway_object_observed
            unless ignoring (namespace, name) headway_source_up == 0
            unless ignoring (name, scope) label_replace(headway_source_up{scope!=""} == 0, "namespace", "$1", "scope", "(.+)")
          ) == 0
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: Headway cannot see what it watches.
          description: >-
            Headway cannot see
            {{ if $labels.name }}{{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }}
            {{- else }}{{ $labels.kind }} objects{{ with $labels.scope }} in {{ . }}{{ end }}{{ end }}
            {{- with $labels.cluster }} in cluster {{ . }}{{ end }}.
            Until it can, the state is Unknown and no new trouble there will alert.
          runbook_url: https://github.com/headway/headway/blob/main/docs/alerts.md#headwaysourcedown
          dashboard_url: &fleet /d/headway-fleet/?var-namespace={{ or $labels.namespace "$__all" | urlquery }}{{ with $labels.cluster }}&var-cluster={{ urlquery . }}{{ end }}
      # absent() cannot notice one cluster going quiet among many, so each cluster that had
      # an exporter is expected to have one for a day after.
      - alert: HeadwayAbsent
        expr: |
          group without (version, revision, branch, goversion, goos, goarch, tags,
                         namespace, name, instance, pod, container, endpoint, service, node, pod_template_hash)
            (last_over_time(headway_build_info{cluster!=""}[1d]) unless on (cluster) headway_build_info)
          or on () absent(headway_build_info)
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: Headway is not being scraped.
          description: >-
            Prometheus has no metrics from any Headway exporter{{ with $labels.cluster }} in cluster {{ . }}{{ end }}.
            Until it has, no stuck rollout will alert.
          runbook_url: https://github.com/headway/headway/blob/main/docs/alerts.md#headwayabsent
          dashboard_url: *fleet
      - alert: HeadwayLabelsNotHonored
        expr: |
          group without (kind, name, exported_name, exported_namespace,
                         namespace, instance, pod, container, endpoint, service, node, pod_template_hash)
            (headway_object_observed{exported_namespace!=""})
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: The scrape overwrites Headway's namespace label.
          description: >-
            The scrape of Headway{{ with $labels.cluster }} in cluster {{ . }}{{ end }} renames each object's namespace to
            exported_namespace, so alerts name the wrong namespace. Set honor_labels (honorLabels in a ServiceMonitor) to true.
          runbook_url: https://github.com/headway/headway/blob/main/docs/alerts.md#headwaylabelsnothonored
          dashboard_url: *fleet

      # The series that the dashboards read. No rule reads them.
      - record: source:headway_up:max
        expr: |
          label_replace(
            max without (namespace, name, instance, pod, container, endpoint, service, node, pod_template_hash) (headway_source_up),
            "namespace", "$1", "scope", "(.+)")
      - record: object:headway_observed:carried
        expr: |
          group without (instance, pod, container, endpoint, service, node, pod_template_hash) (headway_object_observed == 1)
          or 0 * group without (instance, pod, container, endpoint, service, node, pod_template_hash) (
            headway_object_observed == 0
            unless ignoring (namespace, name) headway_source_up == 0
            unless ignoring (name, scope) label_replace(headway_source_up{scope!=""} == 0, "namespace", "$1", "scope", "(.+)")
          )
          or 0 * group without (instance, pod, container, endpoint, service, node, pod_template_hash) (last_over_time(headway_object_observed[1h]))
            unless on (cluster, job, kind) headway_source_synced_timestamp_seconds{scope=""} > 0
            unless on (cluster, job, kind, namespace)
              label_replace(headway_source_synced_timestamp_seconds{scope!=""} > 0, "namespace", "$1", "scope", "(.+)")
      - record: finding:headway_window_seconds:max
        expr: |
          max without (instance, pod, container, endpoint, service, node, pod_template_hash)
            (headway_finding_window_seconds unless ignoring (reason, class) headway_object_observed == 0)
      - record: finding:headway_clock_timestamp_seconds:carried
        expr: |
          min without (instance, pod, container, endpoint, service, node, pod_template_hash) (
            (headway_finding_progress_timestamp_seconds > headway_finding_start_timestamp_seconds or headway_finding_start_timestamp_seconds)
            unless ignoring (reason, class) headway_object_observed == 0
          )
      - record: culprit:headway_standing_timestamp_seconds:time
        expr: |
          time() * group without (instance, pod, container, endpoint, service, node, pod_template_hash) (
            headway_finding_culprit_info unless ignoring (reason, culprit) (
              headway_object_observed == 0 and ignoring (instance, pod, container, endpoint, service, node, pod_template_hash) headway_object_observed == 1
            )
          )
      # Seconds past the deadline by the exporter's own clock, and 0 at least while the alert fires.
      - record: finding:headway_overdue_seconds:carried
        expr: |
          max without (headway_kept, instance, pod, container, endpoint, service, node, pod_template_hash) (
            headway_clock_timestamp_seconds - ignoring (kind, namespace, name, reason, class) group_right ()
              (headway_finding_progress_timestamp_seconds > headway_finding_start_timestamp_seconds or headway_finding_start_timestamp_seconds)
              - headway_finding_window_seconds
              unless ignoring (reason, class) headway_object_observed == 0
              unless ignoring (reason, class) headway_finding_window_seconds{reason="Unreadable"}
            or label_replace(0 * group without (instance, pod, container, endpoint, service, node, pod_template_hash) (last_over_time(headway_finding_window_seconds[1h])), "headway_kept", "yes", "", "")
              and on (cluster, job, kind, namespace, name, reason) (
                topk by (cluster, job, kind, namespace, name, reason) (1, max without (instance, pod, container, endpoint, service, node, pod_template_hash)
                  (max_over_time(headway_finding_overdue_timestamp_seconds{class=~".+"}[1h])))
                unless on (cluster, job, kind, namespace, name, reason) (
                  max by (cluster, job, kind, namespace, name, reason) (max_over_time(headway_finding_overdue_timestamp_seconds{class=~".+"}[1h]))
                    < max by (cluster, job, kind, namespace, name, reason) (max_over_time(headway_finding_end_timestamp_seconds{class=~".+"}[1h]))
                )
                unless on (cluster, job, kind, namespace, name, reason) (
                  (
                    max by (cluster, job, kind, namespace, name, reason) (max_over_time(headway_finding_overdue_timestamp_seconds{class=~".+"}[1h])) + 90
                      < on (cluster, job, kind) group_left ()
                        max by (cluster, job, kind) (max_over_time(headway_source_synced_timestamp_seconds{scope=""}[1h]))
                    or max by (cluster, job, kind, namespace, name, reason) (max_over_time(headway_finding_overdue_timestamp_seconds{class=~".+"}[1h])) + 90
                      < on (cluster, job, kind, namespace) group_left () max by (cluster, job, kind, namespace)
                        (label_replace(max_over_time(headway_source_synced_timestamp_seconds{scope!=""}[1h]), "namespace", "$1", "scope", "(.+)"))
                  )
                  unless on (cluster, job, kind, namespace, name, reason) (
                    max by (cluster, job, kind, namespace, name, reason) (headway_finding_progress_timestamp_seconds{class=~".+"}
                      unless ignoring (reason, class) headway_object_observed == 0)
                    < max by (cluster, job, kind, namespace, name, reason) (max_over_time(headway_finding_overdue_timestamp_seconds{class=~".+"}[1h]))
                  )
                  unless on (cluster, job, kind, namespace, name, reason) (
                    max_over_time(headway_finding_needs_history{class=~".+"}[30m])
                    and on (cluster, job, kind, namespace, name) headway_object_observed
                  )
                  unless on (cluster, job, kind, namespace, name) headway_finding_window_seconds{reason="Unreadable"}
                )
              )
          )
      # The first line that holds for an object wins.
      - record: object:headway_state:verdict
        expr: |
          label_replace(1 + ((
            group without (instance, pod, container, endpoint, service, node, pod_template_hash) (headway_object_observed == 1)
            or 0 * group without (instance, pod, container, endpoint, service, node, pod_template_hash) (
              headway_object_observed == 0
              unless ignoring (namespace, name) headway_source_up == 0
              unless ignoring (name, scope) label_replace(headway_source_up{scope!=""} == 0, "namespace", "$1", "scope", "(.+)")
            )
            or 0 * group without (instance, pod, container, endpoint, service, node, pod_template_hash) (last_over_time(headway_object_observed[1h]))
              unless on (cluster, job, kind) headway_source_synced_timestamp_seconds{scope=""} > 0
              unless on (cluster, job, kind, namespace)
                label_replace(headway_source_synced_timestamp_seconds{scope!=""} > 0, "namespace", "$1", "scope", "(.+)")
          ) == 0), "state", "Unknown", "", "")
          or ignoring (state) label_replace(
            group without (instance, pod, container, endpoint, service, node, pod_template_hash) (headway_object_observed == 1) and on (cluster, job, kind, namespace, name) (
              topk by (cluster, job, kind, namespace, name, reason) (1, max without (instance, pod, container, endpoint, service, node, pod_template_hash)
                (max_over_time(headway_finding_overdue_timestamp_seconds{class=~"change|fault|failure"}[1h])))
              unless on (cluster, job, kind, namespace, name, reason) (
                max by (cluster, job, kind, namespace, name, reason) (max_over_time(headway_finding_overdue_timestamp_seconds{class=~"change|fault|failure"}[1h]))
                  < max by (cluster, job, kind, namespace, name, reason) (max_over_time(headway_finding_end_timestamp_seconds{class=~"change|fault|failure"}[1h]))
              )
              unless on (cluster, job, kind, namespace, name, reason) (
                (
                  max by (cluster, job, kind, namespace, name, reason) (max_over_time(headway_finding_overdue_timestamp_seconds{class=~"change|fault|failure"}[1h])) + 90
                    < on (cluster, job, kind) group_left ()
                      max by (cluster, job, kind) (max_over_time(headway_source_synced_timestamp_seconds{scope=""}[1h]))
                  or max by (cluster, job, kind, namespace, name, reason) (max_over_time(headway_finding_overdue_timestamp_seconds{class=~"change|fault|failure"}[1h])) + 90
                    < on (cluster, job, kind, namespace) group_left () max by (cluster, job, kind, namespace)
                      (label_replace(max_over_time(headway_source_synced_timestamp_seconds{scope!=""}[1h]), "namespace", "$1", "scope", "(.+)"))
                )
                unless on (cluster, job, kind, namespace, name, reason) (
                  max by (cluster, job, kind, namespace, name, reason) (headway_finding_progress_timestamp_seconds{class=~"change|fault|failure"}
                    unless ignoring (reason, class) headway_object_observed == 0)
                  < max by (cluster, job, kind, namespace, name, reason) (max_over_time(headway_finding_overdue_timestamp_seconds{class=~"change|fault|failure"}[1h]))
                )
                unless on (cluster, job, kind, namespace, name, reason) (
                  max_over_time(headway_finding_needs_history{class=~"change|fault|failure"}[30m])
                  and on (cluster, job, kind, namespace, name) headway_object_observed
                )
                unless on (cluster, job, kind, namespace, name) headway_finding_window_seconds{reason="Unreadable"}
              )
            ), "state", "Degraded", "", "")
          or ignoring (state) label_replace(
            group without (reason, class, instance, pod, container, endpoint, service, node, pod_template_hash)
              (headway_finding_window_seconds{class=~"unknown"} unless ignoring (reason, class) headway_object_observed == 0), "state", "Unknown", "", "")
          or ignoring (state) label_replace(
            group without (reason, class, instance, pod, container, endpoint, service, node, pod_template_hash)
              (headway_finding_window_seconds{class=~"change|fault|failure"} unless ignoring (reason, class) headway_object_observed == 0), "state", "Progressing", "", "")
          or ignoring (state) label_replace(
            group without (reason, class, instance, pod, container, endpoint, service, node, pod_template_hash)
              (headway_finding_window_seconds{class=~"hold"} unless ignoring (reason, class) headway_object_observed == 0), "state", "Suspended", "", "")
          or ignoring (state) label_replace(group without (instance, pod, container, endpoint, service, node, pod_template_hash) (headway_object_observed == 1), "state", "Healthy", "", "")
