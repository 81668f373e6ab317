package health

import "slices"

// overdueFault returns the reason's finding as of the last pass, if it was an overdue fault that a
// grace which has since been raised does not excuse.
func (t *Tracker) overdueFault(o Observation, reason *Reason) *TimedFinding {
	i := slices.IndexFunc(t.Findings, func(f TimedFinding) bool { return f.Reason == reason })
	if i < 0 || reason.Class != ClassFault || !t.Findings[i].Overdue {
		return nil
	}
	if fault := &t.Findings[i]; o.Now.Sub(fault.Anchor()) >= o.Grace {
		return fault
	}
	return nil
}

// outlast keeps an overdue fault overdue for as long as it is raised without a break. An outage ends
// only when something serves, and not when a replacement takes the blame, as after a dead node's pods are evicted.
func (f TimedFinding) outlast(before *TimedFinding) TimedFinding {
	if before == nil || f.Progress.After(before.Anchor()) {
		return f
	}
	if !f.Overdue {
		f.Reprieve = f.Deadline()
	}
	if !f.Overdue || f.Anchor().After(before.Anchor()) {
		f.Start, f.Progress, f.Window, f.Undated, f.Overdue = before.Start, before.Progress, before.Window, before.Undated, true
	}
	return f
}
