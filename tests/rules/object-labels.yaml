# Labels from --object.label.
# The finding begins at 0 with a window of 5m, unless a case says otherwise.
rule_files: [../../rules/headway.yaml]
evaluation_interval: 30s
tests:
  - name: the alert has the latest, also once the exporter is lost
    interval: 1m
    input_series:
      - {series: &x-up 'headway_source_up{kind="K",namespace="mon",instance="x"}', values: 1x9 stale}
      - {series: &x-synced 'headway_source_synced_timestamp_seconds{kind="K",namespace="mon",instance="x"}', values: 0+60x9 stale}
      - {series: &x-observed 'headway_object_observed{kind="K",namespace="n",name="a",instance="x"}', values: 1x9 stale}
      - {series: &x-object-listed 'headway_object_listed_timestamp_seconds{kind="K",namespace="n",name="a",instance="x"}', values: 0+60x9 stale}
      - {series: &x-start 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x"}', values: 0x9 stale}
      - {series: &x-window 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x"}', values: 300x9 stale}
      - {series: &x-listed 'headway_finding_listed_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x"}', values: 0+60x9 stale}
      - {series: &x-overdue 'headway_finding_overdue_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x"}', values: -300+60x9 stale}
      - {series: 'headway_finding_labels_listed_timestamp_seconds{kind="K",namespace="n",name="a",team="data",reason="Roll",class="change",instance="x"}', values: 0+60x6 stale}
      - {series: 'headway_finding_labels_listed_timestamp_seconds{kind="K",namespace="n",name="a",team="web",reason="Roll",class="change",instance="x"}', values: _x7 420+60x2 stale}
    promql_expr_test:
      - {eval_time: 5m, expr: &teams 'count by (team) (ALERTS{alertname="HeadwayRolloutStalled"})', exp_samples: [{labels: '{team="data"}', value: 1}]}
      - {eval_time: 30m, expr: *teams, exp_samples: [{labels: '{team="web"}', value: 1}]}

  - name: the alert loses a label that is taken off
    interval: 1m
    input_series:
      - {series: *x-up, values: 1x9 stale}
      - {series: *x-synced, values: 0+60x9 stale}
      - {series: *x-observed, values: 1x9 stale}
      - {series: *x-object-listed, values: 0+60x9 stale}
      - {series: *x-start, values: 0x9 stale}
      - {series: *x-window, values: 300x9 stale}
      - {series: *x-listed, values: 0+60x9 stale}
      - {series: *x-overdue, values: -300+60x9 stale}
      - {series: 'headway_finding_labels_listed_timestamp_seconds{kind="K",namespace="n",name="a",team="data",reason="Roll",class="change",instance="x"}', values: 0+60x5 stale}
      - {series: 'headway_finding_labels_listed_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x"}', values: _x6 360+60x3}
    promql_expr_test:
      - {eval_time: 5m, expr: *teams, exp_samples: [{labels: '{team="data"}', value: 1}]}
      - {eval_time: 9m, expr: *teams, exp_samples: [{value: 1}]}

  - name: the label of a blind replica does not count
    interval: 1m
    input_series:
      - {series: *x-up, values: 1x9 stale}
      - {series: *x-synced, values: 0+60x9 stale}
      - {series: *x-observed, values: 1x9 stale}
      - {series: *x-object-listed, values: 0+60x9 stale}
      - {series: *x-start, values: 0x9 stale}
      - {series: *x-window, values: 300x9 stale}
      - {series: *x-listed, values: 0+60x9 stale}
      - {series: *x-overdue, values: -300+60x9 stale}
      - {series: 'headway_finding_labels_listed_timestamp_seconds{kind="K",namespace="n",name="a",team="web",reason="Roll",class="change",instance="x"}', values: 0+60x9}
      - {series: 'headway_finding_labels_listed_timestamp_seconds{kind="K",namespace="n",name="a",team="data",reason="Roll",class="change",instance="y"}', values: 0x9}
    promql_expr_test:
      - {eval_time: 5m, expr: *teams, exp_samples: [{labels: '{team="web"}', value: 1}]}
