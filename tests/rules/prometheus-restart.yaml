# Evaluations 10m apart stand for a Prometheus that was down for longer than its lookback.
# The finding begins at 0 with a window of 5m, unless a case says otherwise.
rule_files: [../../rules/headway.yaml]
evaluation_interval: 10m
tests:
  - name: the exporter was replaced meanwhile
    interval: 1m
    input_series:
      - {series: &x-up 'headway_source_up{kind="K",namespace="mon",instance="x"}', values: 1x12 stale}
      - {series: &x-synced 'headway_source_synced_timestamp_seconds{kind="K",namespace="mon",instance="x"}', values: 0+60x12 stale}
      - {series: &x-observed 'headway_object_observed{kind="K",namespace="n",name="a",instance="x"}', values: 1x12 stale}
      - {series: &x-object-listed 'headway_object_listed_timestamp_seconds{kind="K",namespace="n",name="a",instance="x"}', values: 0+60x12 stale}
      - {series: &x-start 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x"}', values: 0x12 stale}
      - {series: &x-window 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x"}', values: 300x12 stale}
      - {series: &x-listed 'headway_finding_listed_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x"}', values: 0+60x12 stale}
      - {series: &x-overdue 'headway_finding_overdue_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x"}', values: -300+60x12 stale}
      - {series: 'headway_source_up{kind="K",namespace="mon",instance="y"}', values: _x14 1x11 stale}
      - {series: 'headway_source_synced_timestamp_seconds{kind="K",namespace="mon",instance="y"}', values: _x14 840+60x11 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="y"}', values: _x14 1x11 stale}
      - {series: 'headway_object_listed_timestamp_seconds{kind="K",namespace="n",name="a",instance="y"}', values: _x14 840+60x11 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="y"}', values: _x14 0x11 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="y"}', values: _x14 300x11 stale}
      - {series: 'headway_finding_listed_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="y"}', values: _x14 840+60x11 stale}
      - {series: 'headway_finding_overdue_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="y"}', values: _x14 540+60x11 stale}
    promql_expr_test:
      - {eval_time: 10m, expr: 'count(ALERTS{alertname="HeadwayRolloutStalled"})', exp_samples: [{value: 1}]}
      - {eval_time: 20m, expr: &overdue 'sum(finding:headway_overdue_seconds:carried)', exp_samples: [{value: 900}]}

  - name: the exporter was lost meanwhile
    interval: 1m
    input_series:
      - {series: *x-up, values: 1x12 stale}
      - {series: *x-synced, values: 0+60x12 stale}
      - {series: *x-observed, values: 1x12 stale}
      - {series: *x-object-listed, values: 0+60x12 stale}
      - {series: *x-start, values: 0x12 stale}
      - {series: *x-window, values: 300x12 stale}
      - {series: *x-listed, values: 0+60x12 stale}
      - {series: *x-overdue, values: -300+60x12 stale}
    promql_expr_test:
      - {eval_time: 20m, expr: *overdue, exp_samples: [{value: 420}]}
      - {eval_time: 20m, expr: 'count by (state) (object:headway_state:verdict)', exp_samples: [{labels: '{state="Unknown"}', value: 1}]}
