package gate

import (
	"testing"
	"time"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
	st "github.com/headway/headway/internal/system/systemtest"
	"github.com/headway/headway/internal/timeline"
)

func TestACulpritFailsTheWaitOnlyIfThisReleaseEditedIt(t *testing.T) {
	began := timeline.Epoch
	object := func(name string, finding health.TimedFinding, edited time.Time) *engine.Object {
		verdict := health.Verdict{ObjectID: st.ID(name), State: finding.State(), Observed: true, Findings: []health.TimedFinding{finding}}
		return &engine.Object{Verdict: verdict, Meta: &system.Meta{}, Edited: edited}
	}
	waiter := object("a", health.TimedFinding{Reason: st.Turning, Start: began, Window: time.Hour, Chain: []health.ObjectID{st.ID("b")}}, time.Time{})
	for age, want := range map[time.Duration]Outcome{time.Second: Failed, time.Hour: Waiting} {
		edited := began.Add(-age)
		culprit := object("b", health.TimedFinding{Reason: st.Turning, Start: edited, Overdue: true}, edited)
		targets, _ := ParseTargets([]string{"widget/a"}, "", st.Find, st.Systems)
		g := New(targets, func(*system.System) string { return "shop" }, nil)
		g.See(engine.Snapshot{Objects: []*engine.Object{waiter, culprit}})
		own := engine.Snapshot{Objects: []*engine.Object{waiter}}
		if got, _, _ := g.Step(began, own); got != Waiting {
			t.Errorf("a failure that was there at the start made the wait %s at once", got)
		}
		if got, statuses, _ := g.Step(began.Add(DefaultSettle), own); got != want || statuses[0].Culprit.ObjectID != culprit.ObjectID {
			t.Errorf("edited %s before the release: %s, want %s", age, got, want)
		}
	}
}
