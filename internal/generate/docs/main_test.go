package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/kinds"
	"github.com/headway/headway/internal/system"
)

func committed(t *testing.T, name string) string {
	t.Helper()
	page, err := os.ReadFile(filepath.Join("..", "..", "..", "docs", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}

func allSystems(t *testing.T) []*system.System {
	t.Helper()
	registry, err := kinds.All()
	if err != nil {
		t.Fatal(err)
	}
	return registry.Systems()
}

func TestReferencesAreCurrent(t *testing.T) {
	for _, name := range pageNames {
		if page, err := render(name); err != nil || page != committed(t, name) {
			t.Errorf("docs/%s is stale; run make generate (%v)", name, err)
		}
	}
}

func TestEveryReasonHasARunbook(t *testing.T) {
	page := committed(t, "reasons.md")
	for name, r := range system.Catalogue(allSystems(t)) {
		if !regexp.MustCompile(`^([A-Z][a-z]*)+$`).MatchString(name) {
			t.Errorf("%q is not CamelCase, so its alert's link would miss", name)
		}
		if slices.Contains([]string{r.Summary, r.Window, r.Meaning, r.Impact, r.Mend}, "") || len(r.Diagnose) == 0 {
			t.Errorf("the runbook of %s has an empty part", name)
		}
		if !strings.Contains(page, "\n### "+name+"\n") {
			t.Errorf("docs/reasons.md has no section for %s", name)
		}
		if r.Idea != nil && strings.Count(page, r.Idea.Meaning) != 1 {
			t.Errorf("docs/reasons.md should give the meaning that %s shares once", name)
		}
	}
}

func TestOneNameIsOneDeclaration(t *testing.T) {
	systems := allSystems(t)
	catalogue := system.Catalogue(systems)
	metrics := map[string]*health.Metric{}
	for _, sys := range systems {
		for _, reason := range slices.Concat(sys.Reasons, health.CommonReasons) {
			if catalogue[reason.Name] != reason {
				t.Errorf("the reason %s is declared twice", reason.Name)
			}
		}
		for _, metric := range sys.Metrics {
			if other := metrics[metric.Name]; other != nil && other != metric {
				t.Errorf("the metric %s is declared twice", metric.Name)
			}
			metrics[metric.Name] = metric
			if strings.ContainsAny(metric.Help, "\\\n|") {
				t.Errorf("the help of %s would break the scrape or the table", metric.Name)
			}
		}
	}
}
