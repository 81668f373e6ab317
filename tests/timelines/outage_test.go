package timelines

import (
	"slices"
	"testing"
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/timeline"
	"github.com/headway/headway/tests/internal/scenario"
)

// overdue returns the first finding other than a hazard that is overdue, or nil, and when verdicts changed.
func overdue(player *timeline.Player, end time.Time) (first *health.TimedFinding, changes []time.Time) {
	for moment := range player.Until(end) {
		for _, verdict := range moment.Changes {
			changes = append(changes, moment.At)
			if i := slices.IndexFunc(verdict.Findings, func(f health.TimedFinding) bool { return f.Overdue && f.Reason.Class != health.ClassHazard }); i >= 0 {
				return &verdict.Findings[i], changes
			}
		}
	}
	return nil, slices.Compact(changes)
}

func TestAnOutageRaisesNothingInASoundTimeline(t *testing.T) {
	skipIfShort(t)
	const points = 8
	for _, s := range scenario.All(t) {
		played, player := s.Load(t)
		trouble, changes := overdue(player, played.End())
		if trouble != nil {
			continue
		}
		for point := range min(points, len(changes)) {
			from := changes[point*len(changes)/min(points, len(changes))].Add(time.Millisecond)
			for _, length := range []time.Duration{3 * time.Minute, 20 * time.Minute} {
				if f, _ := overdue(player.WithOutage(from, from.Add(length)), played.End()); f != nil {
					t.Errorf("%s: %s out of sight from %s gives %s: %s", s.Name, length, from.Sub(played.Start()), f.Reason.Name, f.Message)
				}
			}
		}
	}
}
