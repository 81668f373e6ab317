//go:build e2e

package rules_test

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

// labels is written "name=value name=value", which keeps tables of alerts short.
type labels string

func (l labels) parse() map[string]string {
	set := map[string]string{}
	for pair := range strings.FieldsSeq(string(l)) {
		name, value, _ := strings.Cut(pair, "=")
		set[name] = value
	}
	return set
}

type alert struct {
	Status      string            `json:"status,omitempty"`
	Labels      map[string]string `json:"labels"`
	Annotations map[string]string `json:"annotations,omitempty"`
	StartsAt    time.Time         `json:"startsAt,omitzero"`
	EndsAt      time.Time         `json:"endsAt,omitzero"`
}

type notification struct {
	Receiver, Status, ExternalURL string
	GroupLabels, CommonLabels     map[string]string
	Alerts                        []alert
}

func TestEveryAlertReachesTheReceiverOfItsSeverity(t *testing.T) {
	receivers := map[string]string{"critical": "headway-page", "warning": "headway-ticket", "info": "headway-info"}
	for _, r := range alerts(t) {
		severity := r.Labels["severity"]
		run(t, "amtool", "config", "routes", "test", "--config.file", alertmanagerPath,
			"--verify.receivers", receivers[severity], "alertname="+r.Alert, "severity="+severity)
	}
}

func TestAForgottenPauseHasOneReceiverAtEitherSeverity(t *testing.T) {
	for _, severity := range []string{"info", "warning"} {
		run(t, "amtool", "config", "routes", "test", "--config.file", alertmanagerPath,
			"--verify.receivers", "headway-info", "alertname=HeadwayHeldTooLong", "severity="+severity)
	}
}

func TestTemplate(t *testing.T) {
	checkTemplateWith(t, "amtool")
}

func checkTemplateWith(t *testing.T, amtool string) {
	run(t, amtool, "check-config", alertmanagerPath)
	start := time.Date(2026, 1, 2, 4, 4, 5, 0, time.FixedZone("CET", 3600))
	stalled := alert{
		Status:   "firing",
		StartsAt: start,
		Labels:   labels("alertname=HeadwayRolloutStalled severity=warning reason=Roll").parse(),
		Annotations: map[string]string{
			"description":   "K n/a: the roll has stopped (Roll). Culprits: <!here>.",
			"runbook_url":   "https://docs.example/reasons#roll",
			"dashboard_url": "/d/headway-fleet/?var-namespace=n",
			"status_url":    "/object?kind=K&namespace=n&name=a",
		},
	}
	resolved := stalled
	resolved.Status, resolved.EndsAt = "resolved", start.Add(5*time.Minute+time.Millisecond)
	resolved.Annotations = map[string]string{"dashboard_url": "https://grafana.example/d/headway-fleet/"}
	blind := alert{Status: "firing", StartsAt: start, Labels: labels("alertname=HeadwaySourceDown severity=warning").parse()}
	on := func(alertname, severity, name string) alert {
		return alert{Status: "firing", StartsAt: start, Annotations: map[string]string{"description": name + " is hit"},
			Labels: labels("reason=Roll kind=K namespace=n alertname=" + alertname + " severity=" + severity + " name=" + name).parse()}
	}
	stalledOn := func(name string) alert { return on("HeadwayRolloutStalled", "warning", name) }

	for name, c := range map[string]struct {
		group  labels
		alerts []alert
		want   []string
	}{
		"firing": {"cluster=eu kind=K namespace=n name=a", []alert{stalled}, []string{
			`^\[FIRING\] K n/a in eu: Roll\n`,
			`\nHeadwayRolloutStalled \(warning\), firing since 2026-01-02 03:04 UTC\n`,
			`\nK n/a: the roll has stopped \(Roll\). Culprits: ‹!here>.\n`,
			`\nRunbook: https://docs.example/reasons#roll\n`,
			`\nDashboard: http://localhost:3000/d/headway-fleet/\?var-namespace=n\n`,
			`\nStatus page: http://localhost:10187/object\?kind=K&namespace=n&name=a\n`,
			`\nAlertmanager: https://alerts.example/#/alerts\?receiver=headway-ticket`,
		}},
		"resolved": {"kind=K namespace=n name=a", []alert{resolved}, []string{
			`^\[RESOLVED\] K n/a: Roll\n`, `resolved after 5m0s\n`, `\nDashboard: https://grafana.example/d/headway-fleet/\n`,
		}},
		"its own cause": {"cluster=eu cause=K/n/a", []alert{stalledOn("a")}, []string{`^\[FIRING\] K/n/a in eu: Roll\n`}},
		"one victim":    {"cause=Node/x", []alert{stalledOn("a")}, []string{`^\[FIRING\] Node/x: 1 alert, on K n/a\n`}},
		"many victims": {"cluster=eu cause=Node/x", []alert{stalledOn("a"), stalledOn("b"), stalledOn("c"), on("HeadwayRolloutFailed", "warning", "d"), on("HeadwayDegraded", "critical", "e")}, []string{
			`^\[FIRING\] Node/x in eu: 5 alerts, on K n/e, K n/d, K n/a and more\nHeadwayDegraded .*\ne is hit\n`,
		}},
		"cluster-scoped": {"kind=K name=a", []alert{stalled}, []string{`^\[FIRING\] K a: Roll\n`}},
		"many": {"alertname=HeadwaySourceDown", slices.Repeat([]alert{blind}, 12), []string{
			`^\[FIRING\] HeadwaySourceDown\n(HeadwaySourceDown .*\n.*\nRunbook.*\nDashboard.*\n\n){10}These are 10 of 12 alerts.\n`,
		}},
	} {
		t.Run(name, func(t *testing.T) {
			got := render(t, amtool, notification{"headway-ticket", c.alerts[0].Status, "https://alerts.example", c.group.parse(), commonLabels(c.alerts), c.alerts})
			for _, want := range c.want {
				if !regexp.MustCompile(want).MatchString(got) {
					t.Errorf("no match for %s in:\n%s", want, got)
				}
			}
		})
	}
}

func commonLabels(alerts []alert) map[string]string {
	common := maps.Clone(alerts[0].Labels)
	for _, a := range alerts {
		maps.DeleteFunc(common, func(name, value string) bool { return a.Labels[name] != value })
	}
	return common
}

func render(t *testing.T, amtool string, n notification) string {
	t.Helper()
	return run(t, amtool, "template", "render",
		"--template.glob", alertmanagerDir+"headway.tmpl",
		"--template.data", writeFile(t, t.TempDir(), "data.json", marshal(t, n)),
		"--template.text", `{{ template "headway.title" . }}`+"\n"+`{{ template "headway.text" . }}`)
}

func marshal[T any](t *testing.T, value T) string {
	t.Helper()
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func writeFile(t *testing.T, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}
