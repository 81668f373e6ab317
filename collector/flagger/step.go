package flagger

import (
	"fmt"
	"time"
)

// step is what has been learnt since Flagger's own last advance, as opposed to those of pods. It is zero between runs.
type step struct {
	Name string    `json:"name,omitzero"`
	At   time.Time `json:"at,omitzero"`
	// Gated means that a closed traffic gate was inferred.
	Gated bool `json:"gated,omitzero"`
	// Stuck means that scaling has been shown not to be all that holds the run up.
	Stuck bool `json:"stuck,omitzero"`
}

func (p *pass) followStep() {
	if p.phase.idle() {
		p.Step = step{}
	} else if name := fmt.Sprint(p.stage(), " ", p.weight(), whole(p.status.Iterations)); name != p.Step.Name {
		p.Step = step{Name: name, At: p.Now}
	}
	// Sizes is still that of the last pass.
	if p.Sizes.Target != p.target.wanted() || p.Sizes.Primary != p.primary.wanted() {
		p.Memory.Forget("ready")
	}
	if ready := p.Memory.Since("ready", !p.phase.idle() && !p.blocked()); ready.After(p.Step.At) {
		missed := ready.Add(p.intervals(missedIntervals))
		p.WakeAt(p.Now, missed)
		p.Step.Stuck = p.Step.Stuck || !p.Now.Before(missed)
	}
}

func (p *pass) blocked() bool { return p.target.blocks() || p.primary.blocks() }

// heldByScaling reports a run that may only be waiting for an autoscaler's new pods, which then count as
// progress: Flagger skips each tick on which a pod is unready. https://github.com/fluxcd/flagger/issues/944
// That ends for the step once the new pods are ready and Flagger still lets its ticks pass, or the budget is spent.
// A canary that has not been ready yet is short of pods for another reason.
func (p *pass) heldByScaling() bool { return !p.Step.Stuck && (p.stepped() || !p.target.blocks()) }

// inferGate looks for a closed confirm-traffic-increase gate, which has no phase and writes no
// status: a run that has such a hook and does not move although nothing else holds it up.
func (p *pass) inferGate() {
	g := &p.progress
	possible := p.phase == phaseProgressing && len(p.plan.trafficGates()) > 0 && !p.sourceMissing() && p.whyEndless() == ""
	blockedSince := p.Memory.Since("blocked", possible && p.blocked())
	if !possible {
		p.Step.Gated = false
		return
	}
	// Autoscalers go on working at a closed gate, and each scale-up leaves pods unready for a moment.
	tolerated := blockedSince.Add(min(p.Windows.Grace, p.plan.stall/gateToleranceShare))
	g.gateInView = blockedSince.IsZero() || (blockedSince.After(g.watchedSince) && p.Now.Before(tolerated))
	p.Step.Gated = p.Step.Gated || (g.gateInView && !p.Now.Before(g.deadline()))
	p.WakeAt(p.Now, g.deadline())
	p.WakeAt(p.Now, tolerated)
}

func (p *pass) gated() bool { return p.progress.gateInView && p.Step.Gated }
