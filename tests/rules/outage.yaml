# Nobody sees the object for a while: x is one exporter pod, and y the next. Time stands still for the object.
# The finding begins at 0 with a window of 5m, unless a case says otherwise.
rule_files: [../../rules/headway.yaml]
evaluation_interval: 30s
tests:
  - name: an alert outlasts its exporter, unbroken, and carries on with the next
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
      - {series: &y-up 'headway_source_up{kind="K",namespace="mon",instance="y"}', values: _x40 1x5 stale}
      - {series: &y-synced 'headway_source_synced_timestamp_seconds{kind="K",namespace="mon",instance="y"}', values: _x40 2400+60x5 stale}
      - {series: &y-observed 'headway_object_observed{kind="K",namespace="n",name="a",instance="y"}', values: _x40 1x5 stale}
      - {series: &y-object-listed 'headway_object_listed_timestamp_seconds{kind="K",namespace="n",name="a",instance="y"}', values: _x40 2400+60x5 stale}
      - {series: &y-start 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="y"}', values: _x40 0x5 stale}
      - {series: &y-window 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="y"}', values: _x40 300x5 stale}
      - {series: &y-listed 'headway_finding_listed_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="y"}', values: _x40 2400+60x5 stale}
      - {series: &y-overdue 'headway_finding_overdue_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="y"}', values: _x40 2100+60x5 stale}
    promql_expr_test:
      - {eval_time: 25m, expr: &state 'count by (state) (object:headway_state:verdict)', exp_samples: &Unknown [{labels: '{state="Unknown"}', value: 1}]}
      - {eval_time: 25m, expr: &overdue 'sum(finding:headway_overdue_seconds:carried)', exp_samples: [{value: 240}]}
      - {eval_time: 41m, expr: *state, exp_samples: [{labels: '{state="Degraded"}', value: 1}]}
      - {eval_time: 45m, expr: &unbroken 'sum(count_over_time(ALERTS{alertname="HeadwayRolloutStalled"}[2h]))', exp_samples: [{value: 81}]}

  - name: no alert starts without an exporter, and it starts at once with the next
    interval: 1m
    input_series:
      - {series: *x-up, values: 1x3 stale}
      - {series: *x-synced, values: 0+60x3 stale}
      - {series: *x-observed, values: 1x3 stale}
      - {series: *x-object-listed, values: 0+60x3 stale}
      - {series: *x-start, values: 0x3 stale}
      - {series: *x-window, values: 300x3 stale}
      - {series: *x-listed, values: 0+60x3 stale}
      - {series: *x-overdue, values: -300+60x3 stale}
      - {series: *y-up, values: _x20 1x5 stale}
      - {series: *y-synced, values: _x20 1200+60x5 stale}
      - {series: *y-observed, values: _x20 1x5 stale}
      - {series: *y-object-listed, values: _x20 1200+60x5 stale}
      - {series: *y-start, values: _x20 0x5 stale}
      - {series: *y-window, values: _x20 300x5 stale}
      - {series: *y-listed, values: _x20 1200+60x5 stale}
      - {series: *y-overdue, values: _x20 900+60x5 stale}
    promql_expr_test:
      - {eval_time: 19m30s, expr: &ever 'count(last_over_time(ALERTS{alertname="HeadwayRolloutStalled"}[2h]))', exp_samples: []}
      - {eval_time: 19m30s, expr: *overdue, exp_samples: [{value: -120}]}
      - {eval_time: 20m, expr: &alerts 'count(ALERTS{alertname="HeadwayRolloutStalled"})', exp_samples: [{value: 1}]}

  - name: a lost exporter is bridged for an hour and no longer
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
    promql_expr_test:
      - {eval_time: 65m, expr: *alerts, exp_samples: [{value: 1}]}
      - {eval_time: 72m, expr: *alerts, exp_samples: []}
      - {eval_time: 72m, expr: *state, exp_samples: []}

  - name: no alert starts while the source is down
    interval: 1m
    input_series:
      - {series: *x-up, values: 1x3 0x16}
      - {series: *x-synced, values: 0+60x3 0x16}
      - {series: *x-observed, values: 1x3 0x16}
      - {series: *x-object-listed, values: 0+60x3 210x16}
      - {series: *x-start, values: 0x20}
      - {series: *x-window, values: 300x20}
      - {series: *x-listed, values: 0+60x3 0x16}
      - {series: *x-overdue, values: -300+60x3 -120x16}
      - {series: &x-stale 'headway_finding_stale{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x"}', values: _x4 1x16}
    promql_expr_test:
      - {eval_time: 20m, expr: *ever, exp_samples: []}
      - {eval_time: 20m, expr: *state, exp_samples: *Unknown}
      - {eval_time: 20m, expr: 'count(ALERTS{alertname="HeadwaySourceDown",alertstate="firing"})', exp_samples: [{value: 1}]}
      - {eval_time: 20m, expr: 'finding:headway_window_seconds:max or finding:headway_clock_timestamp_seconds:carried', exp_samples: []}

  - name: no alert resolves while the source is down, for however long
    interval: 1m
    input_series:
      - {series: *x-up, values: 1x9 0x80}
      - {series: *x-synced, values: 0+60x9 0x80}
      - {series: *x-observed, values: 1x9 0x80}
      - {series: *x-object-listed, values: 0+60x9 570x80}
      - {series: *x-start, values: 0x90}
      - {series: *x-window, values: 300x90}
      - {series: *x-listed, values: 0+60x9 0x80}
      - {series: *x-overdue, values: -300+60x9 240x80}
      - {series: *x-stale, values: _x10 1x80}
    promql_expr_test:
      - {eval_time: 90m, expr: *unbroken, exp_samples: [{value: 171}]}
      - {eval_time: 90m, expr: *state, exp_samples: *Unknown}

  - name: a restart with the source down and no saved state resolves nothing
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
      - {series: *y-up, values: _x11 0x19}
      - {series: *y-synced, values: _x11 0x19}
    promql_expr_test:
      - {eval_time: 30m, expr: *unbroken, exp_samples: [{value: 51}]}
      - {eval_time: 30m, expr: *state, exp_samples: *Unknown}

  - name: a restart with the source down and a saved state resolves nothing, for however long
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
      - {series: *y-up, values: _x11 0x79}
      - {series: *y-synced, values: _x11 0x79}
      - {series: *y-observed, values: _x11 0x79}
      - {series: *y-object-listed, values: _x11 630x79}
      - {series: *y-start, values: _x11 0x79}
      - {series: *y-window, values: _x11 300x79}
      - {series: *y-listed, values: _x11 0x79}
      - {series: *y-overdue, values: _x11 260x79}
      - {series: 'headway_finding_stale{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="y"}', values: _x11 1x79}
    promql_expr_test:
      - {eval_time: 90m, expr: *unbroken, exp_samples: [{value: 171}]}

  - name: an object that is out of sight under a synced source keeps its alert, also once the exporter is lost
    interval: 1m
    input_series:
      - {series: *x-up, values: 1x19 stale}
      - {series: *x-synced, values: 0+60x19 stale}
      - {series: *x-observed, values: 1x9 0x9 stale}
      - {series: *x-object-listed, values: 0+60x19 stale}
      - {series: *x-start, values: 0x19 stale}
      - {series: *x-window, values: 300x19 stale}
      - {series: *x-listed, values: 0+60x19 stale}
      - {series: *x-overdue, values: -300+60x9 240x9 stale}
      - {series: *x-stale, values: _x10 1x9 stale}
    promql_expr_test:
      - {eval_time: 15m, expr: *state, exp_samples: *Unknown}
      - {eval_time: 30m, expr: *unbroken, exp_samples: [{value: 51}]}

  - name: no window runs out while the object cannot be read
    interval: 1m
    input_series:
      - {series: *x-up, values: 1x12}
      - {series: *x-synced, values: 0+60x12}
      - {series: *x-observed, values: 1x12}
      - {series: *x-object-listed, values: 0+60x12}
      - {series: *x-start, values: 0x12}
      - {series: *x-window, values: 300x12}
      - {series: *x-listed, values: 0+60x12}
      - {series: *x-overdue, values: -300+60x2 -180x6 300+60x2}
      - {series: *x-stale, values: _x3 1x6 stale}
    promql_expr_test:
      - {eval_time: 9m30s, expr: *ever, exp_samples: []}
      - {eval_time: 10m, expr: *alerts, exp_samples: [{value: 1}]}

  - name: an object that appears while a related kind is lost is Unknown
    interval: 1m
    input_series:
      - {series: *x-up, values: 1x2 0x3}
      - {series: *x-synced, values: 0+60x2 0x3}
      - {series: *x-observed, values: _x5 0x1}
      - {series: *x-object-listed, values: _x5 270x1}
    promql_expr_test:
      - {eval_time: 6m, expr: *state, exp_samples: *Unknown}

  - name: an alert outlasts the loss of its lattice while another is in sync
    interval: 1m
    input_series:
      - {series: 'headway_source_up{kind="K",scope="n",namespace="mon",instance="x"}', values: 1x9 stale}
      - {series: 'headway_source_synced_timestamp_seconds{kind="K",scope="n",namespace="mon",instance="x"}', values: 0+60x9 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="x"}', values: 1x9 stale}
      - {series: 'headway_object_listed_timestamp_seconds{kind="K",namespace="n",name="a",scope="n",instance="x"}', values: 0+60x9 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x"}', values: 0x9 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x"}', values: 300x9 stale}
      - {series: 'headway_finding_listed_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",scope="n",instance="x"}', values: 0+60x9 stale}
      - {series: 'headway_finding_overdue_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x"}', values: -300+60x9 stale}
      - {series: 'headway_source_up{kind="K",scope="n",namespace="mon",instance="y"}', values: _x10 0x10}
      - {series: 'headway_source_synced_timestamp_seconds{kind="K",scope="n",namespace="mon",instance="y"}', values: _x10 0x10}
      - {series: 'headway_source_up{kind="K",scope="m",namespace="mon",instance="y"}', values: _x10 1x10}
      - {series: 'headway_source_synced_timestamp_seconds{kind="K",scope="m",namespace="mon",instance="y"}', values: _x10 600+60x10}
    promql_expr_test:
      - {eval_time: 20m, expr: *unbroken, exp_samples: [{value: 31}]}

  - name: one cluster's exporter is lost, and another's object of the same name is unaffected
    interval: 1m
    input_series:
      - {series: 'headway_source_up{kind="K",namespace="mon",instance="x",cluster="eu"}', values: 1x9 stale}
      - {series: 'headway_source_synced_timestamp_seconds{kind="K",namespace="mon",instance="x",cluster="eu"}', values: 0+60x9 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="x",cluster="eu"}', values: 1x9 stale}
      - {series: 'headway_object_listed_timestamp_seconds{kind="K",namespace="n",name="a",instance="x",cluster="eu"}', values: 0+60x9 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x",cluster="eu"}', values: 0x9 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x",cluster="eu"}', values: 300x9 stale}
      - {series: 'headway_finding_listed_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x",cluster="eu"}', values: 0+60x9 stale}
      - {series: 'headway_finding_overdue_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x",cluster="eu"}', values: -300+60x9 stale}
      - {series: 'headway_source_up{kind="K",namespace="mon",instance="x",cluster="us"}', values: 1x25}
      - {series: 'headway_source_synced_timestamp_seconds{kind="K",namespace="mon",instance="x",cluster="us"}', values: 0+60x25}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="x",cluster="us"}', values: 1x25}
      - {series: 'headway_object_listed_timestamp_seconds{kind="K",namespace="n",name="a",instance="x",cluster="us"}', values: 0+60x25}
    promql_expr_test:
      - {eval_time: 25m, expr: 'count by (cluster) (ALERTS{alertname="HeadwayRolloutStalled"})', exp_samples: [{labels: '{cluster="eu"}', value: 1}]}
      - {eval_time: 25m, expr: 'count by (cluster) (ALERTS{alertname="HeadwaySourceDown",alertstate="firing"})', exp_samples: [{labels: '{cluster="eu"}', value: 1}]}
      - {eval_time: 25m, expr: 'count by (cluster) (object:headway_state:verdict{state="Healthy"})', exp_samples: [{labels: '{cluster="us"}', value: 1}]}
