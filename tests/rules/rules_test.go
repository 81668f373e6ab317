// Package rules_test checks the shipped rules and Alertmanager files with the
// programs that will load them. Each YAML file here is a set of promtool cases.
package rules_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"
)

const (
	root      = "../../"
	rulesPath = root + "rules/headway.yaml"
	docsURL   = "https://github.com/headway/headway/blob/main/"
)

type ruleFile struct{ Groups []struct{ Rules []rule } }

type rule struct {
	Record, Alert, Expr string
	Labels              map[string]string
	Annotations         map[string]string
}

func TestPromtool(t *testing.T) {
	checkWith(t, "promtool")
}

func TestEveryAlertHasAFiringAndASilentCase(t *testing.T) {
	firing, silent := map[string]bool{}, map[string]bool{}
	for _, path := range caseFiles(t) {
		file := readYAML[struct {
			Tests []struct {
				Checks []struct {
					Alertname string
					Want      []struct{} `json:"exp_alerts"`
				} `json:"alert_rule_test"`
			}
		}](t, path)
		for _, test := range file.Tests {
			for _, check := range test.Checks {
				if len(check.Want) > 0 {
					firing[check.Alertname] = true
				} else {
					silent[check.Alertname] = true
				}
			}
		}
	}
	for _, r := range alerts(t) {
		if !firing[r.Alert] || !silent[r.Alert] {
			t.Errorf("%s needs both cases in an alert_rule_test: firing %t, silent %t", r.Alert, firing[r.Alert], silent[r.Alert])
		}
	}
}

func TestEveryAlertExplainsItself(t *testing.T) {
	for _, r := range alerts(t) {
		if !slices.Contains([]string{"critical", "warning", "info"}, r.Labels["severity"]) {
			t.Errorf("%s has severity %q", r.Alert, r.Labels["severity"])
		}
		for _, name := range []string{"summary", "description"} {
			if r.Annotations[name] == "" {
				t.Errorf("%s has no %s", r.Alert, name)
			}
		}
		if link := r.Annotations["dashboard_url"]; !strings.HasPrefix(link, "/d/headway-") {
			t.Errorf("%s has dashboard_url %q", r.Alert, link)
		}
	}
}

func TestEveryAlertHasARunbook(t *testing.T) {
	// That page is generated, with a section for each reason.
	const byReason = "{{ with $labels.runbook }}{{ . }}{{ else }}" + docsURL + "docs/reasons.md#{{ $labels.reason | toLower }}{{ end }}"
	page := readFile(t, root+"docs/alerts.md")
	for _, r := range alerts(t) {
		if !strings.Contains(page, "`"+r.Alert+"`") {
			t.Errorf("docs/alerts.md does not list %s", r.Alert)
		}
		link := r.Annotations["runbook_url"]
		ownSection := link == docsURL+"docs/alerts.md#"+strings.ToLower(r.Alert) && strings.Contains(page, "# "+r.Alert+"\n")
		if link != byReason && !ownSection {
			t.Errorf("%s: runbook_url %q leads to no section", r.Alert, link)
		}
	}
}

func checkWith(t *testing.T, promtool string) {
	t.Helper()
	run(t, promtool, "check", "rules", "--lint-fatal", rulesPath)
	for _, path := range caseFiles(t) {
		t.Run(path, func(t *testing.T) {
			t.Parallel()
			// Go's test cache notices only the files that this process reads.
			readFile(t, rulesPath)
			readFile(t, path)
			run(t, promtool, "test", "rules", path)
		})
	}
}

func caseFiles(t *testing.T) []string {
	t.Helper()
	paths, err := filepath.Glob("*.yaml")
	if err != nil || len(paths) == 0 {
		t.Fatalf("found no promtool cases: %v", err)
	}
	return paths
}

func alerts(t *testing.T) []rule {
	t.Helper()
	var found []rule
	for _, group := range readYAML[ruleFile](t, rulesPath).Groups {
		found = append(found, slices.DeleteFunc(group.Rules, func(r rule) bool { return r.Alert == "" })...)
	}
	if len(found) == 0 {
		t.Fatalf("%s has no alerts", rulesPath)
	}
	return found
}

func run(t *testing.T, program string, args ...string) string {
	t.Helper()
	out, err := exec.CommandContext(t.Context(), program, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s %s: %v\n%s", program, strings.Join(args, " "), err, out)
	}
	return string(out)
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func readYAML[T any](t *testing.T, path string) T {
	t.Helper()
	var value T
	if err := yaml.Unmarshal([]byte(readFile(t, path)), &value); err != nil {
		t.Fatalf("%s: %v", path, err)
	}
	return value
}
