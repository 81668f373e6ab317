# Remote write delivers samples late, and each series by itself. These cases also run with the rules in reverse
# order, in which each rule reads what the others wrote an evaluation earlier, as in a remote ruler.
# The finding begins at 0 with a window of 5m, unless a case says otherwise.
rule_files: [../../rules/headway.yaml]
evaluation_interval: 30s
tests:
  - name: a roll that takes a step every 4m never alerts
    interval: 1m
    input_series:
      - {series: &x-up 'headway_source_up{kind="K",namespace="mon",instance="x"}', values: 1x20}
      - {series: &x-synced 'headway_source_synced_timestamp_seconds{kind="K",namespace="mon",instance="x"}', values: 0+60x20}
      - {series: &x-observed 'headway_object_observed{kind="K",namespace="n",name="a",instance="x"}', values: 1x20}
      - {series: &x-object-listed 'headway_object_listed_timestamp_seconds{kind="K",namespace="n",name="a",instance="x"}', values: 0+60x20}
      - {series: &x-start 'headway_finding_start_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x"}', values: 0x20}
      - {series: 'headway_finding_progress_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x"}', values: 0x3 240x3 480x3 720x3 960x3 1200}
      - {series: &x-window 'headway_finding_window_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x"}', values: 300x20}
      - {series: &x-listed 'headway_finding_listed_timestamp_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x"}', values: 0+60x20}
      - {series: &x-overdue 'headway_finding_overdue_seconds{kind="K",namespace="n",name="a",reason="Roll",class="change",instance="x"}', values: -300+60x3 -300+60x3 -300+60x3 -300+60x3 -300+60x3 -300}
    promql_expr_test:
      - {eval_time: 20m, expr: &ever 'count(last_over_time(ALERTS{alertname="HeadwayRolloutStalled"}[2h]))', exp_samples: []}
      - {eval_time: 20m, expr: &state 'count by (state) (object:headway_state:verdict)', exp_samples: [{labels: '{state="Progressing"}', value: 1}]}

  - name: a wedge alerts, and resolves once it clears
    interval: 1m
    input_series:
      - {series: *x-up, values: 1x20}
      - {series: *x-synced, values: 0+60x20}
      - {series: *x-observed, values: 1x20}
      - {series: *x-object-listed, values: 0+60x20}
      - {series: *x-start, values: 0x9 stale}
      - {series: *x-window, values: 300x9 stale}
      - {series: *x-listed, values: 0+60x9 stale}
      - {series: *x-overdue, values: -300+60x9 stale}
    promql_expr_test:
      - {eval_time: 4m30s, expr: &alerts 'count(ALERTS{alertname="HeadwayRolloutStalled"})', exp_samples: []}
      - {eval_time: 6m, expr: *alerts, exp_samples: [{value: 1}]}
      - {eval_time: 13m, expr: *alerts, exp_samples: []}

  - name: samples stop arriving, and no window runs out on the last ones
    interval: 1m
    input_series:
      - {series: *x-up, values: 1x4}
      - {series: *x-synced, values: 0+60x4}
      - {series: *x-observed, values: 1x4}
      - {series: *x-object-listed, values: 0+60x4}
      - {series: *x-start, values: 0x4}
      - {series: *x-window, values: 300x4}
      - {series: *x-listed, values: 0+60x4}
      - {series: *x-overdue, values: -300+60x4}
    promql_expr_test:
      - {eval_time: 30m, expr: *ever, exp_samples: []}
      - {eval_time: 30m, expr: *state, exp_samples: [{labels: '{state="Unknown"}', value: 1}]}
      - {eval_time: 30m, expr: 'count(ALERTS{alertname="HeadwaySourceDown",alertstate="firing"})', exp_samples: [{value: 1}]}

  - name: samples stop in the midst of a scrape, of which only the source's arrive
    interval: 1m
    input_series:
      - {series: *x-up, values: 1x9}
      - {series: *x-synced, values: 0+60x9}
      - {series: *x-observed, values: 1x8}
      - {series: *x-object-listed, values: 0+60x8}
      - {series: *x-start, values: 0x8}
      - {series: *x-window, values: 300x8}
      - {series: *x-listed, values: 0+60x8}
      - {series: *x-overdue, values: -300+60x8}
    promql_expr_test:
      - {eval_time: 40m, expr: *alerts, exp_samples: [{value: 1}]}
      - {eval_time: 40m, expr: 'changes(ALERTS_FOR_STATE{alertname="HeadwayRolloutStalled"}[1h]) > 0', exp_samples: []}

  - name: a second episode's series arrive one by one, and the first one's figure is not used
    interval: 1m
    input_series:
      - {series: *x-up, values: 1x30}
      - {series: *x-synced, values: 0+60x30}
      - {series: *x-observed, values: 1x30}
      - {series: *x-object-listed, values: 0+60x30}
      - {series: *x-start, values: 0x9 stale _x11 1200x8}
      - {series: *x-window, values: 300x9 stale _x9 300x10}
      - {series: *x-listed, values: 0+60x9 stale _x9 1200+60x10}
      - {series: *x-overdue, values: -300+60x9 stale _x11 -180+60x8}
    promql_expr_test:
      - {eval_time: 24m, expr: 'count(last_over_time(ALERTS{alertname="HeadwayRolloutStalled"}[10m]))', exp_samples: []}
      - {eval_time: 27m, expr: *alerts, exp_samples: [{value: 1}]}

  - name: words that a ruler failed to end keep no alert firing
    interval: 1m
    input_series:
      - {series: 'finding:headway_overdue_seconds:described{kind="K",namespace="n",name="a",reason="Roll",class="change",message="a, b"}', values: "60"}
    promql_expr_test:
      - {eval_time: 4m, expr: *ever, exp_samples: []}
