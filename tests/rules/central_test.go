package rules_test

import (
	"maps"
	"slices"
	"strings"
	"testing"
)

// mimirGroupLimit is the default of Mimir's -ruler.max-rules-per-rule-group.
const mimirGroupLimit = 20

type ruleFile struct{ Groups []struct{ Rules []rule } }

func TestTheCentralRulesSuitARemoteRuler(t *testing.T) {
	for _, group := range readYAML[ruleFile](t, centralPath).Groups {
		if len(group.Rules) > mimirGroupLimit {
			t.Errorf("a group has %d rules", len(group.Rules))
		}
		for _, r := range group.Rules {
			if strings.Contains(r.Expr, ":headway_") || strings.Contains(r.Expr, "ALERTS") {
				t.Errorf("%s%s reads what a rule wrote", r.Record, r.Alert)
			}
			for name, text := range r.Annotations {
				if strings.Contains(strings.ReplaceAll(text, "urlquery", ""), "query") {
					t.Errorf("%s runs a query in its %s", r.Alert, name)
				}
			}
		}
	}
}

func TestBothFilesHaveTheSameAlertsAndLabels(t *testing.T) {
	central := readYAML[ruleFile](t, centralPath).Groups[0].Rules
	central = slices.DeleteFunc(central, func(r rule) bool { return r.Alert == "" })
	if !slices.EqualFunc(alerts(t), central, func(a, b rule) bool { return a.Alert == b.Alert && maps.Equal(a.Labels, b.Labels) }) {
		t.Errorf("the central file has\n%+v\nand the local one\n%+v", central, alerts(t))
	}
}

func TestEveryReleasedRuleIsStillThere(t *testing.T) {
	rules := readYAML[ruleFile](t, rulesPath).Groups[0].Rules
	for _, old := range readYAML[ruleFile](t, root+"tests/bench/testdata/released-rules.yaml").Groups[0].Rules {
		if !slices.ContainsFunc(rules, func(r rule) bool {
			return r.Record == old.Record && r.Alert == old.Alert && r.Labels["severity"] == old.Labels["severity"]
		}) {
			t.Errorf("%s%s is gone, or has another severity", old.Record, old.Alert)
		}
	}
}
