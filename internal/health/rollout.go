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
	// done and planned are as at the step that was reached at steppedAt.
	done      int
	planned   time.Duration
	steppedAt time.Time
	// disturbed marks a step whose length says nothing of the next: one that was not seen from its
	// start, or that was held, stalled or undone.
	disturbed bool
	waiting   bool

	timedSteps int
	unplanned  time.Duration
	// joined marks a rollout that was under way at first sight, and has gone smoothly since. Its pace is
	// presumed from the object's own timestamps until a step has been timed.
	joined   bool
	began    time.Time
	presumed time.Duration
}

func newEstimator(r Rollout, now time.Time, firstSight bool) estimator {
	return estimator{done: r.Done, planned: r.Planned, steppedAt: now, disturbed: firstSight, joined: firstSight && r.Planned == 0}
}

// presume takes a pace from the steps that were done by lastStep, and reports whether there is one.
// A pace beyond the window means that the rollout was held or stalled before Headway saw it.
func (e *estimator) presume(done int, lastStep time.Time, window time.Duration) bool {
	if !e.joined || e.began.IsZero() || done <= 0 {
		return false
	}
	pace := lastStep.Sub(e.began) / time.Duration(done)
	if pace <= 0 || pace >= window {
		return false
	}
	e.presumed = pace
	return true
}

// follow returns the steps.
func (e *estimator) follow(r Rollout, now time.Time, verdict Verdict, firstSight bool) *Steps {
	if r.Total <= 0 {
		return nil
	}
	// Waiting means that the rollout cannot advance by itself just now.
	waiting := verdict.State == Degraded || verdict.has(ClassHold)
	e.joined = e.joined && !waiting && r.Done >= e.done
	if e.began.IsZero() {
		// Kubernetes rounds timestamps down to the second, so one that new is better read off the clock.
		if e.began = r.Began; now.Sub(r.Began) < time.Second {
			e.began = now
		}
	}
	if i := slices.IndexFunc(verdict.Findings, func(f TimedFinding) bool { return f.Reason.Class == ClassChange }); i >= 0 {
		change := verdict.Findings[i]
		if r.Done > e.done {
			e.presume(r.Done, now, change.Window)
		} else if lastStep := change.Anchor(); firstSight && lastStep.Before(now) && e.presume(r.Done, lastStep, change.Window) {
			e.steppedAt = lastStep
		}
	}
	if e.waiting && !waiting {
		e.steppedAt = now
	}
	if r.Done != e.done {
		if r.Done > e.done && !e.disturbed {
			e.timedSteps += r.Done - e.done
			e.unplanned += now.Sub(e.steppedAt) - (e.planned - r.Planned)
		}
		// A rollout that starts over is seen from its start.
		e.disturbed = r.Done < e.done && r.Done > 0
		e.done, e.steppedAt = r.Done, now
	}
	e.planned, e.waiting, e.disturbed = r.Planned, waiting, e.disturbed || waiting

	steps := &Steps{Done: min(max(r.Done, 0), r.Total), Total: r.Total}
	if waiting || (e.timedSteps == 0 && e.presumed == 0 && r.Planned == 0) {
		return steps
	}
	pace := float64(e.presumed)
	if e.timedSteps > 0 {
		pace = float64(max(e.unplanned, 0)) / float64(e.timedSteps)
	}
	remaining := float64(r.Planned) + pace*float64(steps.Total-steps.Done)
	if remaining < float64(farthestEstimate) {
		steps.ETA = e.steppedAt.Add(time.Duration(remaining)).Round(time.Second).UTC()
	}
	return steps
}

// farthestEstimate keeps an absurd plan from overflowing a time.
const farthestEstimate = 365 * 24 * time.Hour
