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

func TestTheChartsRulesAreTheRuleFile(t *testing.T) {
	want := decode[ruleFile](t, rig.ReadFile(t, project.Path("rules", "headway.yaml")))
	// central once chose another file, and values that have it must still be accepted.
	for _, values := range []string{`prometheusRule: {enabled: true}`, `prometheusRule: {enabled: true, central: true}`} {
		if diff := cmp.Diff(want, renderRules(t, values)); diff != "" {
			t.Errorf("%s: %s", values, diff)
		}
	}
}

func TestTheIntervalAndKeepFiringForCanBeSetOrLeftOut(t *testing.T) {
	set := render(t, `prometheusRule: {enabled: true, interval: 1m, keepFiringFor: 5m}`)
	if strings.Count(set, "interval: 1m\n") != 1 || strings.Count(set, "interval: 2m\n") != 1 || strings.Count(set, "keep_firing_for: 5m\n") != 7 {
		t.Errorf("want the main group, not the slow one, and all seven rules for findings changed, got\n%s", set)
	}
	rules := oneOfKind[struct{ Spec json.RawMessage }](t, render(t, `prometheusRule: {enabled: true, interval: "", keepFiringFor: ""}`), "PrometheusRule").Spec
	if text := string(rules); strings.Contains(text, `"interval"`) || strings.Contains(text, `"keep_firing_for"`) {
		t.Errorf("a field is still there:\n%s", text)
	}
	run(t, "promtool", "check", "rules", rig.WriteFile(t, "rules.json", string(rules)))
}

func TestAnExtraReplicaLabelMergesReplicas(t *testing.T) {
	manifests := render(t, `prometheusRule: {enabled: true, extraReplicaLabels: [zone]}`)
	rules := rig.WriteFile(t, "rules.json", string(oneOfKind[struct{ Spec json.RawMessage }](t, manifests, "PrometheusRule").Spec))
	cases := strings.NewReplacer("../../rules/headway.yaml", rules, `instance="x"`, `instance="x",zone="1"`, `instance="y"`, `instance="y",zone="2"`)
	run(t, "promtool", "test", "rules", rig.WriteFile(t, "cases.yaml", cases.Replace(rig.ReadFile(t, project.Path("tests", "rules", "replicas.yaml")))))
}

func TestTheCapHoldsForASeverityThatTheValuesRaise(t *testing.T) {
	manifests := render(t, `prometheusRule: {enabled: true, alerts: {HeadwayRolloutStalled: {severity: critical}, HeadwayDegraded: {severity: critical}}}`)
	rules := rig.WriteFile(t, "rules.json", string(oneOfKind[struct{ Spec json.RawMessage }](t, manifests, "PrometheusRule").Spec))
	faults := strings.Replace(rig.ReadFile(t, project.Path("tests", "rules", "capped.yaml")), "../../rules/headway.yaml", rules, 1)
	changes := strings.NewReplacer("HeadwayDegraded", "HeadwayRolloutStalled", `class="fault"`, `class="change"`).Replace(faults)
	run(t, "promtool", "test", "rules", rig.WriteFile(t, "faults.yaml", faults), rig.WriteFile(t, "changes.yaml", changes))
}

// kube-prometheus-stack mutes severity info, and routes of the user's own may expect it.
func TestAForgottenPauseIsAWarningOnlyWithTheChartsRoutes(t *testing.T) {
	const routes = `alertmanagerConfig: {enabled: true, receivers: {ticket: {webhookConfigs: [{url: "http://127.0.0.1/"}]}}}` + "\n"
	for values, want := range map[string]string{
		`prometheusRule: {enabled: true}`:                                                          "info",
		routes + `prometheusRule: {enabled: true}`:                                                 "warning",
		routes + `prometheusRule: {enabled: true, alerts: {HeadwayHeldTooLong: {severity: info}}}`: "info",
	} {
		rules := renderRules(t, values).Groups[1].Rules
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
