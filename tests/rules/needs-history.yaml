# An alert for a finding that a new process cannot see at once. x is the old process, y the new one.
rule_files: [../../rules/headway.yaml]
evaluation_interval: 30s
tests:
  - name: it is kept, with its words and culprits, until the new process has watched for 30m
    interval: 1m
    input_series:
      - {series: 'headway_source_up{kind="K",namespace="mon",instance="x"}', values: 1x9 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="x"}', values: 1x9 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: 0x9 stale}
      - {series: 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: 0x9 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: 120x9 stale}
      - {series: 'headway_finding_needs_history{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: _x2 1x7 stale}
      - {series: 'headway_finding_culprit_info{kind="K",namespace="n",name="a",reason="Loop",culprit="1",instance="x"}', values: 1x9 stale}
      - {series: 'headway_finding_message_info{kind="K",namespace="n",name="a",message="it loops.",reason="Loop",class="fault",instance="x"}', values: 1x9 stale}
      - {series: 'headway_source_up{kind="K",namespace="mon",instance="y"}', values: _x11 1x39 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="y"}', values: _x11 1x39 stale}
    promql_expr_test:
      - {eval_time: 39m, expr: 'count(ALERTS{alertname="HeadwayDegraded"})', exp_samples: [{value: 1}]}
      - {eval_time: 39m, expr: 'count by (message) (finding:headway_overdue_seconds:described)', exp_samples: [{labels: '{message="it loops."}', value: 1}]}
      - {eval_time: 39m, expr: 'count(culprit:headway_standing_timestamp_seconds:time)', exp_samples: [{value: 1}]}
      - {eval_time: 39m, expr: 'count(object:headway_state:verdict{state="Degraded"})', exp_samples: [{value: 1}]}
      - {eval_time: 44m, expr: 'count(ALERTS{alertname="HeadwayDegraded"})', exp_samples: []}
      - {eval_time: 44m, expr: 'count(object:headway_state:verdict{state="Healthy"})', exp_samples: [{value: 1}]}

  - name: time without an exporter does not count
    interval: 1m
    input_series:
      - {series: 'headway_source_up{kind="K",namespace="mon",instance="x"}', values: 1x9 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="x"}', values: 1x9 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: 0x9 stale}
      - {series: 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: 0x9 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: 120x9 stale}
      - {series: 'headway_finding_needs_history{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: _x2 1x7 stale}
      - {series: 'headway_finding_culprit_info{kind="K",namespace="n",name="a",reason="Loop",culprit="1",instance="x"}', values: 1x9 stale}
      - {series: 'headway_finding_message_info{kind="K",namespace="n",name="a",message="it loops.",reason="Loop",class="fault",instance="x"}', values: 1x9 stale}
      - {series: 'headway_source_up{kind="K",namespace="mon",instance="y"}', values: _x40 1x40 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="y"}', values: _x40 1x40 stale}
    promql_expr_test:
      - {eval_time: 68m, expr: 'count(ALERTS{alertname="HeadwayDegraded"})', exp_samples: [{value: 1}]}
      - {eval_time: 73m, expr: 'count(ALERTS{alertname="HeadwayDegraded"})', exp_samples: []}

  - name: it stays overdue while the new process waits out its own window
    interval: 1m
    input_series:
      - {series: 'headway_source_up{kind="K",namespace="mon",instance="x"}', values: 1x9 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="x"}', values: 1x9 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: 0x9 stale}
      - {series: 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: 0x9 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: 120x9 stale}
      - {series: 'headway_finding_needs_history{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: _x2 1x7 stale}
      - {series: 'headway_finding_culprit_info{kind="K",namespace="n",name="a",reason="Loop",culprit="1",instance="x"}', values: 1x9 stale}
      - {series: 'headway_finding_message_info{kind="K",namespace="n",name="a",message="it loops.",reason="Loop",class="fault",instance="x"}', values: 1x9 stale}
      - {series: 'headway_source_up{kind="K",namespace="mon",instance="y"}', values: _x11 1x39 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="y"}', values: _x11 1x39 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="y"}', values: _x20 1200x30 stale}
      - {series: 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="y"}', values: _x20 1200x30 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="y"}', values: _x20 600x30 stale}
    promql_expr_test:
      - {eval_time: 25m, expr: 'count(ALERTS{alertname="HeadwayDegraded"})', exp_samples: [{value: 1}]}
      - {eval_time: 45m, expr: 'count(ALERTS{alertname="HeadwayDegraded"})', exp_samples: [{value: 1}]}

  - name: it ends when the new process sees it end
    interval: 1m
    input_series:
      - {series: 'headway_source_up{kind="K",namespace="mon",instance="x"}', values: 1x9 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="x"}', values: 1x9 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: 0x9 stale}
      - {series: 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: 0x9 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: 120x9 stale}
      - {series: 'headway_finding_needs_history{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: _x2 1x7 stale}
      - {series: 'headway_finding_culprit_info{kind="K",namespace="n",name="a",reason="Loop",culprit="1",instance="x"}', values: 1x9 stale}
      - {series: 'headway_finding_message_info{kind="K",namespace="n",name="a",message="it loops.",reason="Loop",class="fault",instance="x"}', values: 1x9 stale}
      - {series: 'headway_source_up{kind="K",namespace="mon",instance="y"}', values: _x11 1x19 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="y"}', values: _x11 1x19 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="y"}', values: _x12 720x7 stale}
      - {series: 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="y"}', values: _x12 0x7 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="y"}', values: _x12 120x7 stale}
      - {series: 'headway_finding_end_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="y"}', values: _x20 1200x2 stale}
    promql_expr_test:
      - {eval_time: 19m, expr: 'count(ALERTS{alertname="HeadwayDegraded"})', exp_samples: [{value: 1}]}
      - {eval_time: 23m, expr: 'count(ALERTS{alertname="HeadwayDegraded"})', exp_samples: []}
      - {eval_time: 29m, expr: 'count(ALERTS{alertname="HeadwayDegraded"})', exp_samples: []}

  - name: it ends when its own process sees it end
    interval: 1m
    input_series:
      - {series: 'headway_source_up{kind="K",namespace="mon",instance="x"}', values: 1x20 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="x"}', values: 1x20 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: 0x9 stale}
      - {series: 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: 0x9 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: 120x9 stale}
      - {series: 'headway_finding_needs_history{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: _x2 1x7 stale}
      - {series: 'headway_finding_end_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: _x10 600x9 stale}
    promql_expr_test:
      - {eval_time: 9m, expr: 'count(ALERTS{alertname="HeadwayDegraded"})', exp_samples: [{value: 1}]}
      - {eval_time: 13m, expr: 'count(ALERTS{alertname="HeadwayDegraded"})', exp_samples: []}

  - name: it ends when the object is deleted, and a namesake does not bring it back
    interval: 1m
    input_series:
      - {series: 'headway_source_up{kind="K",namespace="mon",instance="x"}', values: 1x9 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="x"}', values: 1x9 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: 0x9 stale}
      - {series: 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: 0x9 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: 120x9 stale}
      - {series: 'headway_finding_needs_history{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: _x2 1x7 stale}
      - {series: 'headway_finding_culprit_info{kind="K",namespace="n",name="a",reason="Loop",culprit="1",instance="x"}', values: 1x9 stale}
      - {series: 'headway_finding_message_info{kind="K",namespace="n",name="a",message="it loops.",reason="Loop",class="fault",instance="x"}', values: 1x9 stale}
      - {series: 'headway_source_up{kind="K",namespace="mon",instance="y"}', values: _x11 1x19 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="y"}', values: _x20 1x10 stale}
    promql_expr_test:
      - {eval_time: 10m, expr: 'count(ALERTS{alertname="HeadwayDegraded"})', exp_samples: [{value: 1}]}
      - {eval_time: 14m, expr: 'count(ALERTS{alertname="HeadwayDegraded"})', exp_samples: []}
      - {eval_time: 22m, expr: 'count(ALERTS{alertname="HeadwayDegraded"})', exp_samples: []}

  - name: a finding that needs no history is believed gone at once
    interval: 1m
    input_series:
      - {series: 'headway_source_up{kind="K",namespace="mon",instance="x"}', values: 1x9 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="x"}', values: 1x9 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: 0x9 stale}
      - {series: 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: 0x9 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: 120x9 stale}
      - {series: 'headway_source_up{kind="K",namespace="mon",instance="y"}', values: _x11 1x9 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="y"}', values: _x11 1x9 stale}
    promql_expr_test:
      - {eval_time: 10m, expr: 'count(ALERTS{alertname="HeadwayDegraded"})', exp_samples: [{value: 1}]}
      - {eval_time: 14m, expr: 'count(ALERTS{alertname="HeadwayDegraded"})', exp_samples: []}

  - name: another name for the same culprit raises nothing, and keeps the alert while it lasts
    interval: 1m
    input_series:
      - {series: 'headway_source_up{kind="K",instance="x"}', values: 1x9 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="x"}', values: 1x9 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: 0x9 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: 120x9 stale}
      - {series: 'headway_finding_culprit_info{kind="K",namespace="n",name="a",reason="Loop",culprit="1",instance="x"}', values: 1x9 stale}
      - {series: 'headway_finding_needs_history{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: _x2 1x7 stale}
      - {series: 'headway_source_up{kind="K",instance="y"}', values: _x11 1x79 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="y"}', values: _x11 1x79 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Down",class="fault",instance="y"}', values: _x11 660x48 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Down",class="fault",instance="y"}', values: _x11 120x48 stale}
      - {series: 'headway_finding_culprit_info{kind="K",namespace="n",name="a",reason="Down",culprit="1",instance="y"}', values: _x11 1x48 stale}
    promql_expr_test:
      - {eval_time: 20m, expr: 'count by (reason) (ALERTS{alertname="HeadwayDegraded"})', exp_samples: [{labels: '{reason="Loop"}', value: 1}]}
      - {eval_time: 59m, expr: 'count by (reason) (ALERTS{alertname="HeadwayDegraded"})', exp_samples: [{labels: '{reason="Loop"}', value: 1}]}
      - {eval_time: 88m, expr: 'count by (reason) (ALERTS{alertname="HeadwayDegraded"})', exp_samples: []}

  - name: another culprit's fault alerts as ever
    interval: 1m
    input_series:
      - {series: 'headway_source_up{kind="K",instance="x"}', values: 1x9 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="x"}', values: 1x9 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: 0x9 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: 120x9 stale}
      - {series: 'headway_finding_culprit_info{kind="K",namespace="n",name="a",reason="Loop",culprit="1",instance="x"}', values: 1x9 stale}
      - {series: 'headway_finding_needs_history{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: _x2 1x7 stale}
      - {series: 'headway_source_up{kind="K",instance="y"}', values: _x11 1x19 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="y"}', values: _x11 1x19 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Down",class="fault",instance="y"}', values: _x15 900x15 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Down",class="fault",instance="y"}', values: _x15 120x15 stale}
      - {series: 'headway_finding_culprit_info{kind="K",namespace="n",name="a",reason="Down",culprit="2",instance="y"}', values: _x15 1x15 stale}
    promql_expr_test:
      - {eval_time: 17m, expr: 'count by (reason) (ALERTS{alertname="HeadwayDegraded"})', exp_samples: [{labels: '{reason="Loop"}', value: 1}, {labels: '{reason="Down"}', value: 1}]}

  - name: so does a second fault that the old process sees
    interval: 1m
    input_series:
      - {series: 'headway_source_up{kind="K",instance="x"}', values: 1x9 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="x"}', values: 1x9 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: 0x9 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: 120x9 stale}
      - {series: 'headway_finding_culprit_info{kind="K",namespace="n",name="a",reason="Loop",culprit="1",instance="x"}', values: 1x9 stale}
      - {series: 'headway_finding_needs_history{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: _x2 1x7 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Down",class="fault",instance="x"}', values: _x4 240x5 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Down",class="fault",instance="x"}', values: _x4 120x5 stale}
      - {series: 'headway_finding_culprit_info{kind="K",namespace="n",name="a",reason="Down",culprit="1",instance="x"}', values: _x4 1x5 stale}
    promql_expr_test:
      - {eval_time: 6m, expr: 'count by (reason) (ALERTS{alertname="HeadwayDegraded"})', exp_samples: [{labels: '{reason="Loop"}', value: 1}, {labels: '{reason="Down"}', value: 1}]}

  - name: a stall that came as the old process went stands in for its fault
    interval: 1m
    input_series:
      - {series: 'headway_source_up{kind="K",instance="x"}', values: 1x9 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="x"}', values: 1x9 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: 0x9 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: 120x9 stale}
      - {series: 'headway_finding_needs_history{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: _x2 1x7 stale}
      - {series: 'headway_source_up{kind="K",instance="y"}', values: _x11 1x59 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="y"}', values: _x11 1x59 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="y"}', values: _x11 660x48 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="y"}', values: _x11 120x48 stale}
    promql_expr_test:
      - {eval_time: 20m, expr: 'count by (reason) (ALERTS{reason!=""})', exp_samples: [{labels: '{reason="Loop"}', value: 1}]}
      - {eval_time: 59m, expr: 'count by (reason) (ALERTS{reason!=""})', exp_samples: [{labels: '{reason="Loop"}', value: 1}]}
      - {eval_time: 66m, expr: 'count by (reason) (ALERTS{reason!=""})', exp_samples: []}

  - name: a kept warning hides no fault
    interval: 1m
    input_series:
      - {series: 'headway_source_up{kind="K",instance="x"}', values: 1x9 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="x"}', values: 1x9 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="change",instance="x"}', values: 0x9 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Loop",class="change",instance="x"}', values: 120x9 stale}
      - {series: 'headway_finding_needs_history{kind="K",namespace="n",name="a",reason="Loop",class="change",instance="x"}', values: _x2 1x7 stale}
      - {series: 'headway_source_up{kind="K",instance="y"}', values: _x11 1x19 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="y"}', values: _x11 1x19 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Down",class="fault",instance="y"}', values: _x11 660x19 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Down",class="fault",instance="y"}', values: _x11 120x19 stale}
      - {series: 'headway_finding_first_sight_info{kind="K",namespace="n",name="a",reason="Down",class="fault",instance="y"}', values: _x11 1x14 stale}
    promql_expr_test:
      - {eval_time: 14m, expr: 'count by (reason) (ALERTS{reason!=""})', exp_samples: [{labels: '{reason="Loop"}', value: 1}, {labels: '{reason="Down"}', value: 1}]}

  - name: a fault at first sight waits if the old process saw a change with time left
    interval: 1m
    input_series:
      - {series: 'headway_source_up{kind="K",instance="x"}', values: 1x9 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="x"}', values: 1x9 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x"}', values: 0x9 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x"}', values: 900x9 stale}
      - {series: 'headway_source_up{kind="K",instance="y"}', values: _x11 1x19 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="y"}', values: _x11 1x19 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Down",class="fault",instance="y"}', values: _x11 660x19 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Down",class="fault",instance="y"}', values: _x11 120x19 stale}
      - {series: 'headway_finding_first_sight_info{kind="K",namespace="n",name="a",reason="Down",class="fault",instance="y"}', values: _x11 1x14 stale}
    promql_expr_test:
      - {eval_time: 25m, expr: 'count by (reason) (ALERTS{reason!=""})', exp_samples: []}
      - {eval_time: 26m, expr: 'count by (reason) (ALERTS{reason!=""})', exp_samples: [{labels: '{reason="Down"}', value: 1}]}

  - name: and not if it saw nothing
    interval: 1m
    input_series:
      - {series: 'headway_source_up{kind="K",instance="x"}', values: 1x9 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="x"}', values: 1x9 stale}
      - {series: 'headway_source_up{kind="K",instance="y"}', values: _x11 1x19 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="y"}', values: _x11 1x19 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Down",class="fault",instance="y"}', values: _x11 660x19 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Down",class="fault",instance="y"}', values: _x11 120x19 stale}
      - {series: 'headway_finding_first_sight_info{kind="K",namespace="n",name="a",reason="Down",class="fault",instance="y"}', values: _x11 1x14 stale}
    promql_expr_test:
      - {eval_time: 13m, expr: 'count by (reason) (ALERTS{reason!=""})', exp_samples: [{labels: '{reason="Down"}', value: 1}]}
