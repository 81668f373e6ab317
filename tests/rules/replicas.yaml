# Two replicas, x and y, which may disagree.
# The finding begins at 0 with a window of 5m, unless a case says otherwise.
rule_files: [../../rules/headway.yaml]
evaluation_interval: 30s
tests:
  - name: two replicas give one alert, whatever prometheus-operator's labels
    interval: 1m
    input_series:
      - {series: 'headway_source_up{kind="K",namespace="mon",instance="x",job="headway",pod="x",container="headway",service="headway",endpoint="metrics",node="x"}', values: 1x9 stale}
      - {series: 'headway_source_synced_timestamp_seconds{kind="K",namespace="mon",instance="x",job="headway",pod="x",container="headway",service="headway",endpoint="metrics",node="x"}', values: 0+60x9 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="x",job="headway",pod="x",container="headway",service="headway",endpoint="metrics",node="x"}', values: 1x9 stale}
      - {series: 'headway_object_listed_timestamp_seconds{kind="K",namespace="n",name="a",instance="x",job="headway",pod="x",container="headway",service="headway",endpoint="metrics",node="x"}', values: 0+60x9 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x",job="headway",pod="x",container="headway",service="headway",endpoint="metrics",node="x"}', values: 0x9 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x",job="headway",pod="x",container="headway",service="headway",endpoint="metrics",node="x"}', values: 300x9 stale}
      - {series: 'headway_finding_listed_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x",job="headway",pod="x",container="headway",service="headway",endpoint="metrics",node="x"}', values: 0+60x9 stale}
      - {series: 'headway_finding_overdue_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x",job="headway",pod="x",container="headway",service="headway",endpoint="metrics",node="x"}', values: -300+60x9 stale}
      - {series: 'headway_source_up{kind="K",namespace="mon",instance="y",job="headway",pod="y",container="headway",service="headway",endpoint="metrics",node="y"}', values: 1x9 stale}
      - {series: 'headway_source_synced_timestamp_seconds{kind="K",namespace="mon",instance="y",job="headway",pod="y",container="headway",service="headway",endpoint="metrics",node="y"}', values: 0+60x9 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="y",job="headway",pod="y",container="headway",service="headway",endpoint="metrics",node="y"}', values: 1x9 stale}
      - {series: 'headway_object_listed_timestamp_seconds{kind="K",namespace="n",name="a",instance="y",job="headway",pod="y",container="headway",service="headway",endpoint="metrics",node="y"}', values: 0+60x9 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="y",job="headway",pod="y",container="headway",service="headway",endpoint="metrics",node="y"}', values: 0x9 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="y",job="headway",pod="y",container="headway",service="headway",endpoint="metrics",node="y"}', values: 300x9 stale}
      - {series: 'headway_finding_listed_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="y",job="headway",pod="y",container="headway",service="headway",endpoint="metrics",node="y"}', values: 0+60x9 stale}
      - {series: 'headway_finding_overdue_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="y",job="headway",pod="y",container="headway",service="headway",endpoint="metrics",node="y"}', values: -300+60x9 stale}
    promql_expr_test:
      - {eval_time: 4m30s, expr: &alerts 'count(ALERTS{alertname="HeadwayRolloutStalled"})', exp_samples: []}
      - {eval_time: 5m, expr: *alerts, exp_samples: [{value: 1}]}
      - {eval_time: 5m, expr: &state 'count by (state) (object:headway_state:verdict)', exp_samples: [{labels: '{state="Degraded"}', value: 1}]}

  - name: a replica that started afresh does not delay the alert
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
      - {series: &y-up 'headway_source_up{kind="K",namespace="mon",instance="y"}', values: _x3 1x6 stale}
      - {series: &y-synced 'headway_source_synced_timestamp_seconds{kind="K",namespace="mon",instance="y"}', values: _x3 180+60x6 stale}
      - {series: &y-observed 'headway_object_observed{kind="K",namespace="n",name="a",instance="y"}', values: _x3 1x6 stale}
      - {series: &y-object-listed 'headway_object_listed_timestamp_seconds{kind="K",namespace="n",name="a",instance="y"}', values: _x3 180+60x6 stale}
      - {series: &y-start 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="y"}', values: _x3 180x6 stale}
      - {series: &y-window 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="y"}', values: _x3 300x6 stale}
      - {series: &y-listed 'headway_finding_listed_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="y"}', values: _x3 180+60x6 stale}
      - {series: &y-overdue 'headway_finding_overdue_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="y"}', values: _x3 -300+60x6 stale}
    promql_expr_test:
      - {eval_time: 4m30s, expr: *alerts, exp_samples: []}
      - {eval_time: 5m, expr: *alerts, exp_samples: [{value: 1}]}

  - name: nor does one that has not found the trouble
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
      - {series: *y-up, values: 1x9}
      - {series: *y-synced, values: 0+60x9}
      - {series: *y-observed, values: 1x9}
      - {series: *y-object-listed, values: 0+60x9}
    promql_expr_test:
      - {eval_time: 4m, expr: *state, exp_samples: [{labels: '{state="Progressing"}', value: 1}]}
      - {eval_time: 5m, expr: *alerts, exp_samples: [{value: 1}]}

  - name: a blind replica keeps a finding that the other saw clear
    interval: 1m
    input_series:
      - {series: *x-up, values: 1x6 0x73}
      - {series: *x-synced, values: 0+60x6 0x73}
      - {series: *x-observed, values: 1x6 0x73}
      - {series: *x-object-listed, values: 0+60x6 390x73}
      - {series: *x-start, values: 0x80}
      - {series: *x-window, values: 300x80}
      - {series: *x-listed, values: 0+60x6 0x73}
      - {series: *x-overdue, values: -300+60x6 60x73}
      - {series: &x-stale 'headway_finding_stale{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x"}', values: _x7 1x73}
      - {series: *y-up, values: 1x80}
      - {series: *y-synced, values: 0+60x80}
      - {series: *y-observed, values: 1x80}
      - {series: *y-object-listed, values: 0+60x80}
      - {series: *y-start, values: 0x9 stale}
      - {series: *y-window, values: 300x9 stale}
      - {series: *y-listed, values: 0+60x9 stale}
      - {series: *y-overdue, values: -300+60x9 stale}
    promql_expr_test:
      - {eval_time: 10m, expr: *state, exp_samples: &Healthy [{labels: '{state="Healthy"}', value: 1}]}
      - {eval_time: 80m, expr: &unbroken 'sum(count_over_time(ALERTS{alertname="HeadwayRolloutStalled"}[2h]))', exp_samples: [{value: 14}]}

  - name: so does a replica that has lost sight of that object alone
    interval: 1m
    input_series:
      - {series: *x-up, values: 1x15}
      - {series: *x-synced, values: 0+60x15}
      - {series: *x-observed, values: 1x6 0x8}
      - {series: *x-object-listed, values: 0+60x15}
      - {series: *x-start, values: 0x15}
      - {series: *x-window, values: 300x15}
      - {series: *x-listed, values: 0+60x15}
      - {series: *x-overdue, values: -300+60x6 60x8}
      - {series: *x-stale, values: _x7 1x8}
      - {series: *y-up, values: 1x15}
      - {series: *y-synced, values: 0+60x15}
      - {series: *y-observed, values: 1x15}
      - {series: *y-object-listed, values: 0+60x15}
      - {series: *y-start, values: 0x9 stale}
      - {series: *y-window, values: 300x9 stale}
      - {series: *y-listed, values: 0+60x9 stale}
      - {series: *y-overdue, values: -300+60x9 stale}
    promql_expr_test:
      - {eval_time: 10m, expr: *state, exp_samples: *Healthy}
      - {eval_time: 12m, expr: *alerts, exp_samples: []}

  - name: a blind replica keeps an object that the other saw deleted
    interval: 1m
    input_series:
      - {series: *x-up, values: 1x6 0x73}
      - {series: *x-synced, values: 0+60x6 0x73}
      - {series: *x-observed, values: 1x6 0x73}
      - {series: *x-object-listed, values: 0+60x6 390x73}
      - {series: *x-start, values: 0x80}
      - {series: *x-window, values: 300x80}
      - {series: *x-listed, values: 0+60x6 0x73}
      - {series: *x-overdue, values: -300+60x6 60x73}
      - {series: *x-stale, values: _x7 1x73}
      - {series: *y-up, values: 1x80}
      - {series: *y-synced, values: 0+60x80}
      - {series: *y-observed, values: 1x9 stale}
      - {series: *y-object-listed, values: 0+60x9 stale}
      - {series: *y-start, values: 0x9 stale}
      - {series: *y-window, values: 300x9 stale}
      - {series: *y-listed, values: 0+60x9 stale}
      - {series: *y-overdue, values: -300+60x9 stale}
    promql_expr_test:
      - {eval_time: 10m, expr: *state, exp_samples: []}
      - {eval_time: 80m, expr: *state, exp_samples: []}
      - {eval_time: 80m, expr: *unbroken, exp_samples: [{value: 14}]}

  - name: once both are blind, the later sight counts
    interval: 1m
    input_series:
      - {series: *x-up, values: 1x6 0x13}
      - {series: *x-synced, values: 0+60x6 0x13}
      - {series: *x-observed, values: 1x6 0x13}
      - {series: *x-object-listed, values: 0+60x6 390x13}
      - {series: *x-start, values: 0x20}
      - {series: *x-window, values: 300x20}
      - {series: *x-listed, values: 0+60x6 0x13}
      - {series: *x-overdue, values: -300+60x6 60x13}
      - {series: *x-stale, values: _x7 1x13}
      - {series: *y-up, values: 1x9 0x10}
      - {series: *y-synced, values: 0+60x9 0x10}
      - {series: *y-observed, values: 1x9 0x10}
      - {series: *y-object-listed, values: 0+60x9 570x10}
      - {series: *y-start, values: 0x20}
      - {series: 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="y"}', values: 0x7 480x12}
      - {series: *y-window, values: 300x20}
      - {series: *y-listed, values: 0+60x9 0x10}
      - {series: *y-overdue, values: -300+60x7 -300+60x1 -240x10}
      - {series: 'headway_finding_stale{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="y"}', values: _x10 1x10}
    promql_expr_test:
      - {eval_time: 20m, expr: *alerts, exp_samples: []}
      - {eval_time: 20m, expr: 'sum(finding:headway_overdue_seconds:carried)', exp_samples: [{value: -240}]}

  - name: a clock that is 3m behind pages no sooner
    interval: 1m
    input_series:
      - {series: *x-up, values: _x10 1x9 stale}
      - {series: *x-synced, values: _x10 420+60x9 stale}
      - {series: *x-observed, values: _x10 1x9 stale}
      - {series: *x-object-listed, values: _x10 420+60x9 stale}
      - {series: *x-start, values: _x10 420x9 stale}
      - {series: *x-window, values: _x10 300x9 stale}
      - {series: *x-listed, values: _x10 420+60x9 stale}
      - {series: *x-overdue, values: _x10 -300+60x9 stale}
    promql_expr_test:
      - {eval_time: 14m30s, expr: *alerts, exp_samples: []}
      - {eval_time: 15m, expr: *alerts, exp_samples: [{value: 1}]}

  - name: a clock that is 3m ahead pages no later
    interval: 1m
    input_series:
      - {series: *x-up, values: _x10 1x9 stale}
      - {series: *x-synced, values: _x10 780+60x9 stale}
      - {series: *x-observed, values: _x10 1x9 stale}
      - {series: *x-object-listed, values: _x10 780+60x9 stale}
      - {series: *x-start, values: _x10 780x9 stale}
      - {series: *x-window, values: _x10 300x9 stale}
      - {series: *x-listed, values: _x10 780+60x9 stale}
      - {series: *x-overdue, values: _x10 -300+60x9 stale}
    promql_expr_test:
      - {eval_time: 14m30s, expr: *alerts, exp_samples: []}
      - {eval_time: 15m, expr: *alerts, exp_samples: [{value: 1}]}
