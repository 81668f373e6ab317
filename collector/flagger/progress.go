package flagger

import (
	"cmp"
	"fmt"
	"time"

	"github.com/headway/headway/internal/health"
)

// progress is how the work under way is doing. Failed checks, rewrites of the status and an
// autoscaler that goes up and down are activity, not progress.
type progress struct {
	// at is the last progress. It is zero if none has been seen and the objects have no timestamp for it.
	at time.Time
	// watchedSince is the first pass that saw work under way.
	watchedSince time.Time
	window       time.Duration
	// gateInView means that a traffic gate will be inferred, rather than a stall, if nothing moves.
	gateInView bool
}

func (g *progress) deadline() time.Time {
	if g.at.IsZero() {
		return g.watchedSince.Add(g.window)
	}
	return g.at.Add(g.window)
}

func (p *pass) followProgress() {
	g := &p.progress
	g.watchedSince, g.window = p.memory.Since("work", !p.phase.idle() || p.primaryRolling()), p.plan.stall
	if g.watchedSince.IsZero() {
		p.memory.Forget("progress")
		return
	}
	began, resumed := p.now, p.mayJustHaveResumed()
	switch {
	case !p.memory.FirstSight():
	case resumed:
		began = time.Time{}
	default:
		began = p.lastActivity()
	}
	g.at = p.memory.Follow("progress", health.Progress{
		Revision: p.stage(), Marks: []health.Mark{{Name: "began", At: began}}, Counters: p.counters(),
	}).At
	if g.at.IsZero() && resumed {
		g.window = min(p.intervals(noticeIntervals), g.window)
	}
}

// stage starts the counting afresh whenever it changes.
func (p *pass) stage() string {
	if p.phase.idle() {
		return string(p.phase)
	}
	return fmt.Sprint(p.phase, " ", p.status.LastAppliedSpec, " ", p.status.ConfigsDigest, p.object.suspended())
}

// step changes with each of Flagger's own advances, as opposed to those of pods.
func (p *pass) step() string {
	return fmt.Sprint(p.stage(), " ", p.weight(), whole(p.status.Iterations))
}

func (p *pass) counters() []health.Counter {
	if p.phase.idle() {
		return p.primary.counters("")
	}
	counters := append(p.primary.counters(p.step()), p.target.counters(p.step())...)
	switch p.phase {
	case phaseProgressing:
		return append(counters, health.High("weight", p.weight()), health.High("iterations", whole(p.status.Iterations)))
	case phasePromoting:
		// After a promotion gate, Promoting starts at a false weight of 0, and the first step down reads as a rise.
		return append(counters, health.Low("weight", cmp.Or(p.weight(), fullWeight)))
	default:
		return counters
	}
}

// counters follow one side's pods, afresh at each step.
func (d *side) counters(step string) []health.Counter {
	w, name := d.workload, d.name+" "+step
	switch {
	case w == nil:
		return nil
	case !w.Rolling:
		return []health.Counter{health.Rises(name+" rolled", 1), health.High(name+" updated", w.Updated), health.High(name+" available", w.Available)}
	default:
		// A step is seen before the update that it starts, so an update has counters of its own.
		// Old pods count as available too, and hide the new ones that become so.
		return []health.Counter{
			health.Rises(name+" rolled", 0), health.High(name+" new", w.Updated), health.Low(name+" old", w.Old),
			health.High(name+" new and available", max(w.Available-w.Old, 0)),
		}
	}
}

// mayJustHaveResumed reports a run that looked stalled at first sight, and has been suspended. Lifting
// a suspension leaves no timestamp, and the status stays as old as the suspension until the next tick.
func (p *pass) mayJustHaveResumed() bool {
	// Setting suspend and taking it back makes generation 3 at the least.
	wasSuspended, at := p.object.Spec.Suspend != nil && p.object.Metadata.Generation >= 3, p.lastActivity()
	return wasSuspended && p.phase.running() && !at.IsZero() && p.progress.watchedSince.Sub(at) > p.plan.stall-p.intervals(noticeIntervals)
}

// lastActivity is the latest timestamp that the objects have for the work under way, or zero.
func (p *pass) lastActivity() time.Time {
	at := health.Latest(p.status.LastTransitionTime.Time, p.status.phaseSince())
	awaited := p.primary.workload
	switch {
	case p.phase.idle():
		// The Canary's timestamps say nothing of an update that it did not start.
		if at = awaited.RolledAt; at.IsZero() {
			return at
		}
	case at.IsZero():
		return at
	case p.phase == phaseProgressing && !p.primary.blocks():
		awaited = p.target.workload
	}
	if awaited == nil || awaited.PastDeadline {
		return at
	}
	if !awaited.BelowMinimum {
		at = health.Latest(at, awaited.AvailabilityAt)
	}
	return health.Latest(at, awaited.RolledAt)
}
