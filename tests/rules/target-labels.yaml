# Labels that the scrape adds.
rule_files: [../../rules/headway.yaml]
evaluation_interval: 30s
tests:
  - name: two clusters, same names, one goes dark
    interval: 30s
    input_series:
      - {series: 'headway_source_up{kind="K",namespace="mon",instance="x",cluster="a"}', values: 1x33 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="x",cluster="a"}', values: 1x33 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x",cluster="a"}', values: 0x33 stale}
      - {series: 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x",cluster="a"}', values: 0x33 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x",cluster="a"}', values: 900x33 stale}
      - {series: 'headway_source_up{kind="K",namespace="mon",instance="x",cluster="b"}', values: 1x59 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="x",cluster="b"}', values: 1x59 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x",cluster="b"}', values: 0x59 stale}
      - {series: 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x",cluster="b"}', values: 600x59 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x",cluster="b"}', values: 900x59 stale}
    promql_expr_test:
      - {eval_time: 16m, expr: &overdue 'count(finding:headway_overdue_seconds:carried >= 0)', exp_samples: &one [{value: 1}]}
      - {eval_time: 20m, expr: *overdue, exp_samples: *one}
      - {eval_time: 25m, expr: *overdue, exp_samples: [{value: 2}]}

  - name: prometheus-operator's per-pod labels do not split a clock
    interval: 30s
    input_series:
      - {series: 'headway_source_up{kind="K",namespace="mon",instance="x",job="headway",pod="p",container="headway",service="headway",endpoint="metrics"}', values: 1x19 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="x",job="headway",pod="p",container="headway",service="headway",endpoint="metrics"}', values: 1x19 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x",job="headway",pod="p",container="headway",service="headway",endpoint="metrics"}', values: 0x19 stale}
      - {series: 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x",job="headway",pod="p",container="headway",service="headway",endpoint="metrics"}', values: 0x19 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x",job="headway",pod="p",container="headway",service="headway",endpoint="metrics"}', values: 900x19 stale}
      - {series: 'headway_source_up{kind="K",namespace="mon",instance="y",job="headway",pod="q",container="headway",service="headway",endpoint="metrics"}', values: _x22 1x27 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="y",job="headway",pod="q",container="headway",service="headway",endpoint="metrics"}', values: _x22 1x17 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="y",job="headway",pod="q",container="headway",service="headway",endpoint="metrics"}', values: _x22 660x17 stale}
      - {series: 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="y",job="headway",pod="q",container="headway",service="headway",endpoint="metrics"}', values: _x22 0x17 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="y",job="headway",pod="q",container="headway",service="headway",endpoint="metrics"}', values: _x22 900x17 stale}
    promql_expr_test:
      - {eval_time: 15m, expr: *overdue, exp_samples: *one}
      - {eval_time: 21m, expr: *overdue, exp_samples: []}

  - name: pod moves to another node label
    interval: 30s
    input_series:
      - {series: 'headway_source_up{kind="K",namespace="mon",instance="x",job="headway",pod="p",container="headway",service="headway",endpoint="metrics",node="1"}', values: 1x19 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="x",job="headway",pod="p",container="headway",service="headway",endpoint="metrics",node="1"}', values: 1x19 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x",job="headway",pod="p",container="headway",service="headway",endpoint="metrics",node="1"}', values: 0x19 stale}
      - {series: 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x",job="headway",pod="p",container="headway",service="headway",endpoint="metrics",node="1"}', values: 0x19 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x",job="headway",pod="p",container="headway",service="headway",endpoint="metrics",node="1"}', values: 900x19 stale}
      - {series: 'headway_source_up{kind="K",namespace="mon",instance="y",job="headway",pod="q",container="headway",service="headway",endpoint="metrics",node="2"}', values: _x22 1x37 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="y",job="headway",pod="q",container="headway",service="headway",endpoint="metrics",node="2"}', values: _x22 1x37 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="y",job="headway",pod="q",container="headway",service="headway",endpoint="metrics",node="2"}', values: _x22 660x37 stale}
      - {series: 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="y",job="headway",pod="q",container="headway",service="headway",endpoint="metrics",node="2"}', values: _x22 0x37 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="y",job="headway",pod="q",container="headway",service="headway",endpoint="metrics",node="2"}', values: _x22 900x37 stale}
    promql_expr_test:
      - {eval_time: 15m, expr: *overdue, exp_samples: *one}
      - {eval_time: 27m, expr: *overdue, exp_samples: *one}

  - name: "labels not honored: somebody is told"
    interval: 30s
    input_series:
      - {series: 'headway_source_up{kind="K",namespace="mon",instance="x",exported_namespace="n"}', values: 1x29 stale}
      - {series: 'headway_object_observed{kind="K",namespace="mon",name="a",instance="x",exported_namespace="n"}', values: 1x29 stale}
    promql_expr_test:
      - {eval_time: 11m, expr: 'count(ALERTS{alertname="HeadwayLabelsNotHonored",alertstate="firing"})', exp_samples: *one}

  - name: a target label called name does not double an alert
    interval: 1m
    input_series:
      - {series: 'headway_source_up{kind="K",namespace="mon",name="headway",instance="x"}', values: 1 0x15}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="x"}', values: 1 0x15}
    promql_expr_test:
      - {eval_time: 15m, expr: 'count by (kind, name) (ALERTS{alertname="HeadwaySourceDown",alertstate="firing"})', exp_samples: [{labels: '{kind="K"}', value: 1}]}

  - name: nor does it hide a deletion
    interval: 1m
    input_series:
      - {series: 'headway_source_up{kind="K",namespace="mon",name="headway",instance="x"}', values: 1x15}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="x"}', values: 1 stale}
    promql_expr_test:
      - {eval_time: 15m, expr: 'count by (kind, name) (ALERTS{alertname="HeadwaySourceDown",alertstate="firing"})', exp_samples: []}
      - {eval_time: 15m, expr: 'object:headway_state:verdict', exp_samples: []}
