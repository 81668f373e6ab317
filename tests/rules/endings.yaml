# What has ended resolves promptly, and nothing brings it back.
# The finding begins at 0 with a window of 5m, unless a case says otherwise.
rule_files: [../../rules/headway.yaml]
evaluation_interval: 30s
tests:
  - name: a finding clears, and then the exporter is lost
    interval: 1m
    input_series:
      - {series: &x-up 'headway_source_up{kind="K",namespace="mon",instance="x"}', values: 1x14 stale}
      - {series: &x-synced 'headway_source_synced_timestamp_seconds{kind="K",namespace="mon",instance="x"}', values: 0+60x14 stale}
      - {series: &x-observed 'headway_object_observed{kind="K",namespace="n",name="a",instance="x"}', values: 1x14 stale}
      - {series: &x-object-listed 'headway_object_listed_timestamp_seconds{kind="K",namespace="n",name="a",instance="x"}', values: 0+60x14 stale}
      - {series: &x-start 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x"}', values: 0x9 stale}
      - {series: &x-window 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x"}', values: 300x9 stale}
      - {series: &x-listed 'headway_finding_listed_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x"}', values: 0+60x9 stale}
      - {series: &x-overdue 'headway_finding_overdue_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x"}', values: -300+60x9 stale}
    promql_expr_test:
      - {eval_time: 10m, expr: &state 'count by (state) (object:headway_state:verdict)', exp_samples: &Healthy [{labels: '{state="Healthy"}', value: 1}]}
      - {eval_time: 12m, expr: &alerts 'count(ALERTS{alertname="HeadwayRolloutStalled"})', exp_samples: []}
      - {eval_time: 30m, expr: *alerts, exp_samples: []}
      - {eval_time: 30m, expr: *state, exp_samples: [{labels: '{state="Unknown"}', value: 1}]}

  - name: the object is deleted, and then the exporter is lost
    interval: 1m
    input_series:
      - {series: *x-up, values: 1x14 stale}
      - {series: *x-synced, values: 0+60x14 stale}
      - {series: *x-observed, values: 1x9 stale}
      - {series: *x-object-listed, values: 0+60x9 stale}
      - {series: *x-start, values: 0x9 stale}
      - {series: *x-window, values: 300x9 stale}
      - {series: *x-listed, values: 0+60x9 stale}
      - {series: *x-overdue, values: -300+60x9 stale}
    promql_expr_test:
      - {eval_time: 10m, expr: *state, exp_samples: []}
      - {eval_time: 12m, expr: *alerts, exp_samples: []}
      - {eval_time: 30m, expr: *alerts, exp_samples: []}
      - {eval_time: 30m, expr: *state, exp_samples: []}

  - name: the object is deleted and made again, healthy, and then the exporter restarts
    interval: 1m
    input_series:
      - {series: *x-up, values: 1x19 stale}
      - {series: *x-synced, values: 0+60x19 stale}
      - {series: *x-observed, values: 1x9 stale _x4 1x4 stale}
      - {series: *x-object-listed, values: 0+60x9 stale _x4 900+60x4 stale}
      - {series: *x-start, values: 0x9 stale}
      - {series: *x-window, values: 300x9 stale}
      - {series: *x-listed, values: 0+60x9 stale}
      - {series: *x-overdue, values: -300+60x9 stale}
      - {series: &y-up 'headway_source_up{kind="K",namespace="mon",instance="y"}', values: _x23 1x7}
      - {series: &y-synced 'headway_source_synced_timestamp_seconds{kind="K",namespace="mon",instance="y"}', values: _x23 1380+60x7}
      - {series: &y-observed 'headway_object_observed{kind="K",namespace="n",name="a",instance="y"}', values: _x23 1x7}
      - {series: &y-object-listed 'headway_object_listed_timestamp_seconds{kind="K",namespace="n",name="a",instance="y"}', values: _x23 1380+60x7}
    promql_expr_test:
      - {eval_time: 15m, expr: *state, exp_samples: *Healthy}
      - {eval_time: 30m, expr: 'sum(count_over_time(ALERTS{alertname="HeadwayRolloutStalled"}[2h]))', exp_samples: [{value: 14}]}

  - name: the object is made again while the exporter is down, and gets a whole window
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
      - {series: *y-up, values: _x15 1x10 stale}
      - {series: *y-synced, values: _x15 900+60x10 stale}
      - {series: *y-observed, values: _x15 1x10 stale}
      - {series: *y-object-listed, values: _x15 900+60x10 stale}
      - {series: &y-start 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="y"}', values: _x15 900x10 stale}
      - {series: &y-window 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="y"}', values: _x15 300x10 stale}
      - {series: &y-listed 'headway_finding_listed_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="y"}', values: _x15 900+60x10 stale}
      - {series: &y-overdue 'headway_finding_overdue_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="y"}', values: _x15 -300+60x10 stale}
    promql_expr_test:
      - {eval_time: 15m, expr: *state, exp_samples: [{labels: '{state="Progressing"}', value: 1}]}
      - {eval_time: 17m, expr: *alerts, exp_samples: []}
      - {eval_time: 20m, expr: *alerts, exp_samples: [{value: 1}]}

  - name: the object is deleted while the exporter is down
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
      - {series: *y-up, values: _x15 1x5}
      - {series: *y-synced, values: _x15 900+60x5}
    promql_expr_test:
      - {eval_time: 15m, expr: *state, exp_samples: []}
      - {eval_time: 17m, expr: *alerts, exp_samples: []}

  - name: the object is deleted while another lattice is down
    interval: 1m
    input_series:
      - {series: &x-n-up 'headway_source_up{kind="K",scope="n",namespace="mon",instance="x"}', values: 1x15}
      - {series: &x-n-synced 'headway_source_synced_timestamp_seconds{kind="K",scope="n",namespace="mon",instance="x"}', values: 0+60x15}
      - {series: &x-n-observed 'headway_object_observed{kind="K",namespace="n",name="a",instance="x"}', values: 1x9 stale}
      - {series: &x-n-object-listed 'headway_object_listed_timestamp_seconds{kind="K",namespace="n",name="a",scope="n",instance="x"}', values: 0+60x9 stale}
      - {series: &x-n-start 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x"}', values: 0x9 stale}
      - {series: &x-n-window 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x"}', values: 300x9 stale}
      - {series: &x-n-listed 'headway_finding_listed_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",scope="n",instance="x"}', values: 0+60x9 stale}
      - {series: &x-n-overdue 'headway_finding_overdue_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x"}', values: -300+60x9 stale}
      - {series: 'headway_source_up{kind="K",scope="m",namespace="mon",instance="x"}', values: 0x15}
      - {series: 'headway_source_synced_timestamp_seconds{kind="K",scope="m",namespace="mon",instance="x"}', values: 0x15}
    promql_expr_test:
      - {eval_time: 9m, expr: *alerts, exp_samples: [{value: 1}]}
      - {eval_time: 12m, expr: *alerts, exp_samples: []}

  - name: the object is deleted just after the exporter began to watch every namespace
    interval: 1m
    input_series:
      - {series: *x-n-up, values: 1x9 stale}
      - {series: *x-n-synced, values: 0+60x9 stale}
      - {series: *x-n-observed, values: 1x9 stale}
      - {series: *x-n-object-listed, values: 0+60x9 stale}
      - {series: *x-n-start, values: 0x9 stale}
      - {series: *x-n-window, values: 300x9 stale}
      - {series: *x-n-listed, values: 0+60x9 stale}
      - {series: *x-n-overdue, values: -300+60x9 stale}
      - {series: *y-up, values: _x10 1x10}
      - {series: *y-synced, values: _x10 600+60x10}
      - {series: *y-observed, values: _x10 1x2 stale}
      - {series: *y-object-listed, values: _x10 600+60x2 stale}
      - {series: *y-start, values: _x10 0x2 stale}
      - {series: *y-window, values: _x10 300x2 stale}
      - {series: *y-listed, values: _x10 600+60x2 stale}
      - {series: *y-overdue, values: _x10 300+60x2 stale}
    promql_expr_test:
      - {eval_time: 12m, expr: *alerts, exp_samples: [{value: 1}]}
      - {eval_time: 15m, expr: *alerts, exp_samples: []}

  - name: deleting the CRD is no outage
    interval: 1m
    input_series:
      - {series: *x-up, values: 1x9 stale}
      - {series: *x-synced, values: 0+60x25}
      - {series: *x-observed, values: 1x9 stale}
      - {series: *x-object-listed, values: 0+60x9 stale}
      - {series: *x-start, values: 0x9 stale}
      - {series: *x-window, values: 300x9 stale}
      - {series: *x-listed, values: 0+60x9 stale}
      - {series: *x-overdue, values: -300+60x9 stale}
    promql_expr_test:
      - {eval_time: 10m, expr: *state, exp_samples: []}
      - {eval_time: 12m, expr: *alerts, exp_samples: []}
      - {eval_time: 25m, expr: 'count(ALERTS{alertname="HeadwaySourceDown",alertstate="firing"})', exp_samples: []}

  - name: a target label called name does not hide a deletion
    interval: 1m
    input_series:
      - {series: 'headway_source_up{kind="K",namespace="mon",name="headway",instance="x"}', values: 1x5}
      - {series: 'headway_source_synced_timestamp_seconds{kind="K",namespace="mon",name="headway",instance="x"}', values: 0+60x5}
      - {series: *x-observed, values: 1x2 stale}
      - {series: *x-object-listed, values: 0+60x2 stale}
    promql_expr_test:
      - {eval_time: 2m, expr: *state, exp_samples: *Healthy}
      - {eval_time: 3m, expr: *state, exp_samples: []}
