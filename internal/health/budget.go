package health

import "time"

// Run is a whole piece of work that has a budget, however well it advances.
type Run struct {
	Running bool
	// Held time, as at a manual gate, is not spent from the budget.
	Held bool
	// Began is the start, if the object has a timestamp for it. It is read only at first sight.
	Began  time.Time
	Budget time.Duration
}

type runRecord struct {
	// start is moved forward by the time spent held.
	start, heldSince time.Time
}

// Budget returns when the run's budget is spent. That is zero while the run is held or not running.
func (m *Memory) Budget(name string, run Run) time.Time {
	if !run.Running {
		m.Forget(name)
		return time.Time{}
	}
	r, isNew := recall[runRecord](m, name)
	switch {
	case isNew && m.FirstSight():
		r.start = Earliest(m.now, run.Began)
	case isNew:
		r.start = m.now
	case !r.heldSince.IsZero():
		r.start = r.start.Add(m.now.Sub(r.heldSince))
	}
	if r.heldSince = (time.Time{}); run.Held {
		r.heldSince = m.now
	}
	if run.Held || run.Budget == Forever {
		return time.Time{}
	}
	return r.start.Add(run.Budget)
}
