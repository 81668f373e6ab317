// Package timelines runs every timeline in its folders. A new case needs no Go.
package timelines

import (
	"maps"
	"slices"
	"testing"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/kinds"
	"github.com/headway/headway/tests/internal/scenario"
)

func TestTimelines(t *testing.T) {
	for _, s := range scenario.All(t) {
		t.Run(s.Name, func(t *testing.T) {
			played, player := s.Load(t)
			checked := 0
			for moment := range player.Until(played.End()) {
				checked += moment.Checked
				for _, miss := range moment.Misses {
					t.Error(miss)
				}
				requireDeclared(t, player.Snapshot())
			}
			if checked == 0 {
				t.Error("the timeline expects nothing")
			}
		})
	}
}

// An undeclared reason would have no runbook, and an undeclared metric would not be exported.
func requireDeclared(t *testing.T, snapshot engine.Snapshot) {
	t.Helper()
	for _, object := range snapshot.Objects {
		sys := snapshot.SourceOf(object.ObjectID).System
		raised := map[*health.Reason]bool{}
		for _, f := range object.Findings {
			if !slices.Contains(sys.Reasons, f.Reason) && !slices.Contains(health.CommonReasons, f.Reason) && !isRelayed(snapshot, object, f.Reason) {
				t.Fatalf("%s does not declare the reason %s", sys.Name, f.Reason.Name)
			}
			if raised[f.Reason] || f.Message == "" {
				t.Fatalf("%s is raised twice on %s, or without a message", f.Reason.Name, object.ObjectID)
			}
			raised[f.Reason] = true
		}
		for _, fact := range object.Facts {
			if !slices.Contains(sys.Metrics, fact.Metric) {
				t.Fatalf("%s does not declare %s", sys.Name, fact)
			}
		}
	}
}

// isRelayed reports whether the reason is that of a workload which is reported through the object.
func isRelayed(snapshot engine.Snapshot, object *engine.Object, reason *health.Reason) bool {
	return slices.ContainsFunc(snapshot.Dependents, func(dependent *engine.Object) bool {
		source := snapshot.SourceOf(dependent.ObjectID)
		return *dependent.Through == object.ObjectID && source != nil && slices.Contains(source.System.Reasons, reason)
	})
}

func TestEveryReasonAndMetricHasATimeline(t *testing.T) {
	skipIfShort(t)
	registry, err := kinds.All()
	if err != nil {
		t.Fatal(err)
	}
	unraised := maps.Clone(registry.Catalogue())
	unexported := map[string]bool{}
	for _, sys := range registry.Systems() {
		for _, metric := range sys.Metrics {
			unexported[metric.Name] = true
		}
	}
	for _, s := range scenario.All(t) {
		played, player := s.Load(t)
		for range player.Until(played.End()) {
			for _, object := range player.Snapshot().Objects {
				for _, finding := range object.Findings {
					delete(unraised, finding.Reason.Name)
				}
				for _, fact := range object.Facts {
					delete(unexported, fact.Metric.Name)
				}
			}
		}
	}
	if len(unraised) > 0 {
		t.Errorf("no timeline raises %v", slices.Sorted(maps.Keys(unraised)))
	}
	if len(unexported) > 0 {
		t.Errorf("no timeline exports %v", slices.Sorted(maps.Keys(unexported)))
	}
}

func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("make test-fast plays each timeline only once")
	}
}
