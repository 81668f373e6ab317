# The exporter's clock differs from Prometheus's. Each fault begins at 10m, with a window of 2m.
rule_files: [../../rules/headway.yaml]
evaluation_interval: 30s
tests:
  - name: an exporter that is 3m behind pages no sooner
    interval: 1m
    input_series:
      - {series: 'headway_source_up{kind="K",namespace="mon",instance="x"}', values: 1x20 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="x"}', values: 1x20 stale}
      - {series: 'headway_clock_timestamp_seconds{namespace="mon",instance="x"}', values: -180+60x20}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: _x10 420x10 stale}
      - {series: 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: _x10 420x10 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: _x10 120x10 stale}
    promql_expr_test:
      - {eval_time: 11m30s, expr: 'count(ALERTS{alertname="HeadwayDegraded"})', exp_samples: []}
      - {eval_time: 12m, expr: 'count(ALERTS{alertname="HeadwayDegraded"})', exp_samples: [{value: 1}]}

  - name: an exporter that is 3m ahead pages no later
    interval: 1m
    input_series:
      - {series: 'headway_source_up{kind="K",namespace="mon",instance="x"}', values: 1x20 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="x"}', values: 1x20 stale}
      - {series: 'headway_clock_timestamp_seconds{namespace="mon",instance="x"}', values: 180+60x20}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: _x10 780x10 stale}
      - {series: 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: _x10 780x10 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: _x10 120x10 stale}
    promql_expr_test:
      - {eval_time: 11m30s, expr: 'count(ALERTS{alertname="HeadwayDegraded"})', exp_samples: []}
      - {eval_time: 12m, expr: 'count(ALERTS{alertname="HeadwayDegraded"})', exp_samples: [{value: 1}]}

  - name: each replica is corrected by its own clock
    interval: 1m
    input_series:
      - {series: 'headway_source_up{kind="K",namespace="mon",instance="x"}', values: 1x20 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="x"}', values: 1x20 stale}
      - {series: 'headway_clock_timestamp_seconds{namespace="mon",instance="x"}', values: 0+60x20}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: _x10 600x10 stale}
      - {series: 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: _x10 0x10 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: _x10 120x10 stale}
      - {series: 'headway_source_up{kind="K",namespace="mon",instance="y"}', values: 1x20 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="y"}', values: 1x20 stale}
      - {series: 'headway_clock_timestamp_seconds{namespace="mon",instance="y"}', values: -180+60x20}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="y"}', values: _x10 420x10 stale}
      - {series: 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="y"}', values: _x10 0x10 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="y"}', values: _x10 120x10 stale}
    promql_expr_test:
      - {eval_time: 11m30s, expr: 'count(ALERTS{alertname="HeadwayDegraded"})', exp_samples: []}
      - {eval_time: 12m, expr: 'count(ALERTS{alertname="HeadwayDegraded"})', exp_samples: [{value: 1}]}
