package health

import (
	"testing"
	"time"
)

const (
	sec    = time.Second
	minute = time.Minute
	grace  = 2 * minute
	stall  = 15 * minute
)

var (
	epoch = time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)

	roll    = &Reason{Name: "Roll", Class: ClassChange}
	move    = &Reason{Name: "Move", Class: ClassChange}
	down    = &Reason{Name: "Down", Class: ClassFault}
	crash   = &Reason{Name: "Crash", Class: ClassFault}
	failed  = &Reason{Name: "Failed", Class: ClassFailure}
	gate    = &Reason{Name: "Gate", Class: ClassHold}
	strange = &Reason{Name: "Strange", Class: ClassUnknown}
	drift   = &Reason{Name: "Drift", Class: ClassHazard}
	blind   = &Reason{Name: "Blind", Class: ClassHazard}
)

type watched struct {
	*testing.T
	Tracker
	created time.Time
}

func (w *watched) see(at time.Duration, findings ...Finding) {
	w.Observe(Observation{Now: epoch.Add(at), Created: w.created, Grace: grace, Findings: findings})
}

func (w *watched) expectState(want State) {
	w.Helper()
	if got := w.Verdict(ObjectID{}).State; got != want {
		w.Errorf("state is %s, want %s", got, want)
	}
}

func (w *watched) worst() TimedFinding {
	w.Helper()
	if len(w.Findings) == 0 {
		w.Fatal("no finding is shown")
	}
	return w.Findings[0]
}

func (w *watched) expectDeadline(want time.Duration) {
	w.Helper()
	if got := w.worst().Deadline().Sub(epoch); got != want {
		w.Errorf("deadline is at %s, want %s", got, want)
	}
}

func (w *watched) expectProgress(want time.Time) {
	w.Helper()
	if got := w.worst().Progress; !got.Equal(want) {
		w.Errorf("progress is %s, want %s", got, want)
	}
}

func rolling(marks ...string) Finding {
	finding := Finding{Reason: roll, Window: stall}
	for _, name := range marks {
		finding.Marks = append(finding.Marks, Mark{Name: name})
	}
	return finding
}

func brokersDown(names ...string) Finding {
	return Finding{Reason: down, Window: grace, Culprits: Blame(names...)}
}

func dated(finding Finding, since time.Duration) Finding {
	finding.Since = epoch.Add(since)
	return finding
}

func TestAFindingIsOverdueExactlyAtItsDeadline(t *testing.T) {
	w := watched{T: t}
	w.see(0, rolling())
	if next := w.Next(); !next.Equal(epoch.Add(stall)) {
		t.Errorf("next is %s", next)
	}
	w.see(stall-time.Nanosecond, rolling())
	w.expectState(Progressing)
	w.see(stall, rolling())
	w.expectState(Degraded)
}

func TestPrecedenceOfStates(t *testing.T) {
	of := func(reason *Reason, window time.Duration) Finding { return Finding{Reason: reason, Window: window} }
	for want, findings := range map[State][]Finding{
		Healthy:     {of(drift, 0)},
		Suspended:   {of(drift, 0), of(gate, 0), of(roll, 0)},
		Progressing: {of(gate, 0), of(down, Forever)},
		Unknown:     {of(roll, stall), of(strange, stall)},
		Degraded:    {of(strange, 0), of(failed, 0), of(gate, 0)},
	} {
		w := watched{T: t}
		w.see(0, findings...)
		w.expectState(want)
	}
}

func TestAMarkCountsOnceAndNotAtFirstSight(t *testing.T) {
	w := watched{T: t}
	w.see(0, rolling("a"))
	w.expectProgress(time.Time{})
	w.see(5*minute, rolling("b"))
	w.expectDeadline(20 * minute)
	w.see(10*minute, rolling("a"))
	w.see(11*minute, rolling("a", "b"))
	w.expectDeadline(20 * minute)
}

func TestDates(t *testing.T) {
	t.Run("backdate a first sight", func(t *testing.T) {
		w := watched{T: t}
		finding := dated(rolling(), -time.Hour)
		finding.Marks = []Mark{{Name: "a", At: epoch.Add(-10 * minute)}}
		w.see(0, finding)
		w.expectDeadline(5 * minute)
	})
	t.Run("in the future clamp to now, once", func(t *testing.T) {
		w := watched{T: t, created: epoch.Add(time.Hour)}
		finding := dated(rolling(), time.Hour)
		finding.Marks = []Mark{{Name: "a", At: epoch.Add(time.Hour)}}
		w.see(0, finding)
		w.see(minute, finding)
		w.expectDeadline(stall)
	})
	t.Run("from before the object was seen without the finding are left over", func(t *testing.T) {
		w := watched{T: t}
		w.see(0)
		w.see(time.Hour, dated(rolling(), -time.Hour))
		w.expectDeadline(time.Hour + stall)
	})
}

func TestFlappingCannotHide(t *testing.T) {
	for clearFor, deadline := range map[time.Duration]time.Duration{grace - sec: stall, grace: minute + grace + stall} {
		w := watched{T: t}
		w.see(0, rolling())
		w.see(minute)
		w.expectState(Healthy)
		w.see(minute+clearFor, rolling())
		w.expectDeadline(deadline)
	}
}

func TestAReplacementCarriesTheClockOn(t *testing.T) {
	w := watched{T: t}
	w.see(0, Finding{Reason: move, Window: 6 * time.Hour})
	w.see(5*time.Hour, rolling())
	w.expectState(Degraded)

	w = watched{T: t}
	w.see(0, Finding{Reason: move, Window: 6 * time.Hour})
	w.see(5*time.Hour, rolling("move finished"))
	w.expectDeadline(5*time.Hour + stall)
}

func TestAFindingBesideAnotherHasItsOwnClock(t *testing.T) {
	w := watched{T: t}
	w.see(0, Finding{Reason: move, Window: 6 * time.Hour})
	w.see(time.Hour, Finding{Reason: move, Window: 6 * time.Hour}, rolling())
	w.expectState(Progressing)
}

func TestAHazardInheritsNothingFromAnother(t *testing.T) {
	w := watched{T: t}
	w.see(0, Finding{Reason: drift, Window: stall})
	w.see(time.Hour, Finding{Reason: blind, Window: stall})
	w.expectDeadline(time.Hour + stall)
}

func TestFaultsAreTimedPerCulprit(t *testing.T) {
	w := watched{T: t}
	w.see(0, brokersDown("1"))
	w.see(80*sec, brokersDown("1", "2"))
	w.expectDeadline(grace)
	w.see(90*sec, brokersDown("2"))
	w.expectDeadline(80*sec + grace)

	w.see(100*sec, brokersDown("1", "2"))
	w.expectDeadline(grace)
	w.see(110*sec, Finding{Reason: crash, Window: grace, Culprits: Blame("2")})
	w.expectDeadline(80*sec + grace)
}

func TestAHoldSuppressesChangesAndItsEndIsProgress(t *testing.T) {
	w := watched{T: t}
	w.see(0, rolling())
	w.see(10*minute, rolling(), Finding{Reason: gate, Window: time.Hour})
	w.expectState(Suspended)
	w.see(11*minute, dated(rolling(), 0))
	w.expectDeadline(11*minute + stall)
}

func TestQuietPeriod(t *testing.T) {
	blip := Finding{Reason: roll, Window: stall, Quiet: grace}
	t.Run("hides a finding, whose clock runs meanwhile", func(t *testing.T) {
		w := watched{T: t}
		w.see(0)
		w.see(minute, blip)
		w.expectState(Healthy)
		w.see(w.Next().Sub(epoch), blip)
		w.expectDeadline(minute + stall)
	})
	t.Run("does not hold at first sight, but does on a return", func(t *testing.T) {
		w := watched{T: t}
		w.see(0, blip)
		w.expectState(Progressing)
		for at := minute; at < time.Hour; at += minute {
			w.see(at - minute + sec)
			w.see(at, blip)
			w.expectState(Healthy)
		}
	})
	t.Run("leaves no memory", func(t *testing.T) {
		w := watched{T: t}
		w.see(0)
		w.see(minute, blip)
		w.see(2 * minute)
		w.see(3*minute, rolling())
		w.expectDeadline(3*minute + stall)
	})
	t.Run("is skipped straight after a finding of the class", func(t *testing.T) {
		w := watched{T: t}
		w.see(0, Finding{Reason: move, Window: stall})
		w.see(minute, blip)
		w.expectDeadline(stall)
	})
}

func TestLostEvidenceIsNeitherGoodNorBadNews(t *testing.T) {
	w := watched{T: t}
	w.see(0, rolling())
	w.see(minute)
	w.Lose(epoch.Add(minute + sec))
	w.expectState(Unknown)
	w.see(10*minute, rolling())
	w.expectDeadline(stall)

	w.Lose(epoch.Add(11 * minute))
	if !w.Next().IsZero() || w.worst().Overdue {
		t.Error("time goes on for an unobserved object")
	}
}

func TestActivityInALongOutageCountsAsProgressOnceBetweenRealSteps(t *testing.T) {
	w := watched{T: t}
	outage := func(from, until time.Duration, finding Finding) {
		w.Lose(epoch.Add(from))
		w.see(until, dated(finding, until-minute))
	}
	w.see(0, rolling())
	outage(minute, 5*minute, rolling())
	w.expectDeadline(stall)
	outage(6*minute, 12*minute, rolling())
	w.expectDeadline(11*minute + stall)
	outage(13*minute, 19*minute, rolling())
	w.expectDeadline(11*minute + stall)
	w.see(20*minute, rolling("step"))
	outage(21*minute, 27*minute, rolling("step"))
	w.expectDeadline(26*minute + stall)
}

func TestAnOutageOfUnderThreeMinutesIsShortForAnyWindow(t *testing.T) {
	w, brief := watched{T: t}, Finding{Reason: roll, Window: 5 * minute}
	w.see(0, brief)
	w.Lose(epoch.Add(minute))
	w.see(3*minute, dated(brief, 2*minute))
	w.expectDeadline(5 * minute)
}
