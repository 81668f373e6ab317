//go:build e2e

package packaging_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/headway/headway/tests/internal/project"
	"github.com/headway/headway/tests/internal/rig"
)

func renderRules(t *testing.T, values string) ruleFile {
	t.Helper()
	return oneOfKind[struct{ Spec ruleFile }](t, render(t, values), "PrometheusRule").Spec
}

func TestAValueChoosesTheCentralRules(t *testing.T) {
	want := decode[ruleFile](t, rig.ReadFile(t, project.Path("rules", "central", "headway.yaml")))
	if diff := cmp.Diff(want, renderRules(t, `prometheusRule: {enabled: true, central: true}`)); diff != "" {
		t.Error(diff)
	}
}

func TestAnExtraReplicaLabelMergesReplicas(t *testing.T) {
	for _, central := range []string{"false", "true"} {
		manifests := render(t, `prometheusRule: {enabled: true, extraReplicaLabels: [zone], central: `+central+`}`)
		rules := rig.WriteFile(t, "rules.json", string(oneOfKind[struct{ Spec json.RawMessage }](t, manifests, "PrometheusRule").Spec))
		run(t, "promtool", "test", "rules", rig.WriteFile(t, "test.yaml", `rule_files: [`+rules+`]
tests:
  - input_series:
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="x",zone="1"}', values: 1x1}
      - {series: 'headway_object_observed{kind="K",namespace="n",name="a",instance="y",zone="2"}', values: 1x1}
    promql_expr_test:
      - {eval_time: 1m, expr: 'count(object:headway_state:verdict)', exp_samples: [{value: 1}]}
`))
	}
}

// kube-prometheus-stack mutes severity info, and routes of the user's own may expect it.
func TestAForgottenPauseIsAWarningOnlyWithTheChartsRoutes(t *testing.T) {
	const routes = `alertmanagerConfig: {enabled: true, receivers: {ticket: {webhookConfigs: [{url: "http://127.0.0.1/"}]}}}` + "\n"
	for values, want := range map[string]string{
		`prometheusRule: {enabled: true}`:                                                          "info",
		routes + `prometheusRule: {enabled: true}`:                                                 "warning",
		routes + `prometheusRule: {enabled: true, alerts: {HeadwayHeldTooLong: {severity: info}}}`: "info",
	} {
		rules := renderRules(t, values).Groups[0].Rules
		held := rules[slices.IndexFunc(rules, func(r rule) bool { return r.Alert == "HeadwayHeldTooLong" })]
		if got := held.Labels["severity"]; got != want {
			t.Errorf("%s: severity is %s, want %s", strings.ReplaceAll(values, "\n", ", "), got, want)
		}
	}
}

func TestSlackGetsTheAlertsWordsUnlessTheUserWroteTheirOwn(t *testing.T) {
	manifests := render(t, `alertmanagerConfig: {enabled: true, receivers: {ticket: {slackConfigs: [{channel: a, title: Mine}]}}}`)
	receivers := oneOfKind[struct {
		Spec struct {
			Receivers []struct {
				SlackConfigs []struct{ Title, Text string }
			}
		}
	}](t, manifests, "AlertmanagerConfig").Spec.Receivers
	data := rig.WriteFile(t, "data.json", `{"Alerts": [{"Status": "firing", "Labels": {"alertname": "HeadwayDegraded", "severity": "critical"},
		"Annotations": {"description": "K n/a: broker 1 is down.", "runbook_url": "", "dashboard_url": ""}}]}`)
	for _, receiver := range receivers {
		slack := receiver.SlackConfigs[0]
		text := run(t, "amtool", "template", "render", "--template.glob", rig.WriteFile(t, "none.tmpl", ""), "--template.data", data, "--template.text="+slack.Text)
		if slack.Title != "Mine" || !strings.HasPrefix(text, "HeadwayDegraded (critical)") || !strings.Contains(text, "\nK n/a: broker 1 is down.\n") {
			t.Errorf("the title is %q and the text reads %q", slack.Title, text)
		}
	}
}
