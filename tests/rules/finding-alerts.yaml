# Each class's alert: silent just before its deadline, firing at it, and with all of its text.
rule_files: [../../rules/headway.yaml]
group_eval_order: [headway, headway-slow]
evaluation_interval: 30s
tests:
  - name: an overdue change
    interval: 30s
    input_series:
      - &observed {series: 'headway_object_observed{kind="K",namespace="n",name="a"}', values: 1x5}
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change"}', values: 0x5}
      - {series: 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change"}', values: 0x5}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change"}', values: 120x5}
    promql_expr_test: [&only-one {eval_time: 2m, expr: 'count(ALERTS{alertstate="firing"})', exp_samples: [{value: 1}]}]
    alert_rule_test:
      - {eval_time: 1m30s, alertname: HeadwayRolloutStalled, exp_alerts: []}
      - eval_time: 2m
        alertname: HeadwayRolloutStalled
        exp_alerts:
          - exp_labels: {kind: K, namespace: n, name: a, reason: Roll, class: change, severity: warning}
            exp_annotations:
              summary: A rollout has stopped making progress.
              description: "K n/a: Roll."
              runbook_url: https://github.com/headway/headway/blob/main/docs/reasons.md#roll
              dashboard_url: /d/headway-fleet/?var-kind=K&var-namespace=n&var-name=a
              status_url: /object?kind=K&namespace=n&name=a

  - name: an overdue fault
    interval: 30s
    input_series:
      - *observed
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="BrokerDown",class="fault"}', values: 0x5}
      - {series: 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="BrokerDown",class="fault"}', values: 0x5}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="BrokerDown",class="fault"}', values: 120x5}
    promql_expr_test: [*only-one]
    alert_rule_test:
      - {eval_time: 1m30s, alertname: HeadwayDegraded, exp_alerts: []}
      - eval_time: 2m
        alertname: HeadwayDegraded
        exp_alerts:
          - exp_labels: {kind: K, namespace: n, name: a, reason: BrokerDown, class: fault, severity: critical}
            exp_annotations:
              summary: A service is impaired and has not recovered.
              description: "K n/a: BrokerDown."
              runbook_url: https://github.com/headway/headway/blob/main/docs/reasons.md#brokerdown
              dashboard_url: /d/headway-fleet/?var-kind=K&var-namespace=n&var-name=a
              status_url: /object?kind=K&namespace=n&name=a

  - name: an overdue failure
    interval: 30s
    input_series:
      - *observed
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="RolledBack",class="failure"}', values: 0x5}
      - {series: 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="RolledBack",class="failure"}', values: 0x5}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="RolledBack",class="failure"}', values: 120x5}
    promql_expr_test: [*only-one]
    alert_rule_test:
      - {eval_time: 1m30s, alertname: HeadwayRolloutFailed, exp_alerts: []}
      - eval_time: 2m
        alertname: HeadwayRolloutFailed
        exp_alerts:
          - exp_labels: {kind: K, namespace: n, name: a, reason: RolledBack, class: failure, severity: warning}
            exp_annotations:
              summary: A change has failed or is blocked.
              description: "K n/a: RolledBack."
              runbook_url: https://github.com/headway/headway/blob/main/docs/reasons.md#rolledback
              dashboard_url: /d/headway-fleet/?var-kind=K&var-namespace=n&var-name=a
              status_url: /object?kind=K&namespace=n&name=a

  - name: an overdue hold
    interval: 30s
    input_series:
      - *observed
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Paused",class="hold"}', values: 0x5}
      - {series: 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="Paused",class="hold"}', values: 0x5}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Paused",class="hold"}', values: 120x5}
    promql_expr_test: [*only-one]
    alert_rule_test:
      - {eval_time: 1m30s, alertname: HeadwayHeldTooLong, exp_alerts: []}
      - eval_time: 2m
        alertname: HeadwayHeldTooLong
        exp_alerts:
          - exp_labels: {kind: K, namespace: n, name: a, reason: Paused, class: hold, severity: info}
            exp_annotations:
              summary: A rollout has been paused or at a gate for too long.
              description: "K n/a: Paused."
              runbook_url: https://github.com/headway/headway/blob/main/docs/reasons.md#paused
              dashboard_url: /d/headway-fleet/?var-kind=K&var-namespace=n&var-name=a
              status_url: /object?kind=K&namespace=n&name=a

  - name: an overdue unknown
    interval: 30s
    input_series:
      - *observed
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="OddStatus",class="unknown"}', values: 0x5}
      - {series: 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="OddStatus",class="unknown"}', values: 0x5}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="OddStatus",class="unknown"}', values: 120x5}
    promql_expr_test: [*only-one]
    alert_rule_test:
      - {eval_time: 1m30s, alertname: HeadwayStatusUnknown, exp_alerts: []}
      - eval_time: 2m
        alertname: HeadwayStatusUnknown
        exp_alerts:
          - exp_labels: {kind: K, namespace: n, name: a, reason: OddStatus, class: unknown, severity: warning}
            exp_annotations:
              summary: An object's status cannot be read or understood.
              description: "K n/a: OddStatus."
              runbook_url: https://github.com/headway/headway/blob/main/docs/reasons.md#oddstatus
              dashboard_url: /d/headway-fleet/?var-kind=K&var-namespace=n&var-name=a
              status_url: /object?kind=K&namespace=n&name=a

  - name: an overdue hazard
    interval: 30s
    input_series:
      - *observed
      - {series: 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="BadSetting",class="hazard"}', values: 0x5}
      - {series: 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="BadSetting",class="hazard"}', values: 0x5}
      - {series: 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="BadSetting",class="hazard"}', values: 120x5}
    promql_expr_test: [*only-one]
    alert_rule_test:
      - {eval_time: 1m30s, alertname: HeadwayHazard, exp_alerts: []}
      - eval_time: 2m
        alertname: HeadwayHazard
        exp_alerts:
          - exp_labels: {kind: K, namespace: n, name: a, reason: BadSetting, class: hazard, severity: warning}
            exp_annotations:
              summary: A setting puts the service at risk.
              description: "K n/a: BadSetting."
              runbook_url: https://github.com/headway/headway/blob/main/docs/reasons.md#badsetting
              dashboard_url: /d/headway-fleet/?var-kind=K&var-namespace=n&var-name=a
              status_url: /object?kind=K&namespace=n&name=a
