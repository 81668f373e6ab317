# headway/max-severity. Each fault begins at 0 with a window of 2m, and the exporter is lost at 10m.
rule_files: [../../rules/headway.yaml]
evaluation_interval: 30s
tests:
  - name: a capped fault is one warning under the same name, until the cap is taken off
    interval: 1m
    input_series:
      - {series: 'headway_source_up{kind="K",namespace="mon",instance="x"}', values: 1x9 stale}
      - {series: 'headway_source_synced_timestamp_seconds{kind="K",namespace="mon",instance="x"}', values: 0+60x9 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="capped",instance="x"}', values: 1x9 stale}
      - {series: 'headway_object_listed_timestamp_seconds{kind="K",namespace="n",name="capped",instance="x"}', values: 0+60x9 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="capped",reason="Down",class="fault",instance="x"}', values: 0x9 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="capped",reason="Down",class="fault",instance="x"}', values: 120x9 stale}
      - {series: 'headway_finding_listed_timestamp_seconds{kind="K",namespace="n",name="capped",reason="Down",class="fault",instance="x"}', values: 0+60x9 stale}
      - {series: 'headway_finding_overdue_seconds{kind="K",namespace="n",name="capped",reason="Down",class="fault",instance="x"}', values: -120+60x9 stale}
      - {series: 'headway_finding_message_info{kind="K",namespace="n",name="capped",reason="Down",class="fault",instance="x",max_severity="warning"}', values: 1x9 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="plain",instance="x"}', values: 1x9 stale}
      - {series: 'headway_object_listed_timestamp_seconds{kind="K",namespace="n",name="plain",instance="x"}', values: 0+60x9 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="plain",reason="Down",class="fault",instance="x"}', values: 0x9 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="plain",reason="Down",class="fault",instance="x"}', values: 120x9 stale}
      - {series: 'headway_finding_listed_timestamp_seconds{kind="K",namespace="n",name="plain",reason="Down",class="fault",instance="x"}', values: 0+60x9 stale}
      - {series: 'headway_finding_overdue_seconds{kind="K",namespace="n",name="plain",reason="Down",class="fault",instance="x"}', values: -120+60x9 stale}
      - {series: 'headway_finding_message_info{kind="K",namespace="n",name="plain",reason="Down",class="fault",instance="x"}', values: 1x9 stale}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="freed",instance="x"}', values: 1x9 stale}
      - {series: 'headway_object_listed_timestamp_seconds{kind="K",namespace="n",name="freed",instance="x"}', values: 0+60x9 stale}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="freed",reason="Down",class="fault",instance="x"}', values: 0x9 stale}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="freed",reason="Down",class="fault",instance="x"}', values: 120x9 stale}
      - {series: 'headway_finding_listed_timestamp_seconds{kind="K",namespace="n",name="freed",reason="Down",class="fault",instance="x"}', values: 0+60x9 stale}
      - {series: 'headway_finding_overdue_seconds{kind="K",namespace="n",name="freed",reason="Down",class="fault",instance="x"}', values: -120+60x9 stale}
      - {series: 'headway_finding_message_info{kind="K",namespace="n",name="freed",reason="Down",class="fault",instance="x",max_severity="warning"}', values: 1x4 stale}
      - {series: 'headway_finding_message_info{kind="K",namespace="n",name="freed",reason="Down",class="fault",instance="x"}', values: _x5 1x4 stale}
    promql_expr_test:
      - eval_time: 4m
        expr: &severities count by (name, severity) (ALERTS{alertname="HeadwayDegraded"})
        exp_samples:
          - {labels: '{name="capped",severity="warning"}', value: 1}
          - {labels: '{name="plain",severity="critical"}', value: 1}
          - {labels: '{name="freed",severity="warning"}', value: 1}
      - eval_time: 30m
        expr: *severities
        exp_samples:
          - {labels: '{name="capped",severity="warning"}', value: 1}
          - {labels: '{name="plain",severity="critical"}', value: 1}
          - {labels: '{name="freed",severity="critical"}', value: 1}
