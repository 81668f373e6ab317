package health

import "time"

// Rollout is what a judge says of the release of a new revision. Scaling, a drain or a crash is none.
type Rollout struct {
	// ID tells the last rollout from the object's earlier ones, and is read once it has finished. It
	// must come from the objects alone, so that all replicas of Headway agree: a revision number, or
	// the newest pod's UID. The default is the object's generation.
	ID string
	// UnderWay is for a rollout whose steps cannot be counted. A Total above 0 implies it.
	UnderWay bool
	// Done and Total count the steps, all of about the same length unless Planned is set.
	Done, Total int
	// Planned is how long the steps that are not done take by the object's own plan, if it has one.
	Planned time.Duration
	// Began is the start, if the object has a timestamp for it. It is read only at first sight.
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
}

func newEstimator(r Rollout, now time.Time, firstSight bool) estimator {
	return estimator{done: r.Done, planned: r.Planned, steppedAt: now, disturbed: firstSight}
}

// follow returns the steps. Waiting means that the rollout cannot advance by itself just now.
func (e *estimator) follow(r Rollout, now time.Time, waiting bool) *Steps {
	if r.Total <= 0 {
		return nil
	}
	if e.waiting && !waiting {
		e.steppedAt = now
	}
	if r.Done != e.done {
		if r.Done > e.done && !e.disturbed {
			e.timedSteps += r.Done - e.done
			e.unplanned += now.Sub(e.steppedAt) - (e.planned - r.Planned)
		}
		e.disturbed = r.Done < e.done
		e.done, e.steppedAt = r.Done, now
	}
	e.planned, e.waiting, e.disturbed = r.Planned, waiting, e.disturbed || waiting

	steps := &Steps{Done: min(max(r.Done, 0), r.Total), Total: r.Total}
	if waiting || (e.timedSteps == 0 && r.Planned == 0) {
		return steps
	}
	remaining := float64(r.Planned) + float64(max(e.unplanned, 0))/float64(max(e.timedSteps, 1))*float64(steps.Total-steps.Done)
	if remaining < float64(farthestEstimate) {
		steps.ETA = e.steppedAt.Add(time.Duration(remaining)).Round(time.Second).UTC()
	}
	return steps
}

// farthestEstimate keeps an absurd plan from overflowing a time.
const farthestEstimate = 365 * 24 * time.Hour
