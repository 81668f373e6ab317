package system_test

import (
	"strings"
	"testing"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
	st "github.com/headway/headway/internal/system/systemtest"
)

func TestTheRegistryNamesEachMistake(t *testing.T) {
	reason := func(r health.Reason) func(*system.System) {
		return func(s *system.System) { s.Reasons = []*health.Reason{&r} }
	}
	metric := func(m health.Metric) func(*system.System) {
		return func(s *system.System) { s.Metrics = []*health.Metric{&m} }
	}
	for want, mistake := range map[string]func(*system.System){
		"":                                 func(*system.System) {},
		"needs a name":                     func(s *system.System) { s.NewJudge = nil },
		"both have the kind label WIDGET":  func(s *system.System) { s.Label = "WIDGET" },
		"may hold only letters":            func(s *system.System) { s.Label = `a"b` },
		"needs a kind, a plural":           func(s *system.System) { s.Related = []*system.Resource{{Kind: "Cog", Plural: "cogs"}} },
		`"not ready" is not CamelCase`:     reason(health.Reason{Name: "not ready"}),
		"Jammed is already declared":       reason(*st.Jammed),
		"Unreadable is already declared":   reason(*health.Unreadable),
		`has the class "bad"`:              reason(health.Reason{Name: "Odd", Class: "bad"}),
		"has no summary":                   reason(health.Reason{Name: "Odd", Class: health.ClassHold}),
		`"up" is not headway_`:             metric(health.Metric{Name: "up"}),
		"widget_gears is already declared": metric(*st.GearCount),
		"needs one line of help":           metric(health.Metric{Name: "headway_a", Help: "a\nb"}),
		`cannot have the label "name"`:     metric(health.Metric{Name: "headway_a", Help: "A.", Labels: []string{"name"}}),
	} {
		second := *st.System
		second.Label = "OtherWidget"
		mistake(&second)
		_, err := system.NewRegistry([]*system.System{st.System, &second})
		if (err == nil) != (want == "") || (err != nil && !strings.Contains(err.Error(), want)) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestGuessPlural(t *testing.T) {
	for kind, want := range map[string]string{
		"Widget": "widgets", "Gateway": "gateways", "Canary": "canaries", "Prometheus": "prometheuses", "Elasticsearch": "elasticsearches", "Sandbox": "sandboxes",
	} {
		if got := system.GuessPlural(kind); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
