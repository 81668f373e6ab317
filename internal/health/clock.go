package health

import "time"

// track groups the clocks that may take over from one another.
type track struct {
	class Class
	// subject is the culprit of a fault, which is timed per culprit. For a hazard it is the
	// reason: one bad setting says nothing about the age of another.
	subject string
}

// clock times one reason on one track.
type clock struct {
	reason   *Reason
	start    time.Time
	progress record
	undated  bool
	// presumedAt is the last progress that was only presumed, after an outage.
	presumedAt time.Time
	// clearedAt is zero while the finding is present.
	clearedAt time.Time
	// quietUntil is zero once the finding is shown.
	quietUntil time.Time
}

// carryOn returns a running copy of c for reason. The original stays as it was, so that a
// finding which never leaves its quiet period leaves no trace in it.
func (c *clock) carryOn(reason *Reason) *clock {
	return &clock{reason: reason, start: c.start, progress: c.progress.clone(), undated: c.undated, presumedAt: c.presumedAt}
}

func (c *clock) anchor() time.Time {
	return Latest(c.start, c.progress.at)
}

// predecessor picks the clock that a finding of reason carries on: its own, else the one that
// cleared last. It returns nil when the finding begins a new episode.
func predecessor(clocks []*clock, reason *Reason) *clock {
	var best *clock
	for _, c := range clocks {
		switch {
		case c.clearedAt.IsZero():
		case c.reason == reason:
			return c
		case best == nil, c.clearedAt.After(best.clearedAt),
			c.clearedAt.Equal(best.clearedAt) && c.anchor().After(best.anchor()):
			best = c
		}
	}
	return best
}

// presence is one clock that a finding needs.
type presence struct {
	track track
	since time.Time
}

func presencesOf(finding Finding) []presence {
	class := finding.Reason.Class
	if class == ClassHazard {
		return []presence{{track{class, finding.Reason.Name}, finding.Since}}
	}
	if class != ClassFault || len(finding.Culprits) == 0 {
		return []presence{{track{class: class}, finding.Since}}
	}
	presences := make([]presence, len(finding.Culprits))
	for i, culprit := range finding.Culprits {
		presences[i] = presence{track{class, culprit.Name}, culprit.Since}
		if culprit.Since.IsZero() {
			presences[i].since = finding.Since
		}
	}
	return presences
}

// An outage is long from a third of the window on, and from 3m at the least, as in the rules.
const longOutagesPerWindow, shortestLongOutage = 3, 3 * time.Minute

// mayHaveAdvancedUnseen is true after a long outage in which a change with time left was active.
// Counters can hide steps that nobody saw, so that activity has to count as progress. It does so
// only once between real steps, or a source that keeps failing would keep a wedge from alerting.
func (c *clock) mayHaveAdvancedUnseen(o Observation, finding Finding) bool {
	longOutage := !o.lostAt.IsZero() && o.Now.Sub(o.lostAt) >= max(finding.Window/longOutagesPerWindow, shortestLongOutage)
	return finding.Reason.Class == ClassChange && longOutage && finding.Since.After(o.lostAt) &&
		o.lostAt.Sub(c.anchor()) < finding.Window && c.anchor().After(c.presumedAt)
}
