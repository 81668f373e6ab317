package health

import "slices"

// ObserveUnreadable is Observe for a pass whose only finding is Unreadable. The object's other
// findings stay as last seen: none clears, and none becomes overdue.
func (t *Tracker) ObserveUnreadable(o Observation) {
	if t.observed() {
		t.lostAt = o.Now
	}
	if t.unreadable == nil {
		t.unreadable = &Tracker{created: t.created, firstSeen: t.firstSeen, lastSeen: t.lastSeen}
	}
	t.unreadable.Observe(o)
}

// observeReadable stops the clock of Unreadable, and drops it once it has been clear for a whole grace.
func (t *Tracker) observeReadable(o Observation) {
	if t.unreadable == nil {
		return
	}
	o.Findings = nil
	if t.unreadable.Observe(o); len(t.unreadable.clocks) == 0 {
		t.unreadable = nil
	}
}

// withUnreadable returns the findings, worst first, and whether they are current.
func (t *Tracker) withUnreadable() (findings []TimedFinding, observed bool) {
	if t.unreadable == nil || len(t.unreadable.findings) == 0 {
		return t.findings, t.observed()
	}
	findings = slices.Concat(t.findings, t.unreadable.findings)
	slices.SortFunc(findings, worstFirst)
	return findings, t.unreadable.observed()
}
