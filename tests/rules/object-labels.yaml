# Labels from --object.label.
rule_files: [../../rules/headway.yaml]
evaluation_interval: 30s
tests:
  - name: every alert of the object has them, and keeps them through an outage and a restart
    interval: 1m
    input_series:
      - {series: 'headway_source_up{kind="K",namespace="mon",instance="x"}', values: 1x9 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="x"}', values: 1x9 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: 0x9 stale}
      - {series: 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: 0x9 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: 120x9 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Down",class="fault",instance="x"}', values: 0x9 stale}
      - {series: 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="Down",class="fault",instance="x"}', values: 0x9 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Down",class="fault",instance="x"}', values: 120x9 stale}
      - {series: 'headway_finding_labels_info{kind="K",namespace="n",name="a",team="data",reason="Loop",class="fault",instance="x"}', values: 1x9 stale}
      - {series: 'headway_finding_labels_info{kind="K",namespace="n",name="a",team="data",reason="Down",class="fault",instance="x"}', values: 1x9 stale}
      - {series: 'headway_finding_message_info{kind="K",namespace="n",name="a",message="it loops.",reason="Loop",class="fault",instance="x"}', values: 1x9 stale}
    promql_expr_test:
      - {eval_time: 2m, expr: 'count by (team, reason) (ALERTS{alertname="HeadwayDegraded"})', exp_samples: [{labels: '{team="data",reason="Loop"}', value: 1}, {labels: '{team="data",reason="Down"}', value: 1}]}
      - {eval_time: 40m, expr: 'count by (team, reason) (ALERTS{alertname="HeadwayDegraded"})', exp_samples: [{labels: '{team="data",reason="Loop"}', value: 1}, {labels: '{team="data",reason="Down"}', value: 1}]}
      - {eval_time: 40m, expr: 'count(last_over_time(ALERTS{alertname="HeadwayDegraded"}[1h]))', exp_samples: [{value: 2}]}

  - name: a change restarts no clock, even one that only the rules know
    interval: 1m
    input_series:
      - {series: 'headway_source_up{kind="K",namespace="mon",instance="x"}', values: 1x4 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="x"}', values: 1x4 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: 0x4 stale}
      - {series: 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: 0x4 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: 600x4 stale}
      - {series: 'headway_finding_labels_info{kind="K",namespace="n",name="a",team="data",reason="Loop",class="fault",instance="x"}', values: 1x4 stale}
      - {series: 'headway_source_up{kind="K",namespace="mon",instance="y"}', values: _x5 1x15 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="y"}', values: _x5 1x15 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="y"}', values: _x5 300x15 stale}
      - {series: 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="y"}', values: _x5 0x15 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="y"}', values: _x5 600x15 stale}
      - {series: 'headway_finding_labels_info{kind="K",namespace="n",name="a",team="web",reason="Loop",class="fault",instance="y"}', values: _x5 1x6 stale}
      - {series: 'headway_finding_labels_info{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="y"}', values: _x12 1x8 stale}
    promql_expr_test:
      - {eval_time: 9m30s, expr: 'count by (team, reason) (ALERTS{alertname="HeadwayDegraded"})', exp_samples: []}
      - {eval_time: 10m, expr: 'count by (team, reason) (ALERTS{alertname="HeadwayDegraded"})', exp_samples: [{labels: '{team="web",reason="Loop"}', value: 1}]}
      - {eval_time: 15m, expr: 'count by (team, reason) (ALERTS{alertname="HeadwayDegraded"})', exp_samples: [{labels: '{reason="Loop"}', value: 1}]}

  - name: the label of a blind replica does not count
    interval: 1m
    input_series:
      - {series: 'headway_source_up{kind="K",namespace="mon",instance="x"}', values: 1x9 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="x"}', values: 1x9 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: 0x9 stale}
      - {series: 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: 0x9 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: 120x9 stale}
      - {series: 'headway_finding_labels_info{kind="K",namespace="n",name="a",team="web",reason="Loop",class="fault",instance="x"}', values: 1x9 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="y"}', values: 0x9 stale}
      - {series: 'headway_finding_labels_info{kind="K",namespace="n",name="a",team="data",reason="Loop",class="fault",instance="y"}', values: 1x9 stale}
    promql_expr_test:
      - {eval_time: 5m, expr: 'count by (team, reason) (ALERTS{alertname="HeadwayDegraded"})', exp_samples: [{labels: '{team="web",reason="Loop"}', value: 1}]}
