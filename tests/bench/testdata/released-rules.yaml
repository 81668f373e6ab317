# Headway's rules, for the Prometheus (2.42 or later) that scrapes it. docs/alerts.md is the manual.
# For a ruler that reads from remote storage, load central/headway.yaml instead.
# Generated from internal/generate/rules by `make generate`. Edit it there.
#
# The exporter stores nothing, so Prometheus is the memory: these rules carry each
# finding's clock across restarts, replicas and outages. Four idioms recur.
#
#   without (instance, pod, ...)  merges replicas, and keeps your own target labels.
#   last_over_time(...[1h])       is the memory. Unlike the 5m lookback, it outlasts
#                                 an outage of Prometheus itself.
#   offset 1ms                    means "as of the previous evaluation".
#   ...:time == time()            means "recorded in this evaluation". A series that ended
#                                 while Prometheus was down would linger for 5m.
#
# Order matters beyond dependencies. A scrape can land between two rules, so findings
# are read first, then objects, then sources: an exporter that dies in mid-evaluation
# then looks lost, and never as if it had seen a finding clear or an object deleted.
groups:
  - name: headway
    interval: 30s
    rules:
      # 1. Findings as they are seen now. A replica that has lost sight of an object goes on
      #    exporting what it saw last, so it has no say.
      - record: replica:headway_blind_timestamp_seconds:time
        expr: time() + (headway_object_observed == 0)
      # Of an object that cannot be read, only that finding is seen.
      - record: finding:headway_seen_timestamp_seconds:max
        expr: |
          max without (instance, pod, container, endpoint, service, node, pod_template_hash) (
            (
              timestamp(headway_finding_start_timestamp_seconds)
                unless ignoring (reason, class) headway_finding_start_timestamp_seconds{reason="Unreadable"}
              or timestamp(headway_finding_start_timestamp_seconds{reason="Unreadable"})
            )
            unless ignoring (reason, class) replica:headway_blind_timestamp_seconds:time == time()
          )
      # Timestamps are moved from the exporter's clock to Prometheus's, to the nearest 10s.
      - record: finding:headway_start_timestamp_seconds:min
        expr: |
          min without (instance, pod, container, endpoint, service, node, pod_template_hash) (
            (headway_finding_start_timestamp_seconds + ignoring (kind, namespace, name, reason, class) group_left ()
                (round(timestamp(headway_clock_timestamp_seconds) - headway_clock_timestamp_seconds, 10) != 0)
              or headway_finding_start_timestamp_seconds)
            unless ignoring (reason, class) replica:headway_blind_timestamp_seconds:time == time()
          )
      - record: finding:headway_progress_timestamp_seconds:max
        expr: |
          max without (instance, pod, container, endpoint, service, node, pod_template_hash) (
            (headway_finding_progress_timestamp_seconds + ignoring (kind, namespace, name, reason, class) group_left ()
                (round(timestamp(headway_clock_timestamp_seconds) - headway_clock_timestamp_seconds, 10) != 0)
              or headway_finding_progress_timestamp_seconds)
            unless ignoring (reason, class) replica:headway_blind_timestamp_seconds:time == time()
          )
      - record: finding:headway_window_seconds:max
        expr: |
          max without (instance, pod, container, endpoint, service, node, pod_template_hash)
            (headway_finding_window_seconds unless ignoring (reason, class) replica:headway_blind_timestamp_seconds:time == time())
      - record: culprit:headway_seen_timestamp_seconds:time
        expr: |
          time() * max without (instance, pod, container, endpoint, service, node, pod_template_hash)
            (headway_finding_culprit_info unless ignoring (reason, culprit) replica:headway_blind_timestamp_seconds:time == time())

      # 2. Objects that are seen now, and when each of the others was last seen.
      - record: object:headway_seen_timestamp_seconds:time
        expr: |
          time() * max without (instance, pod, container, endpoint, service, node, pod_template_hash)
            (headway_object_observed == 1 unless replica:headway_blind_timestamp_seconds:time == time())
      # The only range query over every object. An object that an exporter still lists is
      # remembered past the hour, and one that was never seen counts as lost a moment ago.
      - record: object:headway_lost_timestamp_seconds:last
        expr: |
          (
            last_over_time(object:headway_seen_timestamp_seconds:time[1h])
            or (
              last_over_time(object:headway_lost_timestamp_seconds:last[1h])
                and ignoring (instance, pod, container, endpoint, service, node, pod_template_hash) replica:headway_blind_timestamp_seconds:time == time()
              or max without (instance, pod, container, endpoint, service, node, pod_template_hash) (replica:headway_blind_timestamp_seconds:time == time()) - 0.001
            )
          ) < time()

      # 3. Sources. Their namespace label is the exporter's own, added by the scrape, so
      #    the scope replaces it. Objects then match a source of all namespaces by
      #    ignoring (namespace, name), and a scoped one by ignoring (name, scope).
      - record: source:headway_up:max
        expr: |
          label_replace(
            max without (namespace, name, instance, pod, container, endpoint, service, node, pod_template_hash) (headway_source_up),
            "namespace", "$1", "scope", "(.+)")
      # When its list of objects was last known to be whole. A kind whose CRD is absent
      # has no headway_source_up, and is known to have no objects.
      - record: source:headway_synced_timestamp_seconds:time
        expr: |
          time() * label_replace(
            max without (resource, state, namespace, name, instance, pod, container, endpoint, service, node, pod_template_hash) (
              headway_source_up == 1
              or headway_source_resource_state{state="absent"} == 1 unless ignoring (resource, state, scope) headway_source_up
            ),
            "namespace", "$1", "scope", "(.+)")

      # 4. Objects that exist and are not seen. A lost object was deleted if its source has
      #    been in sync since, unless a replica in sync still lists it.
      - record: object:headway_unseen_timestamp_seconds:time
        expr: |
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
      # Every object that exists: 1 if seen now, else 0.
      - record: object:headway_observed:carried
        expr: |
          group without () (object:headway_seen_timestamp_seconds:time) or 0 * (object:headway_unseen_timestamp_seconds:time == time())
      # When each object that is unseen or unreadable was last judged. Its findings stay as they were then.
      - record: object:headway_frozen_timestamp_seconds:last
        expr: |
          object:headway_lost_timestamp_seconds:last and object:headway_unseen_timestamp_seconds:time == time()
          or scalar(max(last_over_time(group:headway_evaluation_timestamp_seconds:time[1h] offset 1ms)))
            * group without (reason, class) (finding:headway_seen_timestamp_seconds:max{reason="Unreadable"})

      # 5. Some findings, such as a crash loop, take history to see. When the process that saw
      #    one has gone, its alert is kept until a new one has watched the object for 30m,
      #    and for as long as the object has other overdue trouble. It is dropped once the finding
      #    is seen to end, or the object is deleted.
      - record: culprit:headway_kept_timestamp_seconds:time
        expr: |
          time() * group without () (
            culprit:headway_standing_timestamp_seconds:time offset 1ms
            and ignoring (class, culprit) last_over_time(finding:headway_kept_until_timestamp_seconds:carried[1h]) > time()
          )
      # A new process may call the same trouble by another name: a finding that came as the old process
      # went, or a fault of a kept fault's culprit. Until it clears or makes progress, this stand-in
      # raises no alert of its own, and the first alert is kept. A fault stands in only for a fault.
      - record: finding:headway_stand_in_timestamp_seconds:time
        expr: |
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
      - record: finding:headway_kept_until_timestamp_seconds:carried
        expr: |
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

      # A sound change can look like trouble to a process that did not see it begin. So what only a new
      # process finds, where the old one saw a change with time left, waits while it has first_sight_info.
      - record: finding:headway_doubted_timestamp_seconds:time
        expr: |
          time() * group without (instance, pod, container, endpoint, service, node, pod_template_hash) (headway_finding_first_sight_info)
          and (
            finding:headway_doubted_timestamp_seconds:time offset 1ms
            or finding:headway_start_timestamp_seconds:min{class=~"fault|failure"}
              and ignoring (reason, class) finding:headway_overdue_seconds:carried{class="change"} offset 1ms < 0
              unless finding:headway_overdue_seconds:carried{class=~"fault|failure"} offset 1ms
          )
          unless ignoring (instance, pod, container, endpoint, service, node, pod_template_hash) (headway_finding_window_seconds{class=~"fault|failure"} unless headway_finding_first_sight_info)

      # 6. Missing evidence is never good news. A finding is open, with its culprits, if it is
      #    seen now, or was there when its object was last judged, or is kept.
      - record: finding:headway_standing_timestamp_seconds:time
        expr: |
          time() * group without () (
            finding:headway_seen_timestamp_seconds:max
            or (
              last_over_time(finding:headway_standing_timestamp_seconds:time[1h])
                >= ignoring (reason, class) group_left () object:headway_frozen_timestamp_seconds:last
              or finding:headway_kept_until_timestamp_seconds:carried > time()
            )
          )
      - record: culprit:headway_standing_timestamp_seconds:time
        expr: |
          time() * group without () (
            culprit:headway_seen_timestamp_seconds:time
            or (
              last_over_time(culprit:headway_standing_timestamp_seconds:time[1h])
                >= ignoring (reason, culprit) group_left () object:headway_frozen_timestamp_seconds:last
              or culprit:headway_kept_timestamp_seconds:time == time()
                and ignoring (class, culprit) finding:headway_kept_until_timestamp_seconds:carried > time() < time() + 1800
            )
          )

      # 7. The clock. A restarted exporter sees every finding as new, so the clock of the
      #    previous evaluation is kept, if the finding was open within 2m of that evaluation.
      #    It is dropped for a change that was not overdue and then went unwatched for a
      #    third of its window (3m at least), as that may have made progress unseen. It is
      #    also dropped when the exporter gives any other class of finding an earlier start.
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
              > clamp_min(finding:headway_window_seconds:max{class="change"} / 3, 180)
            and last_over_time(finding:headway_overdue_seconds:carried{class="change"}[1h] offset 1ms) < 0
          )
          unless finding:headway_start_timestamp_seconds:min{class!="change"}
            < finding:headway_clock_timestamp_seconds:carried{class!="change"} offset 1ms
      # The later of the last progress and that clock (or, without one, the start).
      - record: finding:headway_clock_timestamp_seconds:carried
        expr: |
          finding:headway_progress_timestamp_seconds:max
            > (finding:headway_clock_timestamp_seconds:remembered or finding:headway_start_timestamp_seconds:min)
          or finding:headway_clock_timestamp_seconds:remembered
          or finding:headway_start_timestamp_seconds:min

      # 8. Seconds past the deadline: negative before it, -Inf if there is none. It is
      #    measured at the last scrape, not at time(), so it stands still while nobody
      #    sees the object, and an alert neither starts nor resolves on old evidence.
      #    It is 0 at least for a finding that is kept, or that a replica finds overdue while a
      #    younger one takes activity for progress. For a stand-in or a doubted one it is -1.
      - record: finding:headway_overdue_seconds:carried
        expr: |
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

      # 9. The verdict. The first line that holds for an object wins.
      - record: object:headway_state:verdict
        expr: |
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

      # 10. Overdue findings with their words: those of one replica, else the previous evaluation's.
      - record: finding:headway_overdue_seconds:described
        expr: |
          (finding:headway_overdue_seconds:carried >= 0)
            * ignoring (message, fix, runbook) group_left (message, fix, runbook) sgn(topk without (message, fix, runbook) (1,
              2 * group without (instance, pod, container, endpoint, service, node, pod_template_hash)
                (headway_finding_message_info unless ignoring (reason, class, message, fix, runbook) replica:headway_blind_timestamp_seconds:time == time())
              or group without () (finding:headway_overdue_seconds:described offset 1ms)
            ))
          or ignoring (message, fix, runbook) finding:headway_overdue_seconds:carried >= 0
      # Their labels from --object.label, newest first. These join last, so a change restarts no clock.
      - record: finding:headway_labels_timestamp_seconds:time
        expr: |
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

      # 11. One alert for each class of finding, with the object's labels if it has any. None
      #     has a "for": the finding's window is the wait, and unlike "for" it survives
      #     restarts. keep_firing_for rides out a finding that clears and comes back.
      - alert: HeadwayRolloutStalled
        expr: |
          0 * (finding:headway_labels_timestamp_seconds:time{class="change"} == time())
            + on (cluster, job, kind, namespace, name, reason) group_left (message, fix, runbook)
              topk by (cluster, job, kind, namespace, name, reason) (1, finding:headway_overdue_seconds:described{class="change"})
          or on (cluster, job, kind, namespace, name, reason)
            topk without (message, fix, runbook) (1, finding:headway_overdue_seconds:described{class="change"})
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
            {{ or $labels.message (print $labels.reason ".") }}{{ if ge $value 60.0 }} Overdue by {{ humanizeDuration $value }}.{{ end }}
            {{- with $labels.fix }} Next step: {{ . }}{{ end }}
          runbook_url: &runbook "{{ with $labels.runbook }}{{ . }}{{ else }}https://github.com/headway/headway/blob/main/docs/reasons.md#{{ $labels.reason | toLower }}{{ end }}"
          dashboard_url: &dashboard /d/headway-fleet/?var-kind={{ urlquery $labels.kind }}&var-namespace={{ or $labels.namespace "$__all" | urlquery }}&var-name={{ urlquery $labels.name }}{{ with $labels.cluster }}&var-cluster={{ urlquery . }}{{ end }}
          status_url: &status /object?kind={{ urlquery $labels.kind }}&namespace={{ urlquery $labels.namespace }}&name={{ urlquery $labels.name }}
      - alert: HeadwayDegraded
        expr: |
          0 * (finding:headway_labels_timestamp_seconds:time{class="fault"} == time())
            + on (cluster, job, kind, namespace, name, reason) group_left (message, fix, runbook)
              topk by (cluster, job, kind, namespace, name, reason) (1, finding:headway_overdue_seconds:described{class="fault"})
          or on (cluster, job, kind, namespace, name, reason)
            topk without (message, fix, runbook) (1, finding:headway_overdue_seconds:described{class="fault"})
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
          0 * (finding:headway_labels_timestamp_seconds:time{class="failure"} == time())
            + on (cluster, job, kind, namespace, name, reason) group_left (message, fix, runbook)
              topk by (cluster, job, kind, namespace, name, reason) (1, finding:headway_overdue_seconds:described{class="failure"})
          or on (cluster, job, kind, namespace, name, reason)
            topk without (message, fix, runbook) (1, finding:headway_overdue_seconds:described{class="failure"})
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
          0 * (finding:headway_labels_timestamp_seconds:time{class="hold"} == time())
            + on (cluster, job, kind, namespace, name, reason) group_left (message, fix, runbook)
              topk by (cluster, job, kind, namespace, name, reason) (1, finding:headway_overdue_seconds:described{class="hold"})
          or on (cluster, job, kind, namespace, name, reason)
            topk without (message, fix, runbook) (1, finding:headway_overdue_seconds:described{class="hold"})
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
          0 * (finding:headway_labels_timestamp_seconds:time{class="unknown"} == time())
            + on (cluster, job, kind, namespace, name, reason) group_left (message, fix, runbook)
              topk by (cluster, job, kind, namespace, name, reason) (1, finding:headway_overdue_seconds:described{class="unknown"})
          or on (cluster, job, kind, namespace, name, reason)
            topk without (message, fix, runbook) (1, finding:headway_overdue_seconds:described{class="unknown"})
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
          0 * (finding:headway_labels_timestamp_seconds:time{class="hazard"} == time())
            + on (cluster, job, kind, namespace, name, reason) group_left (message, fix, runbook)
              topk by (cluster, job, kind, namespace, name, reason) (1, finding:headway_overdue_seconds:described{class="hazard"})
          or on (cluster, job, kind, namespace, name, reason)
            topk without (message, fix, runbook) (1, finding:headway_overdue_seconds:described{class="hazard"})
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

      # 12. Headway itself. 10m is the shortest "for" that Prometheus restores after a restart.
      # Blindness is reported once, at its widest: a source that is down, else a kind whose
      # exporter has vanished, else a single object. Alertmanager mutes by the same labels.
      - alert: HeadwaySourceDown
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
