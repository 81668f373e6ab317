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
	// at is the last progress or, until some is seen, the latest activity from before first sight. It may be zero.
	at time.Time
	// watchedSince is the first pass that saw work under way.
	watchedSince time.Time
	window       time.Duration
	// looping means that new revisions keep restarting the run.
	looping bool
	// gateInView means that a traffic gate will be inferred, rather than a stall, if nothing moves.
	gateInView bool
}

func (g *progress) deadline() time.Time { return cmp.Or(g.at, g.watchedSince).Add(g.window) }

func (p *pass) followProgress() {
	g := &p.progress
	g.watchedSince, g.window = p.Memory.Since("work", !p.phase.idle() || p.idleChange() != nil), p.plan.stall
	g.looping = p.looping()
	if g.watchedSince.IsZero() {
		p.Memory.Forget("progress")
		return
	}
	began, resumed := p.Now, p.mayJustHaveResumed()
	switch {
	case !p.Memory.FirstSight():
	case resumed:
		began = time.Time{}
	default:
		began = p.lastActivity()
	}
	g.at = p.Memory.Follow("progress", health.Progress{
		Revision: p.stage(), Marks: []health.Mark{{Name: "began", At: began}}, Counters: p.counters(),
	}).At
	if g.at.IsZero() && resumed {
		g.window = min(p.intervals(noticeIntervals), g.window)
	}
}

// stage starts the counting afresh whenever it changes.
func (p *pass) stage() string {
	if p.phase.idle() {
		return p.idleChange().Name + p.pendingTemplate()
	}
	return fmt.Sprint(p.phase, " ", p.status.LastAppliedSpec, " ", p.status.ConfigsDigest, p.object.suspended())
}

func (p *pass) counters() []health.Counter {
	if p.phase.idle() {
		return p.primary.counters("", false)
	}
	scaling := p.heldByScaling()
	counters := append(p.primary.counters(p.Step.Name, scaling), p.target.counters(p.Step.Name, scaling)...)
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

// counters follow one side's pods, afresh at each step. A step is seen before the update that it starts,
// so an update has counters of its own, and its end is progress.
func (d *side) counters(step string, heldByScaling bool) []health.Counter {
	if d.wanted() == 0 {
		return nil
	}
	fleet, name := d.workload.Fleet, d.name+" "+step+" "
	if fleet.Updating {
		return append(fleet.Counters(name+"update: "), health.Rises(name+"rolled", 0))
	}
	fleet.ScalingCounts = heldByScaling
	return append(fleet.Counters(name), health.Rises(name+"rolled", 1))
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
	// The Canary's timestamps say nothing of work that it did not start, and a pod that the primary
	// gains leaves none.
	case p.pending && (p.Edited.IsZero() || p.primary.blocks()):
		return time.Time{}
	case p.pending:
		at = p.Edited
	case p.phase.idle():
		if at = health.Latest(awaited.rolledAt, awaited.unavailableSince()); at.IsZero() {
			return at
		}
	case at.IsZero():
		return at
	case p.phase == phaseProgressing && !p.primary.blocks():
		awaited = p.target.workload
	}
	if awaited == nil || awaited.pastDeadline {
		return at
	}
	if !awaited.belowMinimum {
		at = health.Latest(at, awaited.availabilityAt)
	}
	return health.Latest(at, awaited.rolledAt)
}
