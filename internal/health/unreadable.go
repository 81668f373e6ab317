package health

import "slices"

// ObserveUnreadable is Observe for a pass whose only finding is Unreadable. The object's other
// findings stay as last seen: none clears, and none becomes overdue.
func (t *Tracker) ObserveUnreadable(o Observation) {
	if t.observed() {
		t.LostAt = o.Now
	}
	if t.Unreadable == nil {
		t.Unreadable = &Tracker{Seen: t.Seen, lastSeen: t.lastSeen}
	}
	t.Unreadable.Observe(o)
}

// observeReadable stops the clock of Unreadable, and drops it once it has been clear for a whole grace.
func (t *Tracker) observeReadable(o Observation) {
	if t.Unreadable == nil {
		return
	}
	o.Findings = nil
	if t.Unreadable.Observe(o); len(t.Unreadable.Clocks) == 0 {
		t.Unreadable = nil
	}
}

// withUnreadable returns the findings, worst first, and whether they are current.
func (t *Tracker) withUnreadable() (findings []TimedFinding, observed bool) {
	if t.Unreadable == nil || len(t.Unreadable.Findings) == 0 {
		return t.asLastSeen(), t.observed()
	}
	findings = slices.Concat(t.asLastSeen(), t.Unreadable.asLastSeen())
	slices.SortFunc(findings, worstFirst)
	return findings, t.Unreadable.observed()
}

// asLastSeen returns the findings, each with LastSeen set unless they are current.
func (t *Tracker) asLastSeen() []TimedFinding {
	if t.LostAt.IsZero() {
		return t.Findings
	}
	findings := slices.Clone(t.Findings)
	for i := range findings {
		findings[i].LastSeen = t.LostAt
	}
	return findings
}
