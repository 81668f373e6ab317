package health

// Pending reports whether a finding other than a hazard is there, but still in its quiet period.
func (t *Tracker) Pending() bool {
	for tr, clocks := range t.Clocks {
		for _, c := range clocks {
			if tr.class() != ClassHazard && c.ClearedAt.IsZero() && !c.QuietUntil.IsZero() {
				return true
			}
		}
	}
	return false
}
