# Headway's rules, for Prometheus 2.42 and later. docs/alerts.md is the manual.
#
# The exporter stores nothing, so Prometheus is the memory: these rules carry each
# finding's clock across restarts, replicas and outages. Three idioms recur.
#
#   without (instance, pod, ...)  merges replicas, and keeps your own target labels.
#   last_over_time(...[1h])       is the memory. Unlike the 5m lookback, it outlasts
#                                 an outage of Prometheus itself.
#   offset 1ms                    means "as of the previous evaluation".
#
# Order matters beyond dependencies. A scrape can land between two rules, so findings
# are read first, then objects, then sources: an exporter that dies in mid-evaluation
# then looks lost, and never as if it had seen a finding clear or an object deleted.
groups:
  - name: headway
    interval: 30s
    rules:
      # 1. Findings as they are seen now. Only a replica that observes the object has a
      #    say, since a blind one goes on exporting what it saw last.
      - record: finding:headway_seen_timestamp_seconds:max
        expr: |
          max without (instance, pod, container, endpoint, service, node, pod_template_hash)
            (timestamp(headway_finding_start_timestamp_seconds) and ignoring (reason, class) headway_object_observed == 1)
      - record: finding:headway_start_timestamp_seconds:min
        expr: |
          min without (instance, pod, container, endpoint, service, node, pod_template_hash)
            (headway_finding_start_timestamp_seconds and ignoring (reason, class) headway_object_observed == 1)
      - record: finding:headway_progress_timestamp_seconds:max
        expr: |
          max without (instance, pod, container, endpoint, service, node, pod_template_hash)
            (headway_finding_progress_timestamp_seconds and ignoring (reason, class) headway_object_observed == 1)
      - record: finding:headway_window_seconds:max
        expr: |
          max without (instance, pod, container, endpoint, service, node, pod_template_hash)
            (headway_finding_window_seconds and ignoring (reason, class) headway_object_observed == 1)
      - record: culprit:headway_seen_timestamp_seconds:time
        expr: |
          time() * max without (instance, pod, container, endpoint, service, node, pod_template_hash)
            (headway_finding_culprit_info and ignoring (reason, culprit) headway_object_observed == 1)

      # 2. Objects that are seen now, and when each of the others was last seen.
      - record: object:headway_seen_timestamp_seconds:time
        expr: |
          time() * max without (instance, pod, container, endpoint, service, node, pod_template_hash)
            (headway_object_observed == 1)
      # The only range query over every object. An object that an exporter still lists
      # is remembered past the hour.
      - record: object:headway_lost_timestamp_seconds:last
        expr: |
          (
            last_over_time(object:headway_seen_timestamp_seconds:time[1h])
            or last_over_time(object:headway_lost_timestamp_seconds:last[1h])
              and ignoring (instance, pod, container, endpoint, service, node, pod_template_hash) headway_object_observed
            or time() + max without (instance, pod, container, endpoint, service, node, pod_template_hash)
              (headway_object_observed == 0)
          )
          unless object:headway_seen_timestamp_seconds:time

      # 3. Sources. Their namespace label is the exporter's own, added by the scrape, so
      #    the scope replaces it. Objects then match a source of all namespaces by
      #    ignoring (namespace, name), and a scoped one by ignoring (name, scope).
      - record: source:headway_up:max
        expr: |
          label_replace(
            max without (namespace, instance, pod, container, endpoint, service, node, pod_template_hash) (headway_source_up),
            "namespace", "$1", "scope", "(.+)")
      # When its list of objects was last known to be whole. A kind whose CRD is absent
      # has no headway_source_up, and is known to have no objects.
      - record: source:headway_synced_timestamp_seconds:time
        expr: |
          time() * label_replace(
            max without (resource, state, namespace, instance, pod, container, endpoint, service, node, pod_template_hash) (
              headway_source_up == 1
              or headway_source_resource_state{state="absent"} == 1 unless ignoring (resource, state, scope) headway_source_up
            ),
            "namespace", "$1", "scope", "(.+)")

      # 4. Every object that exists: 1 if seen now, else 0. A lost object was deleted if
      #    its source has been in sync since, unless a replica in sync still lists it.
      - record: object:headway_observed:carried
        expr: |
          group without () (object:headway_seen_timestamp_seconds:time)
          or 0 * object:headway_lost_timestamp_seconds:last
            unless object:headway_lost_timestamp_seconds:last
              < ignoring (namespace, name) group_left () last_over_time(source:headway_synced_timestamp_seconds:time[1h])
            unless object:headway_lost_timestamp_seconds:last
              < ignoring (name, scope) group_left () last_over_time(source:headway_synced_timestamp_seconds:time{scope!=""}[1h])
          or max without (instance, pod, container, endpoint, service, node, pod_template_hash) (
            headway_object_observed == 0
            unless ignoring (namespace, name) headway_source_up == 0
            unless ignoring (name, scope) label_replace(headway_source_up{scope!=""} == 0, "namespace", "$1", "scope", "(.+)")
          )

      # 5. Missing evidence is never good news: a finding stands, with its culprits, if it
      #    is seen now or was there when its object was last seen.
      - record: finding:headway_standing_timestamp_seconds:time
        expr: |
          time() * group without () (
            finding:headway_seen_timestamp_seconds:max
            or last_over_time(finding:headway_standing_timestamp_seconds:time[1h])
              >= ignoring (reason, class) group_left () (object:headway_lost_timestamp_seconds:last and object:headway_observed:carried == 0)
          )
      - record: culprit:headway_standing_timestamp_seconds:time
        expr: |
          time() * group without () (
            culprit:headway_seen_timestamp_seconds:time
            or last_over_time(culprit:headway_standing_timestamp_seconds:time[1h])
              >= ignoring (reason, culprit) group_left () (object:headway_lost_timestamp_seconds:last and object:headway_observed:carried == 0)
          )

      # 6. The clock. A restarted exporter sees every finding as new, so the clock of the
      #    previous evaluation is kept, if the finding stood within 2m of that evaluation.
      #    It is dropped for a change that was not overdue and then went unwatched for a
      #    third of its window (3m at least), as that may have made progress unseen. It is
      #    also dropped when the exporter dates any other class of finding earlier.
      - record: group:headway_evaluation_timestamp_seconds:time
        expr: vector(time())
      - record: finding:headway_clock_timestamp_seconds:remembered
        expr: |
          last_over_time(finding:headway_clock_timestamp_seconds:carried[1h] offset 1ms)
          and finding:headway_start_timestamp_seconds:min
          and last_over_time(finding:headway_standing_timestamp_seconds:time[1h] offset 1ms) + 120
            > scalar(max(last_over_time(group:headway_evaluation_timestamp_seconds:time[1h] offset 1ms)))
          unless (
            time() - last_over_time(finding:headway_seen_timestamp_seconds:max{class="change"}[1h] offset 1ms)
              > clamp_min(finding:headway_window_seconds:max / 3, 180)
            and last_over_time(finding:headway_overdue_seconds:carried{class="change"}[1h] offset 1ms) < 0
          )
          unless finding:headway_start_timestamp_seconds:min{class!="change"}
            < finding:headway_clock_timestamp_seconds:carried offset 1ms
      # The later of the last progress and that clock (or, without one, the start).
      - record: finding:headway_clock_timestamp_seconds:carried
        expr: |
          finding:headway_progress_timestamp_seconds:max
            > (finding:headway_clock_timestamp_seconds:remembered or finding:headway_start_timestamp_seconds:min)
          or finding:headway_clock_timestamp_seconds:remembered
          or finding:headway_start_timestamp_seconds:min

      # 7. Seconds past the deadline: negative before it, -Inf if there is none. It is
      #    measured at the last scrape, not at time(), so it stands still while nobody
      #    sees the object, and an alert neither starts nor resolves on old evidence.
      - record: finding:headway_overdue_seconds:carried
        expr: |
          finding:headway_seen_timestamp_seconds:max
            - finding:headway_clock_timestamp_seconds:carried
            - finding:headway_window_seconds:max
          or last_over_time(finding:headway_overdue_seconds:carried[1h]) and finding:headway_standing_timestamp_seconds:time

      # 8. The verdict. The first line that holds for an object wins.
      - record: object:headway_state:verdict
        expr: |
          label_replace(group without () (object:headway_observed:carried == 0), "state", "Unknown", "", "")
          or ignoring (state) label_replace(
            group without (reason, class) (finding:headway_overdue_seconds:carried{class=~"change|fault|failure"} >= 0), "state", "Degraded", "", "")
          or ignoring (state) label_replace(
            group without (reason, class) (finding:headway_overdue_seconds:carried{class="unknown"}), "state", "Unknown", "", "")
          or ignoring (state) label_replace(
            group without (reason, class) (finding:headway_overdue_seconds:carried{class=~"change|fault|failure"}), "state", "Progressing", "", "")
          or ignoring (state) label_replace(
            group without (reason, class) (finding:headway_overdue_seconds:carried{class="hold"}), "state", "Suspended", "", "")
          or ignoring (state) label_replace(object:headway_observed:carried, "state", "Healthy", "", "")

      # 9. One alert for each class of finding. None has a "for": the finding's window is
      #    the wait, and unlike "for" it survives restarts. keep_firing_for rides out a
      #    finding that clears and comes back.
      - alert: HeadwayRolloutStalled
        expr: finding:headway_overdue_seconds:carried{class="change"} >= 0
        keep_firing_for: 2m
        labels:
          severity: warning
        annotations:
          summary: A rollout has stopped making progress.
          # Culprits are looked up here, because as labels they would restart the alert
          # whenever they changed. %q keeps names as text in the query. The loops keep the
          # culprits whose other labels are exactly this alert's, whatever you call your
          # cluster label.
          description: &description >-
            {{ $labels.kind }} {{ $labels.namespace }}/{{ $labels.name }}
            {{- with $labels.cluster }} in cluster {{ . }}{{ end }}:
            {{ with printf "last_over_time(headway_reason_info{reason=%q}[1h])" $labels.reason | query -}}
              {{ . | sortByLabel "summary" | first | label "summary" }} ({{ $labels.reason }})
            {{- else }}{{ $labels.reason }}{{ end }}.
            {{- $culprits := "" }}
            {{- range printf "culprit:headway_standing_timestamp_seconds:time{kind=%q,namespace=%q,name=%q,reason=%q}"
              $labels.kind $labels.namespace $labels.name $labels.reason | query | sortByLabel "culprit" }}
              {{- $found := .Labels }}{{ $ours := true }}
              {{- range $k, $v := $found }}{{ if and (ne $k "__name__") (ne $k "culprit") (ne $v (index $labels $k)) }}{{ $ours = false }}{{ end }}{{ end }}
              {{- range $k, $v := $labels }}{{ if and (ne $k "__name__") (ne $k "class") (ne $v (index $found $k)) }}{{ $ours = false }}{{ end }}{{ end }}
              {{- if and $ours $culprits }}{{ $culprits = print $culprits ", " }}{{ end }}
              {{- if $ours }}{{ $culprits = print $culprits $found.culprit }}{{ end }}
            {{- end }}
            {{- with $culprits }} Culprits: {{ . }}.{{ end }}
            {{- if ge $value 60.0 }} Overdue by {{ humanizeDuration $value }}.{{ end }}
          runbook_url: &runbook https://github.com/headway/headway/blob/main/docs/reasons.md#{{ $labels.reason | toLower }}
          dashboard_url: &dashboard /d/headway-fleet/?var-namespace={{ or $labels.namespace "$__all" | urlquery }}{{ with $labels.cluster }}&var-cluster={{ urlquery . }}{{ end }}
      - alert: HeadwayDegraded
        expr: finding:headway_overdue_seconds:carried{class="fault"} >= 0
        keep_firing_for: 2m
        labels:
          severity: critical
        annotations:
          summary: A service is hurt and has not recovered.
          description: *description
          runbook_url: *runbook
          dashboard_url: *dashboard
      - alert: HeadwayRolloutFailed
        expr: finding:headway_overdue_seconds:carried{class="failure"} >= 0
        keep_firing_for: 2m
        labels:
          severity: warning
        annotations:
          summary: A change has failed or is blocked.
          description: *description
          runbook_url: *runbook
          dashboard_url: *dashboard
      - alert: HeadwayHeldTooLong
        expr: finding:headway_overdue_seconds:carried{class="hold"} >= 0
        keep_firing_for: 2m
        labels:
          severity: info
        annotations:
          summary: A rollout has been paused or at a gate for too long.
          description: *description
          runbook_url: *runbook
          dashboard_url: *dashboard
      - alert: HeadwayStatusUnknown
        expr: finding:headway_overdue_seconds:carried{class="unknown"} >= 0
        keep_firing_for: 2m
        labels:
          severity: warning
        annotations:
          summary: An object's status cannot be read or understood.
          description: *description
          runbook_url: *runbook
          dashboard_url: *dashboard
      - alert: HeadwayHazard
        expr: finding:headway_overdue_seconds:carried{class="hazard"} >= 0
        keep_firing_for: 2m
        labels:
          severity: warning
        annotations:
          summary: A setting will hurt.
          description: *description
          runbook_url: *runbook
          dashboard_url: *dashboard

      # 10. Headway itself. 10m is the shortest "for" that Prometheus restores after a restart.
      # Blindness is reported once, at its widest: a source that is down, else a kind whose
      # exporter has vanished, else a single object. Alertmanager mutes by the same labels.
      - alert: HeadwaySourceDown
        expr: |
          source:headway_up:max == 0
          or 0 * group without (namespace, name) (object:headway_observed:carried == 0)
            unless ignoring (namespace, scope) source:headway_up:max
          or object:headway_observed:carried == 0
            and ignoring (namespace, name, scope) source:headway_up:max
            unless ignoring (namespace, name) source:headway_up:max == 0
            unless ignoring (name, scope) source:headway_up:max == 0
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: Headway cannot see what it watches.
          description: >-
            Headway cannot see
            {{ if $labels.name }}{{ $labels.kind }} {{ $labels.namespace }}/{{ $labels.name }}
            {{- else }}{{ $labels.kind }} objects{{ with $labels.scope }} in {{ . }}{{ end }}{{ end }}
            {{- with $labels.cluster }} in cluster {{ . }}{{ end }}.
            Until it can, the state is Unknown and no new trouble there will alert.
          runbook_url: https://github.com/headway/headway/blob/main/docs/alerts.md#headwaysourcedown
          dashboard_url: *dashboard
      # absent() cannot notice one cluster going quiet among many, so each cluster that had
      # an exporter is expected to have one for a day after.
      - alert: HeadwayAbsent
        expr: |
          group without (version, revision, branch, goversion, goos, goarch, tags,
                         namespace, instance, pod, container, endpoint, service, node, pod_template_hash)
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
          dashboard_url: *dashboard
      - alert: HeadwayLabelsNotHonored
        expr: |
          group without (kind, name, exported_namespace,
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
          dashboard_url: *dashboard
