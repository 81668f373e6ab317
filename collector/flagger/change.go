package flagger

import (
	"fmt"

	"github.com/headway/headway/collector/internal/autoscaler"
	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/internal/health"
)

func (p *pass) raiseActivePhase() {
	reason := analysing
	switch {
	case p.phase == phaseInitializing:
		reason = initializing
	case p.phase.promoting():
		reason = promoting
	}
	message := p.position()
	culprit, obstacle := p.obstacle()
	if obstacle != "" {
		message += "; " + obstacle
	}
	if p.progress.looping {
		message += "; the run " + findings.StartedOver
	}
	p.raiseChange(reason, message, culprit, p.fallenSilent() && obstacle == "")
}

// fallenSilent is true once Flagger has written nothing for half a window. A failed check is no progress, but shows that it runs.
func (p *pass) fallenSilent() bool {
	checks := p.Memory.Follow("failed checks", health.Progress{Counters: []health.Counter{health.Rises("", whole(p.status.FailedChecks))}})
	at := health.After(health.Latest(checks.At, p.status.LastTransitionTime.Time), p.progress.window/2)
	p.WakeAt(p.Now, at)
	// It also writes nothing while it cannot set the routes up, waits at a traffic gate, or waits for a target that Headway cannot see.
	return !p.Now.Before(at) && p.phase != phaseInitializing && !p.progress.gateInView && !p.progress.looping && p.target.workload != nil
}

// idleChange is the work that goes on while Flagger's phase says that there is none, or nil.
func (p *pass) idleChange() *health.Reason {
	switch {
	case p.pending:
		return releasePending
	case p.settled() && p.primaryRolling():
		return primaryRolling
	case p.serving == health.Waking:
		return primaryWaking
	default:
		return nil
	}
}

// pendingTemplate tells one waiting revision from the next.
func (p *pass) pendingTemplate() string {
	if !p.pending || p.target.workload == nil {
		return ""
	}
	return string(p.target.workload.template)
}

func (p *pass) raiseIdleChange() {
	switch reason := p.idleChange(); reason {
	case releasePending:
		message := "the pod template of " + p.target.name + " has not been released, and Flagger has started no run"
		if p.primary.blocks() && p.plan.strategy != skipped {
			p.raiseChange(reason, message+"; it waits for the primary: "+p.primary.describe(), p.blame(&p.primary), false)
		} else {
			p.raiseChange(reason, message, p.blame(&p.target), true)
		}
	case primaryRolling:
		p.raiseChange(reason, "the primary is being updated: "+p.primary.describe(), p.blame(&p.primary), false)
	case primaryWaking:
		p.raiseChange(reason, "the primary is starting from zero: "+p.primary.describe(), p.blame(&p.primary), false)
	}
}

func (p *pass) raiseChange(reason *health.Reason, message string, culprit findings.Culprit, unattended bool) {
	finding := health.Finding{
		Reason: reason, Window: p.progress.window, Since: p.progress.at, ProgressAt: p.progress.at,
		Message: message, Unattended: unattended,
	}
	// The hold must reach Prometheus before the deadline of the last scrape passes there.
	if p.progress.gateInView && finding.Window < longest {
		finding.Window += min(p.Windows.Grace, longest)
	}
	p.raise(finding, culprit)
}

// position says how far the work has come.
func (p *pass) position() string {
	switch {
	case p.phase == phaseInitializing:
		return "setting up " + p.primary.name
	case p.phase == phaseFinalising:
		return "promoted; scaling " + p.target.name + " down"
	case p.phase == phasePromoting && p.weight() > 0:
		return fmt.Sprintf("promoting, with %d%% of traffic still on the canary", p.weight())
	case p.phase == phasePromoting:
		return "promoting to " + p.primary.name
	case p.plan.strategy == skipped:
		return "releasing without analysis"
	}
	checks := fmt.Sprintf("%d of %d failed checks", whole(p.status.FailedChecks), p.plan.threshold)
	if p.plan.iterates() || (p.status.Iterations > 0 && p.weight() == 0) {
		return fmt.Sprintf("at iteration %d of %d, %s", p.iteration(), p.iterationsPlanned(), checks)
	}
	return fmt.Sprintf("at weight %d of %d, %s", p.weight(), p.plan.maxWeight(), checks)
}

// iterationsPlanned allows for the provider "kubernetes" being set by a flag that the object does not show.
func (p *pass) iterationsPlanned() int {
	if p.plan.iterations == 0 {
		return kubernetesIterations
	}
	return p.plan.iterations
}

// iteration hides the -1 of a promotion gate and the extra count of a blue/green switch.
func (p *pass) iteration() int {
	return min(max(whole(p.status.Iterations), 0), p.iterationsPlanned())
}

// obstacle finds what Flagger waits for, in the order in which it checks. Where nothing is seen to
// be in the way, it presumes the workload that the phase is about.
func (p *pass) obstacle() (culprit findings.Culprit, why string) {
	switch {
	case p.target.missing:
		return p.blame(&p.target), p.kind.Kind + " " + p.target.describe()
	case p.sourceMissing():
		return p.blameRef(""), autoscaler.Describe(p.ref.Kind, p.ref.Name) + " does not exist"
	case p.primary.blocks() && (p.plan.strategy != skipped || p.phase == phaseInitializing):
		return p.blame(&p.primary), p.primary.describe()
	case p.target.blocks() && p.phase != phaseInitializing:
		return p.blame(&p.target), p.target.describe()
	case p.invalidBounds() != "" && (p.phase != phaseProgressing || p.plan.strategy == skipped):
		return p.blameRef(primarySuffix), p.invalidBounds()
	case p.phase == phaseProgressing && p.whyEndless() != "":
		return p.blame(&p.target), p.whyEndless()
	case p.phase == phaseProgressing, p.phase == phaseFinalising:
		return p.blame(&p.target).Presumed(), ""
	default:
		return p.blame(&p.primary).Presumed(), ""
	}
}

// whyEndless says why a weighted analysis can never end, or is "".
func (p *pass) whyEndless() string {
	switch {
	case p.plan.strategy != weighted || p.status.Iterations > 0:
		return ""
	case p.plan.maxWeight() > fullWeight && p.weight() >= fullWeight:
		return fmt.Sprintf("a maxWeight of %d can never be reached", p.plan.maxWeight())
	case p.plan.firstWeight() <= 0 && p.weight() == 0:
		return "the analysis has no stepWeight above 0"
	default:
		return ""
	}
}
