package conformance

import (
	"slices"
	"testing"
	"time"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
	"github.com/headway/headway/tests/internal/scenario"
)

// sight is what an exporter knew at one instant.
type sight struct {
	at       time.Time
	snapshot engine.Snapshot
}

// turningPoints are the seconds on either side of each change of a verdict. Between them the rules
// could differ from Go only by changing their mind twice.
func turningPoints(t *testing.T, s scenario.Scenario) []time.Time {
	const runOn = 2 * time.Minute
	// Most deadlines are whole seconds, and at the very instant of one the rounding of floats would decide.
	const offset = time.Millisecond
	played, player := s.Load(t)
	var points []time.Time
	for moment := range player.Until(played.End().Add(runOn)) {
		if len(moment.Changes) > 0 {
			before := moment.At.Add(-2 * offset).Truncate(time.Second).Add(offset)
			points = append(points, before, before.Add(time.Second))
		}
	}
	slices.SortFunc(points, time.Time.Compare)
	return slices.CompactFunc(points, time.Time.Equal)
}

func watch(t *testing.T, s scenario.Scenario) []sight {
	_, player := s.Load(t)
	var sights []sight
	for _, at := range turningPoints(t, s) {
		for range player.Until(at) {
			continue
		}
		sights = append(sights, sight{at, player.Snapshot()})
	}
	return sights
}

// few keeps the first sight with each worst state and number of overdue findings, and the last sight.
func few(sights []sight) (kept []sight) {
	type gist struct{ overdue, worst int }
	had := map[gist]bool{}
	for i, seen := range sights {
		var g gist
		for _, object := range seen.snapshot.Objects {
			g.worst = max(g.worst, object.State.Rank())
			g.overdue += len(slices.DeleteFunc(slices.Clone(object.Findings), func(f health.TimedFinding) bool { return !f.Overdue }))
		}
		if len(seen.snapshot.Objects) > 0 && !had[g] || i == len(sights)-1 {
			kept, had[g] = append(kept, seen), true
		}
	}
	return kept
}

// unknown is the objects as they are once out of sight: their findings stand.
func unknown(objects []*engine.Object) (lost []*engine.Object) {
	for _, object := range objects {
		copied := *object
		copied.State, copied.Observed = health.Unknown, false
		lost = append(lost, &copied)
	}
	return lost
}

// blind is what an exporter knows that lost all its sources just after a sight.
func blind(last sight) engine.Snapshot {
	snapshot := engine.Snapshot{Objects: unknown(last.snapshot.Objects), Sources: slices.Clone(last.snapshot.Sources)}
	for i := range snapshot.Sources {
		snapshot.Sources[i].State = system.Down
	}
	for _, object := range snapshot.Objects {
		object.Findings = slices.Clone(object.Findings)
		for i, f := range object.Findings {
			object.Findings[i].LastSeen = health.Earliest(f.LastSeen, last.at)
		}
	}
	return snapshot
}
