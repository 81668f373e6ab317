package flagger

import (
	"fmt"

	"github.com/headway/headway/collector/internal/autoscaler"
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
	p.raiseChange(reason, message, culprit)
}

func (p *pass) raiseChange(reason *health.Reason, message, culprit string) {
	finding := health.Finding{
		Reason: reason, Window: p.progress.window, Since: p.progress.at, ProgressAt: p.progress.at,
		Culprits: health.Blame(culprit), Message: message,
	}
	// The hold must reach Prometheus before the deadline of the last scrape passes there.
	if p.progress.gateInView && finding.Window < longest {
		finding.Window += min(p.windows.Grace, longest)
	}
	p.Raise(finding)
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
// be in the way, it names the workload that the phase is about.
func (p *pass) obstacle() (culprit, why string) {
	switch {
	case p.target.missing:
		return p.target.name, p.kind.Kind + " " + p.target.describe()
	case p.sourceMissing():
		return p.ref.Name, autoscaler.Describe(p.ref.Kind, p.ref.Name) + " does not exist"
	case p.primary.blocks() && (p.plan.strategy != skipped || p.phase == phaseInitializing):
		return p.primary.name, p.primary.describe()
	case p.target.blocks() && p.phase != phaseInitializing:
		return p.target.name, p.target.describe()
	case p.invalidBounds() != "" && (p.phase != phaseProgressing || p.plan.strategy == skipped):
		return p.ref.Name + primarySuffix, p.invalidBounds()
	case p.phase == phaseProgressing:
		return p.target.name, p.whyEndless()
	case p.phase == phaseFinalising:
		return p.target.name, ""
	default:
		return p.primary.name, ""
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
