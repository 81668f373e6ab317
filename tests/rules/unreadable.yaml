# An object that cannot be read keeps its findings as they were.
rule_files: [../../rules/headway.yaml]
evaluation_interval: 30s
tests:
  - name: a restart while it is unreadable resolves nothing and restarts no clock
    interval: 1m
    input_series:
      - {series: 'headway_source_up{kind="K",namespace="mon",instance="x"}', values: 1x9 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="x"}', values: 1x9 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: 0x9 stale}
      - {series: 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: 0x9 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: 120x9 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Unreadable",class="unknown",instance="x"}', values: _x5 300x4 stale}
      - {series: 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="Unreadable",class="unknown",instance="x"}', values: _x5 0x4 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Unreadable",class="unknown",instance="x"}', values: _x5 120x4 stale}
      - {series: 'headway_source_up{kind="K",namespace="mon",instance="y"}', values: _x11 1x19 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="y"}', values: _x11 1x19 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Unreadable",class="unknown",instance="y"}', values: _x11 660x13 stale}
      - {series: 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="Unreadable",class="unknown",instance="y"}', values: _x11 0x13 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Unreadable",class="unknown",instance="y"}', values: _x11 120x13 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="y"}', values: _x25 1500x5 stale}
      - {series: 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="y"}', values: _x25 0x5 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="y"}', values: _x25 120x5 stale}
    promql_expr_test:
      - {eval_time: 20m, expr: 'count(ALERTS{alertname="HeadwayDegraded"})', exp_samples: [{value: 1}]}
      - {eval_time: 20m, expr: 'count(ALERTS{alertname="HeadwayStatusUnknown"})', exp_samples: [{value: 1}]}
      - {eval_time: 25m, expr: 'max(finding:headway_overdue_seconds:carried{reason="Loop"})', exp_samples: [{value: 1380}]}

  - name: no window runs out meanwhile
    interval: 1m
    input_series:
      - {series: 'headway_source_up{kind="K",namespace="mon",instance="x"}', values: 1x20 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="x"}', values: 1x20 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: 0x20 stale}
      - {series: 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: 0x20 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: 300x20 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Unreadable",class="unknown",instance="x"}', values: _x2 120x7 stale}
      - {series: 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="Unreadable",class="unknown",instance="x"}', values: _x2 0x7 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Unreadable",class="unknown",instance="x"}', values: _x2 120x7 stale}
    promql_expr_test:
      - {eval_time: 9m, expr: 'count(ALERTS{alertname="HeadwayDegraded"})', exp_samples: []}
      - {eval_time: 9m, expr: 'count(object:headway_state:verdict{state="Unknown"})', exp_samples: [{value: 1}]}
      - {eval_time: 10m, expr: 'count(ALERTS{alertname="HeadwayDegraded"})', exp_samples: [{value: 1}]}
