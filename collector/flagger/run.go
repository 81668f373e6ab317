package flagger

import (
	"fmt"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

// inferGate looks for a closed confirm-traffic-increase gate, which has no phase and writes no
// status: a run that has such a hook and stands still although nothing else holds it up.
func (p *pass) inferGate() {
	g := &p.progress
	possible := p.phase == phaseProgressing && len(p.plan.trafficGates()) > 0 && !p.sourceMissing() && p.whyEndless() == ""
	blockedSince := p.memory.Since("blocked", possible && (p.target.blocks() || p.primary.blocks()))
	if !possible {
		p.gatedStep = ""
		return
	}
	// Autoscalers go on working at a closed gate, and each scale-up leaves pods unready for a moment.
	tolerated := blockedSince.Add(min(p.windows.Grace, p.plan.stall/gateToleranceShare))
	g.gateInView = blockedSince.IsZero() || (blockedSince.After(g.watchedSince) && p.now.Before(tolerated))
	if g.gateInView && !p.now.Before(g.deadline()) {
		p.gatedStep = p.step()
	}
	p.WakeAt(p.now, g.deadline())
	p.WakeAt(p.now, tolerated)
}

func (p *pass) gated() bool { return p.progress.gateInView && p.gatedStep == p.step() }

// raiseSlowRun warns of a run that keeps moving and never ends. One that has stopped has its own alert.
func (p *pass) raiseSlowRun() {
	run := health.Run{
		Running: p.phase.running(), Budget: p.plan.budget(),
		Held: p.gated() || p.phase == phaseWaitingPromotion || p.object.suspended(),
	}
	// The condition's timestamp includes the time on hold, which cannot be told apart later.
	if p.object.Spec.Suspend == nil && !p.plan.hasGates() {
		run.Began = p.status.promoted().LastTransitionTime.Time
	}
	spent, stalls := p.memory.Budget("run", run), p.progress.deadline()
	if spent.IsZero() || !p.progress.at.After(spent) || !p.now.Before(stalls) {
		return
	}
	p.WakeAt(p.now, stalls)
	p.Raise(health.Finding{
		Reason: slowRun, Culprits: health.Blame(p.target.name),
		Message: fmt.Sprintf("the run still advances but is past its budget of %s; undisturbed it takes %s",
			prose.Duration(run.Budget), prose.Duration(seconds(float64(p.plan.ticks())*p.plan.interval.Seconds()))),
	})
}
