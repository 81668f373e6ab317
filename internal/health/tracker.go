package health

import (
	"slices"
	"time"
)

// handover is how closely a finding must follow another of its class to skip its quiet period.
// Operators pass through a settled state for some milliseconds between two unsettled ones.
const handover = 5 * time.Second

// Tracker keeps the clocks of one object. The zero value has seen nothing yet.
type Tracker struct {
	clocks map[track][]*clock
	shown  map[*Reason]*shownClock

	created   time.Time
	resumedAt time.Time
	held      bool

	// firstSeen is moved forward by any time spent blind, so that it measures time watched.
	firstSeen time.Time
	lastSeen  time.Time
	lostAt    time.Time

	findings []TimedFinding
	// unreadable times the Unreadable finding, while every other clock stands still.
	unreadable *Tracker
}

// Observation is the evidence on one object at one instant.
type Observation struct {
	Now      time.Time
	Created  time.Time
	Grace    time.Duration
	Findings []Finding

	// lostAt is the start of the outage that this observation ends, or zero.
	lostAt time.Time
}

// Observe advances the clocks. Times must not go backwards.
func (t *Tracker) Observe(o Observation) {
	if t.firstSeen.IsZero() {
		t.firstSeen = o.Now
		if !o.Created.IsZero() {
			t.created = Earliest(o.Created, o.Now)
		}
	}
	o.lostAt = t.lostAt
	t.regainSight(o.Now)
	t.observeReadable(o)

	// Quiet is settled per clock, and a hold that is still quiet suppresses nothing.
	holds, others := splitHolds(o.Findings)
	t.clearAbsent(o, holds, func(c Class) bool { return c == ClassHold })
	timed := t.timeAll(o, holds)
	if t.held && len(timed) == 0 {
		t.resumedAt = o.Now
	}
	if t.held = len(timed) > 0; t.held {
		others = slices.DeleteFunc(others, func(f Finding) bool { return f.Reason.Class == ClassChange })
	}
	t.clearAbsent(o, others, func(c Class) bool { return c != ClassHold })
	timed = append(timed, t.timeAll(o, others)...)

	slices.SortFunc(timed, worstFirst)
	t.findings = timed
	t.forgetShown(o)
	t.lastSeen = o.Now
}

// Lose records that the evidence has gone stale. The findings stay as last seen.
func (t *Tracker) Lose(now time.Time) {
	if t.observed() {
		t.lostAt = now
	}
	if t.unreadable != nil {
		t.unreadable.Lose(now)
	}
}

// Verdict is the answer as of the last call to Observe or Lose.
func (t *Tracker) Verdict(id ObjectID) Verdict {
	verdict := NoVerdict(id, Healthy)
	findings, observed := t.withUnreadable()
	verdict.Observed = observed
	if len(findings) > 0 {
		verdict.Findings = findings
		verdict.State = findings[0].State()
	}
	if !verdict.Observed {
		verdict.State = Unknown
	}
	return verdict
}

// Next is when time alone will change the verdict, or zero if it will not.
func (t *Tracker) Next() time.Time {
	var next time.Time
	if t.unreadable != nil {
		next = t.unreadable.Next()
	}
	if !t.observed() {
		return next
	}
	for _, finding := range t.findings {
		if !finding.Overdue {
			next = Earliest(next, finding.Deadline())
		}
	}
	for _, clocks := range t.clocks {
		for _, c := range clocks {
			next = Earliest(next, c.quietUntil)
		}
	}
	return next
}

func (t *Tracker) observed() bool {
	return !t.lastSeen.IsZero() && t.lostAt.IsZero()
}

// regainSight discounts the time spent blind from everything that counts time seen clear.
func (t *Tracker) regainSight(now time.Time) {
	if t.lostAt.IsZero() {
		return
	}
	blind := now.Sub(t.lostAt)
	postpone := func(at *time.Time) {
		if !at.IsZero() {
			*at = at.Add(blind)
		}
	}
	t.lostAt = time.Time{}
	postpone(&t.firstSeen)
	for _, clocks := range t.clocks {
		for _, c := range clocks {
			postpone(&c.clearedAt)
			postpone(&c.quietUntil)
		}
	}
	for _, shown := range t.shown {
		postpone(&shown.clearedAt)
	}
}

func splitHolds(findings []Finding) (holds, others []Finding) {
	if !slices.ContainsFunc(findings, func(f Finding) bool { return f.Reason.Class == ClassHold }) {
		return nil, findings
	}
	for _, finding := range findings {
		if finding.Reason.Class == ClassHold {
			holds = append(holds, finding)
		} else {
			others = append(others, finding)
		}
	}
	return holds, others
}

// clearAbsent stops the clocks that findings no longer needs, and drops those clear for a whole grace.
func (t *Tracker) clearAbsent(o Observation, findings []Finding, covers func(Class) bool) {
	type need struct {
		track  track
		reason *Reason
	}
	needed := map[need]bool{}
	for _, finding := range findings {
		for _, p := range presencesOf(finding) {
			needed[need{p.track, finding.Reason}] = true
		}
	}
	for tr, clocks := range t.clocks {
		if !covers(tr.class) {
			continue
		}
		t.clocks[tr] = slices.DeleteFunc(clocks, func(c *clock) bool {
			switch {
			case !c.clearedAt.IsZero():
				return o.Now.Sub(c.clearedAt) >= o.Grace
			case needed[need{tr, c.reason}]:
				return false
			default:
				c.clearedAt = o.Now
				return !c.quietUntil.IsZero()
			}
		})
		if len(t.clocks[tr]) == 0 {
			delete(t.clocks, tr)
		}
	}
}

// run returns the running clock for one presence of a finding, starting it if need be.
func (t *Tracker) run(o Observation, finding Finding, p presence) *clock {
	clocks := t.clocks[p.track]
	var c *clock
	if i := slices.IndexFunc(clocks, func(c *clock) bool { return c.reason == finding.Reason && c.clearedAt.IsZero() }); i >= 0 {
		c = clocks[i]
	} else {
		c = t.start(o, finding, p)
		clocks = append(clocks, c)
	}
	c.progress.credit(finding.progress(), look{now: o.Now})
	if c.mayHaveAdvancedUnseen(o, finding) {
		c.progress.advance(Earliest(finding.Since, o.Now))
		c.presumedAt = c.progress.at
	}
	if !finding.ProgressAt.IsZero() {
		c.progress.at = Latest(c.progress.at, Earliest(finding.ProgressAt, o.Now))
	}
	if finding.Quiet == 0 || !o.Now.Before(c.quietUntil) {
		c.quietUntil = time.Time{}
		clocks = slices.DeleteFunc(clocks, func(old *clock) bool { return old != c && old.reason == c.reason })
	}
	if t.clocks == nil {
		t.clocks = map[track][]*clock{}
	}
	t.clocks[p.track] = clocks
	return c
}

func (t *Tracker) start(o Observation, finding Finding, p presence) *clock {
	clocks := t.clocks[p.track]
	before := predecessor(clocks, finding.Reason)
	if before == nil {
		return t.startEpisode(o, finding, p.since)
	}
	c := before.carryOn(finding.Reason)
	followsClosely := false
	for _, other := range clocks {
		if !other.clearedAt.IsZero() {
			c.progress.absorb(&other.progress)
			followsClosely = followsClosely || o.Now.Sub(other.clearedAt) < handover
		}
	}
	if !followsClosely {
		c.quietUntil = o.Now.Add(finding.Quiet)
	}
	return c
}

func (t *Tracker) startEpisode(o Observation, finding Finding, since time.Time) *clock {
	firstSight := t.lastSeen.IsZero()
	c := &clock{reason: finding.Reason, start: o.Now}
	switch {
	// A date from before we last saw the object without this finding is left over from something else.
	case since.After(t.lastSeen):
		c.start = Earliest(since, o.Now)
		// A change's timestamp is its latest activity. From a new process, the rules would take that
		// for progress, and drop the clock that they have kept.
		if !firstSight || finding.Reason.Class != ClassChange {
			c.progress.at = c.start
		}
	case firstSight:
		c.undated = true
	case !since.IsZero() && o.Now.Sub(since) < handover, o.Now.Sub(t.firstSeen) >= o.Grace:
		c.progress.at = c.start
	}
	c.progress.credit(finding.progress(), look{now: o.Now, baseline: true, firstSight: firstSight})
	if !firstSight {
		c.quietUntil = c.start.Add(finding.Quiet)
	}
	return c
}
