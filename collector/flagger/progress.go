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
	// since is what the window runs from: at, or any later activity from before the first pass.
	since time.Time
	// watchedSince is the first pass that saw work under way.
	watchedSince time.Time
	window       time.Duration
	// looping means that new revisions keep restarting the run.
	looping bool
	// gateInView means that a traffic gate will be inferred, rather than a stall, if nothing moves.
	gateInView bool
}

func (g *progress) deadline() time.Time {
	if g.since.IsZero() {
		return g.watchedSince.Add(g.window)
	}
	return g.since.Add(g.window)
}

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
		began, p.ActivityAtFirstSight = p.lastStep(), notAfter(p.lastActivity(), p.Now)
	}
	g.at = p.Memory.Follow("progress", health.Progress{
		Revision: p.stage(), Marks: []health.Mark{{Name: "began", At: began}}, Counters: p.counters(),
	}).At
	g.since = health.Latest(g.at, p.ActivityAtFirstSight)
	if g.since.IsZero() && resumed {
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

// step changes with each of Flagger's own advances, as opposed to those of pods.
func (p *pass) step() string {
	return fmt.Sprint(p.stage(), " ", p.weight(), whole(p.status.Iterations))
}

func (p *pass) counters() []health.Counter {
	if p.phase.idle() {
		return p.primary.counters("", false)
	}
	scaling := p.heldByScaling()
	counters := append(p.primary.counters(p.step(), scaling), p.target.counters(p.step(), scaling)...)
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

// heldByScaling reports a run that may only be waiting for an autoscaler's new pods, which then count as
// progress: Flagger skips each tick on which a pod is unready. https://github.com/fluxcd/flagger/issues/944
// That ends for the step once the new pods are ready and Flagger still lets its ticks pass, or the budget is spent.
func (p *pass) heldByScaling() bool {
	blocked := p.target.blocks() || p.primary.blocks()
	steppedAt := p.Memory.Since(p.step(), true)
	if since := p.Memory.Since(fmt.Sprint(p.step(), " ready with ", p.target.wanted(), p.primary.wanted()), !blocked); since.After(steppedAt) {
		missed := since.Add(p.intervals(missedIntervals))
		if p.WakeAt(p.Now, missed); !p.Now.Before(missed) {
			p.StuckStep = p.step()
		}
	}
	// A canary that has not been ready yet is short of pods for another reason.
	return p.StuckStep != p.step() && (p.stepped() || !p.target.blocks())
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

// lastStep is the latest timestamp that is sure to be progress, or zero. A failed check rewrites the
// status too, and a new process that took it for progress would move a deadline that is already set.
func (p *pass) lastStep() time.Time {
	switch {
	case p.phase.idle():
		return time.Time{}
	case p.phase == phaseProgressing && p.status.FailedChecks > 0:
		return p.status.phaseSince()
	default:
		return health.Latest(p.status.LastTransitionTime.Time, p.status.phaseSince())
	}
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

// notAfter takes a timestamp from a clock that runs ahead for now. Zero stays zero.
func notAfter(at, now time.Time) time.Time {
	if at.After(now) {
		return now
	}
	return at
}
