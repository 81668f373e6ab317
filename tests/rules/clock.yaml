# The clock of a finding, with one exporter that sees all of it. The rules need only the finding's start, progress and window.
rule_files: [../../rules/headway.yaml]
evaluation_interval: 30s
tests:
  - name: a change stalls when its window has passed
    interval: 1m
    input_series:
      - {series: &x-observed 'headway_object_observed{kind="K",namespace="n",name="a",instance="x"}', values: 1x39 stale}
      - {series: &x-up 'headway_source_up{kind="K",namespace="mon",instance="x"}', values: 1x39 stale}
      - {series: &x-window 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x"}', values: 900x39 stale}
      - {series: &x-start 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x"}', values: 0x39 stale}
      - {series: &x-progress 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x"}', values: 0x39 stale}
    promql_expr_test:
      - {eval_time: 14m, expr: &stalled 'count(ALERTS{alertname="HeadwayRolloutStalled",alertstate="firing"})', exp_samples: []}
      - {eval_time: 15m, expr: *stalled, exp_samples: &one [{value: 1}]}

  - name: flap does not resolve the alert
    interval: 30s
    input_series:
      - {series: *x-up, values: 1x49 stale}
      - {series: *x-observed, values: 1x49 stale}
      - {series: *x-start, values: 0x33 stale _x1 0x13 stale}
      - {series: *x-progress, values: 0x33 stale _x1 0x13 stale}
      - {series: *x-window, values: 900x33 stale _x1 900x13 stale}
    promql_expr_test:
      - {eval_time: 17m30s, expr: *stalled, exp_samples: *one}

  - name: reason changes, start inherited by the exporter
    interval: 30s
    input_series:
      - {series: *x-up, values: 1x39 stale}
      - {series: *x-observed, values: 1x39 stale}
      - {series: *x-start, values: 0x19 stale}
      - {series: *x-progress, values: 0x19 stale}
      - {series: *x-window, values: 900x19 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Other",class="change",instance="x"}', values: _x20 0x19 stale}
      - {series: 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="Other",class="change",instance="x"}', values: _x20 0x19 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Other",class="change",instance="x"}', values: _x20 900x19 stale}
    promql_expr_test:
      - {eval_time: 14m, expr: &overdue 'count(finding:headway_overdue_seconds:carried >= 0)', exp_samples: []}
      - {eval_time: 15m, expr: *overdue, exp_samples: *one}

  - name: a window of zero is overdue at once
    interval: 30s
    input_series:
      - {series: *x-up, values: 1x19 stale}
      - {series: *x-observed, values: 1x19 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="failure",instance="x"}', values: _x10 300x9 stale}
      - {series: 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="failure",instance="x"}', values: _x10 300x9 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Roll",class="failure",instance="x"}', values: _x10 0x9 stale}
    promql_expr_test:
      - {eval_time: 4m, expr: *overdue, exp_samples: []}
      - {eval_time: 5m, expr: *overdue, exp_samples: *one}
      - {eval_time: 4m, expr: &state 'count by (state) (object:headway_state:verdict)', exp_samples: &Healthy [{labels: '{state="Healthy"}', value: 1}]}
      - {eval_time: 5m, expr: *state, exp_samples: &Degraded [{labels: '{state="Degraded"}', value: 1}]}

  - name: an infinite window is never overdue
    interval: 30s
    input_series:
      - {series: *x-up, values: 1x19 stale}
      - {series: *x-observed, values: 1x19 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="hold",instance="x"}', values: 0x19 stale}
      - {series: 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="hold",instance="x"}', values: 0x19 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Roll",class="hold",instance="x"}', values: Inf Inf Inf Inf Inf Inf Inf Inf Inf Inf Inf Inf Inf Inf Inf Inf Inf Inf Inf Inf stale}
    promql_expr_test:
      - {eval_time: 9m, expr: *overdue, exp_samples: []}
      - {eval_time: 9m, expr: *state, exp_samples: &Suspended [{labels: '{state="Suspended"}', value: 1}]}

  - name: a hazard leaves the object Healthy
    interval: 30s
    input_series:
      - {series: *x-up, values: 1x9 stale}
      - {series: *x-observed, values: 1x9 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="hazard",instance="x"}', values: 0x9 stale}
      - {series: 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="hazard",instance="x"}', values: 0x9 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Roll",class="hazard",instance="x"}', values: 0x9 stale}
    promql_expr_test:
      - {eval_time: 2m, expr: *overdue, exp_samples: *one}
      - {eval_time: 2m, expr: *state, exp_samples: *Healthy}

  - name: a window that changes mid-finding moves the deadline, not the clock
    interval: 1m
    input_series:
      - {series: *x-up, values: 1x25}
      - {series: *x-observed, values: 1x25}
      - {series: *x-start, values: 0x25}
      - {series: *x-progress, values: 0x25}
      - {series: *x-window, values: 900x4 300x4 Inf Inf Inf Inf Inf 1200x10}
    promql_expr_test:
      - {eval_time: 4m30s, expr: *stalled, exp_samples: []}
      - {eval_time: 5m, expr: *stalled, exp_samples: *one}
      - {eval_time: 13m, expr: *stalled, exp_samples: []}
      - {eval_time: 19m30s, expr: *stalled, exp_samples: []}
      - {eval_time: 20m, expr: *stalled, exp_samples: *one}

  - name: a fault that the exporter dates earlier is due earlier
    interval: 1m
    input_series:
      - {series: *x-up, values: 1x7}
      - {series: *x-observed, values: 1x7}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Down",class="fault",instance="x"}', values: _x3 180 60x3}
      - {series: 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="Down",class="fault",instance="x"}', values: _x3 180 60x3}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Down",class="fault",instance="x"}', values: _x3 300x4}
    promql_expr_test:
      - {eval_time: 5m30s, expr: *overdue, exp_samples: []}
      - {eval_time: 6m, expr: *overdue, exp_samples: *one}

  - name: Degraded outranks Unknown, then Progressing, Suspended and Healthy
    interval: 1m
    input_series:
      - {series: *x-up, values: 1x5}
      - {series: *x-observed, values: 1x5}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Paused",class="hold",instance="x"}', values: _ 60x4}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Paused",class="hold",instance="x"}', values: _ 0x4}
      - {series: *x-start, values: _x2 120x3}
      - {series: *x-window, values: _x2 120x3}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Odd",class="unknown",instance="x"}', values: _x3 180x2}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Odd",class="unknown",instance="x"}', values: _x3 900x2}
    promql_expr_test:
      - {eval_time: 0m, expr: *state, exp_samples: *Healthy}
      - {eval_time: 1m, expr: *state, exp_samples: *Suspended}
      - {eval_time: 2m, expr: *state, exp_samples: [{labels: '{state="Progressing"}', value: 1}]}
      - {eval_time: 3m, expr: *state, exp_samples: [{labels: '{state="Unknown"}', value: 1}]}
      - {eval_time: 4m, expr: *state, exp_samples: *Degraded}

  - name: a healthy object costs two recorded series
    interval: 1m
    input_series:
      - {series: *x-up, values: 1x2}
      - {series: *x-observed, values: 1x2}
    promql_expr_test:
      - {eval_time: 2m, expr: 'count({__name__=~".+:.+",name="a"})', exp_samples: [{value: 2}]}
