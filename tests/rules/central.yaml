# The central rules across outages and restarts. x is the old process, y the new one.
rule_files: [../../rules/central/headway.yaml]
evaluation_interval: 30s
tests:
  - name: samples stop arriving, and the alert stays for an hour
    interval: 1m
    input_series:
      - {series: 'headway_source_synced_timestamp_seconds{kind="K",instance="x"}', values: 0+60x9 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="x"}', values: 1x9 stale}
      - {series: 'headway_finding_overdue_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: _x2 120+60x7 stale}
    promql_expr_test:
      - {eval_time: 1m, expr: 'count(ALERTS{alertname="HeadwayDegraded"})', exp_samples: []}
      - {eval_time: 2m, expr: 'count(ALERTS{alertname="HeadwayDegraded"})', exp_samples: [{value: 1}]}
      - {eval_time: 65m, expr: 'count(ALERTS{alertname="HeadwayDegraded"})', exp_samples: [{value: 1}]}
      - {eval_time: 75m, expr: 'count(ALERTS{alertname="HeadwayDegraded"})', exp_samples: []}
      - {eval_time: 25m, expr: 'count by (kind, namespace, name) (ALERTS{alertname="HeadwaySourceDown",alertstate="firing"})', exp_samples: [{labels: '{kind="K"}', value: 1}]}
      - {eval_time: 25m, expr: 'count(object:headway_state:verdict{state="Unknown"})', exp_samples: [{value: 1}]}

  - name: a blind exporter keeps it past the hour
    interval: 1m
    input_series:
      - {series: 'headway_source_synced_timestamp_seconds{kind="K",instance="x"}', values: 0+60x9 0x80}
      - {series: 'headway_finding_overdue_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: _x2 120+60x7 0x80}
    promql_expr_test:
      - {eval_time: 85m, expr: 'count(ALERTS{alertname="HeadwayDegraded"})', exp_samples: [{value: 1}]}

  - name: the exporter sees it end
    interval: 1m
    input_series:
      - {series: 'headway_source_synced_timestamp_seconds{kind="K",instance="x"}', values: 0+60x20 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="x"}', values: 1x20 stale}
      - {series: 'headway_finding_overdue_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: _x2 120+60x7 stale}
      - {series: 'headway_finding_end_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: _x10 590x9 stale}
    promql_expr_test:
      - {eval_time: 11m30s, expr: 'count(ALERTS{alertname="HeadwayDegraded"})', exp_samples: [{value: 1}]}
      - {eval_time: 12m, expr: 'count(ALERTS{alertname="HeadwayDegraded"})', exp_samples: []}

  - name: the object is deleted, and a later outage does not bring its alert back
    interval: 1m
    input_series:
      - {series: 'headway_source_synced_timestamp_seconds{kind="K",instance="x"}', values: 0+60x19 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="x"}', values: 1x9 stale}
      - {series: 'headway_finding_overdue_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: _x2 120+60x7 stale}
    promql_expr_test:
      - {eval_time: 14m, expr: 'count(ALERTS{alertname="HeadwayDegraded"})', exp_samples: []}
      - {eval_time: 30m, expr: 'count(ALERTS{alertname="HeadwayDegraded"})', exp_samples: []}

  - name: it is deleted from one scope while another is down
    interval: 1m
    input_series:
      - {series: 'headway_source_synced_timestamp_seconds{kind="K",scope="n",instance="x"}', values: 0+60x19 stale}
      - {series: 'headway_source_synced_timestamp_seconds{kind="K",scope="m",instance="x"}', values: 0x19}
      - {series: 'headway_finding_overdue_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: _x2 120+60x7 stale}
    promql_expr_test:
      - {eval_time: 9m, expr: 'count(ALERTS{alertname="HeadwayDegraded"})', exp_samples: [{value: 1}]}
      - {eval_time: 14m, expr: 'count(ALERTS{alertname="HeadwayDegraded"})', exp_samples: []}

  - name: a new process sees it too, until it sees progress
    interval: 1m
    input_series:
      - {series: 'headway_source_synced_timestamp_seconds{kind="K",instance="x"}', values: 0+60x9 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="x"}', values: 1x9 stale}
      - {series: 'headway_finding_overdue_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: _x2 120+60x7 stale}
      - {series: 'headway_source_synced_timestamp_seconds{kind="K",instance="y"}', values: _x11 660+60x29 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="y"}', values: _x11 1x29 stale}
      - {series: 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="y"}', values: _x11 0x18 1800x10}
    promql_expr_test:
      - {eval_time: 29m, expr: 'count(ALERTS{alertname="HeadwayDegraded"})', exp_samples: [{value: 1}]}
      - {eval_time: 33m, expr: 'count(ALERTS{alertname="HeadwayDegraded"})', exp_samples: []}

  - name: a new process does not see it
    interval: 1m
    input_series:
      - {series: 'headway_source_synced_timestamp_seconds{kind="K",instance="x"}', values: 0+60x9 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="x"}', values: 1x9 stale}
      - {series: 'headway_finding_overdue_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: _x2 120+60x7 stale}
      - {series: 'headway_source_synced_timestamp_seconds{kind="K",instance="y"}', values: _x11 660+60x9 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="y"}', values: _x11 1x9 stale}
    promql_expr_test:
      - {eval_time: 10m, expr: 'count(ALERTS{alertname="HeadwayDegraded"})', exp_samples: [{value: 1}]}
      - {eval_time: 14m, expr: 'count(ALERTS{alertname="HeadwayDegraded"})', exp_samples: []}

  - name: a new process cannot see it without history
    interval: 1m
    input_series:
      - {series: 'headway_source_synced_timestamp_seconds{kind="K",instance="x"}', values: 0+60x9 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="x"}', values: 1x9 stale}
      - {series: 'headway_finding_overdue_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: _x2 120+60x7 stale}
      - {series: 'headway_finding_needs_history{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: _x2 1x7 stale}
      - {series: 'headway_source_synced_timestamp_seconds{kind="K",instance="y"}', values: _x11 660+60x39 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="y"}', values: _x11 1x39 stale}
    promql_expr_test:
      - {eval_time: 38m, expr: 'count(ALERTS{alertname="HeadwayDegraded"})', exp_samples: [{value: 1}]}
      - {eval_time: 43m, expr: 'count(ALERTS{alertname="HeadwayDegraded"})', exp_samples: []}

  - name: a new process cannot read the object
    interval: 1m
    input_series:
      - {series: 'headway_source_synced_timestamp_seconds{kind="K",instance="x"}', values: 0+60x9 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="x"}', values: 1x9 stale}
      - {series: 'headway_finding_overdue_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",instance="x"}', values: _x2 120+60x7 stale}
      - {series: 'headway_source_synced_timestamp_seconds{kind="K",instance="y"}', values: _x11 660+60x19 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="y"}', values: _x11 1x19 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Unreadable",class="unknown",instance="y"}', values: _x11 120x19 stale}
    promql_expr_test:
      - {eval_time: 29m, expr: 'count(ALERTS{alertname="HeadwayDegraded"})', exp_samples: [{value: 1}]}

  - name: the newest labels count, also in an outage
    interval: 1m
    input_series:
      - {series: 'headway_source_synced_timestamp_seconds{kind="K",instance="x"}', values: 0+60x9 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="x"}', values: 1x9 stale}
      - {series: 'headway_finding_overdue_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",team="data",instance="x"}', values: _x2 120+60x2 stale}
      - {series: 'headway_finding_overdue_timestamp_seconds{kind="K",namespace="n",name="a",reason="Loop",class="fault",team="web",instance="x"}', values: _x5 300+60x4 stale}
    promql_expr_test:
      - {eval_time: 4m, expr: 'count by (team) (ALERTS{alertname="HeadwayDegraded"})', exp_samples: [{labels: '{team="data"}', value: 1}]}
      - {eval_time: 30m, expr: 'count by (team) (ALERTS{alertname="HeadwayDegraded"})', exp_samples: [{labels: '{team="web"}', value: 1}]}

  - name: a target label called name does not double an alert
    interval: 1m
    input_series:
      - {series: 'headway_source_up{kind="K",name="headway",instance="x"}', values: 0x15}
      - {series: 'headway_source_synced_timestamp_seconds{kind="K",name="headway",instance="x"}', values: 0x15}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="x"}', values: 0x15}
    promql_expr_test:
      - {eval_time: 15m, expr: 'count by (kind, namespace, name) (ALERTS{alertname="HeadwaySourceDown",alertstate="firing"})', exp_samples: [{labels: '{kind="K"}', value: 1}]}
