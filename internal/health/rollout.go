package health

import (
	"slices"
	"time"
)

// Rollout is what a judge says of the release of a new revision. Scaling, a drain or a crash is none.
type Rollout struct {
	// ID tells the last rollout from the object's earlier ones, and is read once it has finished. It
	// must come from the objects alone, so that all replicas of Headway agree: a revision number, or
	// the newest pod's UID. The default is the object's generation.
	ID string
	// Revision names what is being rolled out, if the judge knows. A rollout that is Degraded when
	// another revision replaces it has failed, and the fix or rollback is a rollout of its own.
	Revision string
	// UnderWay is for a rollout whose steps cannot be counted. A Total above 0 implies it.
	UnderWay bool
	// Done and Total count the steps, all of about the same length unless Planned is set.
	Done, Total int
	// Planned is how long the steps that are not done take by the object's own plan, if it has one.
	Planned time.Duration
	// Began is the start, if the object has a timestamp for it. It is read only of a rollout that was
	// under way at first sight.
	Began time.Time
}

func (r Rollout) underWay() bool { return r.UnderWay || r.Total > 0 }

// Steps is how far a rollout under way has come. Its JSON form is a promise to users.
type Steps struct {
	Done  int `json:"done"`
	Total int `json:"total"`
	// ETA is zero until there is a pace or a plan to go by, at a hold, and once the object is Degraded.
	ETA time.Time `json:"eta,omitzero"`
}

// estimator works out when a rollout will end: its plan for the remaining steps, if it has one,
// plus what each step so far has taken beyond its plan.
type estimator struct {
	// Done and planned are as at the step that was reached at steppedAt.
	Done      int           `json:"done,omitzero"`
	Planned   time.Duration `json:"planned,omitzero"`
	SteppedAt time.Time     `json:"steppedAt,omitzero"`
	// Disturbed marks a step whose length says nothing of the next: one that was not seen from its
	// start, or that was held, stalled or undone.
	Disturbed bool `json:"disturbed,omitzero"`
	Waiting   bool `json:"waiting,omitzero"`

	TimedSteps int           `json:"timedSteps,omitzero"`
	Unplanned  time.Duration `json:"unplanned,omitzero"`
	// Joined marks a rollout that was under way at first sight, and has gone smoothly since. Its pace is
	// presumed from the object's own timestamps until a step has been timed.
	Joined   bool          `json:"joined,omitzero"`
	Began    time.Time     `json:"began,omitzero"`
	Presumed time.Duration `json:"presumed,omitzero"`
}

func newEstimator(r Rollout, now time.Time, firstSight bool) estimator {
	return estimator{Done: r.Done, Planned: r.Planned, SteppedAt: now, Disturbed: firstSight, Joined: firstSight && r.Planned == 0}
}

// presume takes a pace from the steps that were done by lastStep, and reports whether there is one.
// A pace beyond the window means that the rollout was held or stalled before Headway saw it.
func (e *estimator) presume(done int, lastStep time.Time, window time.Duration) bool {
	if !e.Joined || e.Began.IsZero() || done <= 0 {
		return false
	}
	pace := lastStep.Sub(e.Began) / time.Duration(done)
	if pace <= 0 || pace >= window {
		return false
	}
	e.Presumed = pace
	return true
}

// follow returns the steps.
func (e *estimator) follow(r Rollout, now time.Time, verdict Verdict, firstSight bool) *Steps {
	if r.Total <= 0 {
		return nil
	}
	// Waiting means that the rollout cannot advance by itself just now.
	waiting := verdict.State == Degraded || verdict.has(ClassHold)
	e.Joined = e.Joined && !waiting && r.Done >= e.Done
	if e.Began.IsZero() {
		// Kubernetes rounds timestamps down to the second, so one that new is better read off the clock.
		if e.Began = r.Began; now.Sub(r.Began) < time.Second {
			e.Began = now
		}
	}
	if i := slices.IndexFunc(verdict.Findings, func(f TimedFinding) bool { return f.Reason.Class == ClassChange }); i >= 0 {
		change := verdict.Findings[i]
		if r.Done > e.Done {
			e.presume(r.Done, now, change.Window)
		} else if lastStep := change.Anchor(); firstSight && lastStep.Before(now) && e.presume(r.Done, lastStep, change.Window) {
			e.SteppedAt = lastStep
		}
	}
	if e.Waiting && !waiting {
		e.SteppedAt = now
	}
	if r.Done != e.Done {
		if r.Done > e.Done && !e.Disturbed {
			e.TimedSteps += r.Done - e.Done
			e.Unplanned += now.Sub(e.SteppedAt) - (e.Planned - r.Planned)
		}
		// A rollout that starts over is seen from its start.
		e.Disturbed = r.Done < e.Done && r.Done > 0
		e.Done, e.SteppedAt = r.Done, now
	}
	e.Planned, e.Waiting, e.Disturbed = r.Planned, waiting, e.Disturbed || waiting

	steps := &Steps{Done: min(max(r.Done, 0), r.Total), Total: r.Total}
	if waiting || (e.TimedSteps == 0 && e.Presumed == 0 && r.Planned == 0) {
		return steps
	}
	pace := float64(e.Presumed)
	if e.TimedSteps > 0 {
		pace = float64(max(e.Unplanned, 0)) / float64(e.TimedSteps)
	}
	remaining := float64(r.Planned) + pace*float64(steps.Total-steps.Done)
	if remaining < float64(farthestEstimate) {
		steps.ETA = e.SteppedAt.Add(time.Duration(remaining)).Round(time.Second).UTC()
	}
	return steps
}

// farthestEstimate keeps an absurd plan from overflowing a time.
const farthestEstimate = 365 * 24 * time.Hour
