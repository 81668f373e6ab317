package flagger

import (
	"fmt"
	"time"

	"github.com/headway/headway/collector/internal/autoscaler"
	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

// sizes remembers the primary's size, and its state, at the moments that matter later.
type sizes struct {
	Phase     phase `json:"phase,omitzero"`
	Target    int   `json:"target,omitzero"`
	Primary   int   `json:"primary,omitzero"`
	BeforeRun int   `json:"beforeRun,omitzero"`
	// StartedAt is the canary's size as this run began. It is 0 if that was not seen, or was without autoscalerRef,
	// when the size is Flagger's choice and not the manifest's.
	StartedAt int `json:"startedAt,omitzero"`
	// UnreadyAtFailure is true while the primary has not been ready since the release failed.
	UnreadyAtFailure bool `json:"unreadyAtFailure,omitzero"`

	// The primary's last fall to the canary's size is a cut if it came with the promotion.
	// Two watches deliver the two, in either order.
	FellFrom   int       `json:"fellFrom,omitzero"`
	FellTo     int       `json:"fellTo,omitzero"`
	FellAt     time.Time `json:"fellAt,omitzero"`
	PromotedAt time.Time `json:"promotedAt,omitzero"`
}

func (z *sizes) observe(p *pass) {
	target, primary := p.target.wanted(), p.primary.wanted()
	if z.Phase.analysing() && (p.phase.promoting() || p.phase == phaseSucceeded) {
		z.PromotedAt = p.Now
	}
	inRun := p.phase.running() || z.Phase.running()
	if inRun && p.primary.workload != nil && muchSmaller(primary, z.Primary) && (primary == target || primary == z.Target) {
		z.FellFrom, z.FellTo, z.FellAt = z.Primary, primary, p.Now
	}
	if !p.phase.running() || z.BeforeRun == 0 {
		z.BeforeRun = primary
	}
	switch {
	case !p.phase.running(), p.ref == nil:
		z.StartedAt = 0
	case (z.Phase.settled() || z.Phase == phaseWaiting) && p.phase == phaseProgressing && p.weight() == 0:
		z.StartedAt = target
	}
	z.UnreadyAtFailure = p.phase == phaseFailed && p.primary.blocks() && (z.UnreadyAtFailure || z.Phase != phaseFailed)
	z.Phase, z.Target, z.Primary = p.phase, target, primary
}

// cutShownUntil is zero unless promotion has cut the primary, or is about to say so.
func (z *sizes) cutShownUntil(p *pass) time.Time {
	switch {
	case p.ref != nil || z.FellAt.IsZero():
		return time.Time{}
	case z.FellAt.Sub(z.PromotedAt).Abs() <= p.plan.interval:
		return z.FellAt.Add(p.holdTime(cutShownFor))
	default:
		return z.FellAt.Add(phaseLag)
	}
}

// raiseShrink is about Canaries without autoscalerRef, for which promotion copies the canary's
// replica count onto the primary. https://github.com/fluxcd/flagger/issues/1347
func (p *pass) raiseShrink() {
	// With no autoscaler at all, a lower count is the user's own.
	if p.ref != nil || len(p.primary.scalers)+len(p.target.scalers) == 0 {
		return
	}
	finding := health.Finding{Reason: shrinksPrimary, Window: p.Windows.Grace}
	own, from := p.target.scaler(), p.primary.size()
	switch until, to := p.Sizes.cutShownUntil(p), p.target.wanted(); {
	case p.Now.Before(until):
		p.WakeAt(p.Now, until)
		finding.Window = 0
		finding.Message = fmt.Sprintf("promotion cut %s from %d pods to %d", p.primary.name, p.Sizes.FellFrom, p.Sizes.FellTo)
	case p.phase.analysing() && to > 0 && muchSmaller(to, from):
		finding.Message = fmt.Sprintf("promotion will cut %s from %d pods to %d", p.primary.name, from, to)
	case own == nil:
		return
	case p.primary.workload == nil && p.primary.scaler() != nil && muchSmaller(own.Min, p.primary.scaler().Max):
		finding.Message = fmt.Sprintf("promotion can cut %s from up to %d pods to %d, the minimum of %s",
			p.primary.name, p.primary.scaler().Max, own.Min, own)
	case muchSmaller(own.Min, from):
		finding.Message = fmt.Sprintf("promotion can cut %s from %d pods to %d, the minimum of %s", p.primary.name, from, own.Min, own)
	default:
		return
	}
	culprits := []findings.Culprit{p.blame(&p.primary)}
	if own != nil {
		culprits = append(culprits, own.Culprit())
	}
	finding.Message, finding.Fix = finding.Message+"; set autoscalerRef with primaryScalerReplicas", p.adoptScalerFix()
	p.raise(finding, culprits...)
}

func (p *pass) raiseFullSizeStart() {
	needsFullSize := p.plan.iterates() || (p.plan.strategy == weighted && (p.plan.Mirror || p.plan.firstWeight() >= heavyFirstWeight))
	if needsFullSize {
		return
	}
	finding := health.Finding{Reason: startsAtFullSize, Window: p.Windows.Grace}
	switch source, primaryScaler := p.target.managed, p.primary.scaler(); {
	case source != nil:
		primaryMin, primaryMax := p.expectedBounds()
		if primaryScaler != nil {
			primaryMin = primaryScaler.Min
		}
		switch full := max(primaryMin, largeFleet); {
		case source.Min >= full:
			finding.Fix = refFix(fmt.Sprintf("Set spec.%s: 1 in %s, and keep the primary at %d..%d with primaryScalerReplicas.",
				source.MinField(), source, max(primaryMin, 1), primaryMax), p.ref.Kind, p.ref.Name, primaryMin, primaryMax)
			finding.Message = fmt.Sprintf("each run starts %s at %d pods, beside a primary whose minimum is %d; "+
				"lower the minimum of %s and set primaryScalerReplicas.minReplicas to %d",
				p.target.name, source.Min, primaryMin, source, max(primaryMin, 1))
			p.raise(finding, source.Culprit())
		// Flagger keeps the replicas that a deploy brings, and uses the scaler's minimum only for a canary at 0.
		case p.Sizes.StartedAt >= full:
			finding.Fix = fmt.Sprintf("Remove spec.replicas from the manifest of %s, so that each run starts at %d.", p.target.name, max(source.Min, 1))
			finding.Message = fmt.Sprintf("this run started %s at %d pods, beside a primary whose minimum is %d; remove replicas from its manifest",
				p.target.name, p.Sizes.StartedAt, primaryMin)
			p.raise(finding, p.blame(&p.target))
		}
	case p.ref == nil && primaryScaler != nil:
		// Flagger starts the canary at the primary's size, whatever the canary's own scaler says.
		start := p.primary.size()
		if start < largeFleet {
			return
		}
		finding.Fix = p.adoptScalerFix()
		finding.Message = fmt.Sprintf("each run starts %s at the primary's %d pods; set autoscalerRef with primaryScalerReplicas", p.target.name, start)
		p.raise(finding, p.blame(&p.target))
	}
}

func (p *pass) raiseNotAtRest() {
	if !p.phase.idle() || p.object.suspended() || p.targetServes() {
		return
	}
	// A deploy can bring replicas with it, up to a tick before Flagger starts the run.
	finding := health.Finding{Reason: notAtRest, Quiet: p.intervals(noticeIntervals), Window: max(p.holdTime(restHold), p.intervals(missedIntervals))}
	scaler, pods := p.target.scaler(), p.target.wanted()
	switch {
	case pods > 0:
		culprits := []findings.Culprit{p.blame(&p.target)}
		finding.Message = fmt.Sprintf("%s is at %s between runs, and should be at 0", p.target.name, prose.Count(pods, "pod"))
		switch {
		case p.kind == daemonSets:
			finding.Fix = fmt.Sprintf(`Keep deploys from removing the node selector flagger.app/scale-to-zero: "true" from %s, and put it back.`, p.target.name)
		case scaler != nil && scaler.Kind == autoscaler.KindScaledObject && !scaler.PinnedAtZero():
			culprits, finding.Fix = append(culprits, scaler.Culprit()), p.pauseFix(scaler)
			finding.Message += "; " + scaler.String() + " is not paused at 0"
		default:
			finding.Fix = "Remove spec.replicas from the manifest, then: `" + p.kubectl("scale", p.resource(&p.target), "--replicas=0") + "`."
		}
		p.raise(finding, culprits...)
	case p.sourceUnpaused():
		finding.Message = fmt.Sprintf("%s is not paused between runs, so KEDA can start up to %d pods of %s", scaler, scaler.Max, p.target.name)
		finding.Fix = p.pauseFix(scaler)
		p.raise(finding, scaler.Culprit())
	}
}

func (p *pass) pauseFix(scaler *autoscaler.Scaler) string {
	if scaler != p.target.managed {
		return p.adoptScalerFix()
	}
	return "Keep your GitOps tool from removing Flagger's pause, and put it back: `" + scaler.PauseAtZeroCommand() + "`."
}

func (p *pass) sourceUnpaused() bool {
	source := p.target.managed
	return source != nil && source.Kind == autoscaler.KindScaledObject && !source.Paused
}

// raiseCliff warns of traffic that is about to move, all at once, onto too few pods.
func (p *pass) raiseCliff() {
	if !p.plan.routed || p.plan.strategy == skipped || p.Now.Before(p.Sizes.cutShownUntil(p)) {
		return
	}
	finding := health.Finding{Reason: capacityCliff, Window: p.Windows.Grace, Quiet: p.holdTime(cliffQuiet)}
	switch target, primary, before := p.target.wanted(), p.primary.wanted(), p.Sizes.BeforeRun; {
	case target == 0 || primary == 0:
	// stepWeightPromotion only helps once the analysis has passed: a rollback or a new revision returns all traffic at once.
	case (p.phase.analysing() || (p.phase == phasePromoting && p.plan.StepWeightPromotion <= 0)) &&
		under(primary, cliffPercent, before) && !under(primary+target, sameLoadPercent, before):
		outcome := "and will get all traffic back at once; set stepWeightPromotion"
		finding.Fix = fmt.Sprintf("Raise the primary's minimum to %d (primaryScalerReplicas.minReplicas), or lower analysis.maxWeight to %d.",
			divideUp(before*cliffPercent, 100), fullWeight-cliffPercent)
		if p.plan.StepWeightPromotion > 0 {
			outcome = "and a rollback or a new revision would give it all traffic back at once"
		} else {
			finding.Fix += fmt.Sprintf(" For a release that passes, analysis.stepWeightPromotion: %d returns the traffic in steps.", gentleStepWeight)
		}
		finding.Message = fmt.Sprintf("%s has shrunk from %d pods to %d during the run, %s", p.primary.name, before, primary, outcome)
		p.raise(finding, p.blame(&p.primary))
	case p.phase.analysing() && primary >= largeFleet && under(target, cliffPercent, primary) && p.switchesToCanary():
		finding.Message = fmt.Sprintf("%s has %s to take traffic that %s serves with %d; raise the canary's replicas",
			p.target.name, prose.Count(target, "pod"), p.primary.name, primary)
		finding.Fix = fmt.Sprintf("Give %s %d pods, in its autoscaler's bounds if it has one.", p.target.name, primary)
		p.raise(finding, p.blame(&p.target))
	}
}

// switchesToCanary reports a strategy that sends the canary load which it has not been sized by.
func (p *pass) switchesToCanary() bool {
	if p.plan.strategy == abTest {
		// Most matches are narrow. Only a saturated scaler shows that this one is not.
		return p.target.scaler() != nil && p.target.scaler().Saturated()
	}
	return p.plan.strategy == blueGreen && !p.plan.Mirror
}
