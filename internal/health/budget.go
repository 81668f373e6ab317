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
	// Start is moved forward by the time spent held, once the hold ends. Until then there is nothing new to save.
	Start     time.Time `json:"start,omitzero"`
	HeldSince time.Time `json:"heldSince,omitzero"`
}

// Budget returns when the run's budget is spent. That is zero while the run is held or not running.
func (m *Memory) Budget(name string, run Run) time.Time {
	if !run.Running {
		m.Forget(name)
		return time.Time{}
	}
	r, isNew := recall(&m.entry(name).Run)
	switch {
	case isNew && m.FirstSight():
		r.Start = Earliest(m.now, run.Began)
	case isNew:
		r.Start = m.now
	case !r.HeldSince.IsZero() && !run.Held:
		r.Start, r.HeldSince = r.Start.Add(m.now.Sub(r.HeldSince)), time.Time{}
	}
	if run.Held {
		r.HeldSince = Earliest(r.HeldSince, m.now)
	}
	if run.Held || run.Budget == Forever {
		return time.Time{}
	}
	return r.Start.Add(run.Budget)
}
