package web

import (
	"time"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
)

// stepsView is the bar of a rollout's progress.
type stepsView struct {
	health.Steps
	Tone        string
	PercentDone int
	// End is nil without an estimate. Left is 0 once the estimate has passed.
	End  *moment
	Left time.Duration
}

func stepsOf(object *engine.Object, now time.Time) *stepsView {
	if object.Progress == nil {
		return nil
	}
	view := &stepsView{Steps: *object.Progress, Tone: string(object.State), PercentDone: 100 * object.Progress.Done / object.Progress.Total}
	if eta := object.Progress.ETA; !eta.IsZero() {
		view.End, view.Left = new(momentOf(eta, now)), max(eta.Sub(now), 0)
	}
	// An estimate is not good to the second.
	if view.Left > 2*time.Minute {
		view.Left = view.Left.Round(time.Minute)
	}
	return view
}
