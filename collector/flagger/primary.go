package flagger

import (
	"fmt"

	"github.com/headway/headway/collector/internal/autoscaler"
	"github.com/headway/headway/internal/health"
)

func (p *pass) followPrimary() {
	w := p.primary.workload
	if w == nil || p.phase.starting() {
		return
	}
	w.Scalers, w.ServedBefore = p.primary.scalers, true
	p.serving = w.Serving(p.Input)
}

// judgePrimary looks for an impaired primary in any phase: Flagger does not, so Succeeded proves nothing.
func (p *pass) judgePrimary() {
	if p.phase.starting() {
		return
	}
	name, w := p.primary.name, p.primary.workload
	finding := health.Finding{Reason: primaryDown, Window: p.Windows.Grace}
	switch pinned := p.pinnedPrimaryScaler(); {
	case pinned != nil:
		finding.Reason, finding.Fix = primaryAtZero, "Lift the pause: `"+pinned.UnpauseCommand()+"`."
		finding.Message = fmt.Sprintf("%s is paused and pins %s at 0 pods; remove its autoscaling.keda.sh/paused-replicas annotation", pinned, name)
		p.raise(finding, pinned.Culprit())
		return
	case p.primary.missing:
		finding.Message = p.kind.Kind + " " + p.primary.describe()
	// A wake is a change, and timed as one, unless a hold hides changes.
	case w == nil, p.serving == health.Resting && p.primaryMayRest(), p.serving == health.Waking && !p.held():
		return
	case p.serving == health.Resting:
		finding.Reason, finding.Message = primaryAtZero, name+" is scaled to 0 pods, and nothing will scale it up"
		finding.Fix = "Scale it up: `" + p.kubectl("scale", p.resource(&p.primary), fmt.Sprint("--replicas=", max(p.primary.size(), 1))) +
			"`. If zero is planned, annotate the Canary with `headway/ignore: CanaryPrimaryAtZero`."
	case w.Available == 0:
		finding.Since, finding.Message = w.unavailableSince(), p.primary.describe()
		if p.serving == health.Waking {
			finding.Window = max(p.plan.stall, finding.Window)
		}
	case w.pastDeadline:
		finding.Reason, finding.Since, finding.Message = primaryUnready, w.rolledAt, p.primary.describe()+", and is past its progress deadline"
	default:
		p.judgeUnreadyPrimary(w)
		return
	}
	p.raise(finding, p.blame(&p.primary))
}

// judgeUnreadyPrimary is for a primary that has some pods. Any scale-up or update looks like that
// for a while, so it gets the stall window, unless Flagger has already given up on it.
func (p *pass) judgeUnreadyPrimary(w *workload) {
	failed := p.phase == phaseFailed && !p.reverted && p.primary.blocks() && (w.Updating || w.belowMinimum)
	if !failed && (!p.settled() || !w.belowMinimum || !under(w.Available, impairedPercent, w.Wanted)) {
		return
	}
	finding := health.Finding{
		Reason: primaryUnready, Window: max(p.plan.stall, p.Windows.Grace), Quiet: p.Windows.Grace,
		Since: w.unavailableSince(), Message: p.primary.describe(),
		Counters: p.primary.counters("", false),
	}
	if w.Updating {
		finding.Since = health.Latest(finding.Since, w.rolledAt)
	}
	if failedAt := p.status.phaseSince(); failed && p.Sizes.UnreadyAtFailure && (failedAt.IsZero() || !finding.Since.After(failedAt)) {
		finding.Window, finding.Quiet = p.Windows.Grace, 0
	}
	p.raise(finding, p.blame(&p.primary))
}

func (p *pass) primaryRolling() bool { return p.primary.workload != nil && p.primary.workload.Updating }

// pinnedPrimaryScaler finds a copy that inherited the pause which Flagger puts on the canary's scaler.
func (p *pass) pinnedPrimaryScaler() *autoscaler.Scaler {
	for _, scaler := range p.primary.scalers {
		if scaler.PinnedAtZero() && !scaler.Downscaled() {
			return scaler
		}
	}
	return nil
}

func (p *pass) primaryMayRest() bool {
	if p.kind == daemonSets || p.primary.workload.downscaled {
		return true
	}
	if p.ref != nil && p.ref.Kind == autoscaler.KindScaledObject && !p.refReadable {
		return true
	}
	return autoscaler.MayRest(p.primary.scalers)
}

// neverPromoted reports a failure during initialization, after which no good primary exists.
func (p *pass) neverPromoted() bool {
	return p.phase == phaseFailed && p.status.LastPromotedSpec == "" && p.status.LastAppliedSpec != "" &&
		(p.primary.workload == nil || p.primary.blocks())
}

// targetServes reports the failures after which the canary's pods are production.
func (p *pass) targetServes() bool {
	return (p.phase == phaseFailed && p.weight() > 0) || p.neverPromoted()
}

// raiseFailed tells a failed release, which production survives, from a failure that took the primary with it.
func (p *pass) raiseFailed() {
	finding, culprit := health.Finding{Reason: promotionFailed, Since: p.status.phaseSince()}, &p.primary
	switch {
	case p.weight() > 0:
		finding.Message = fmt.Sprintf("promotion failed, and %d%% of traffic is left on the canary", p.weight())
	case p.neverPromoted():
		finding.Message = "initialization failed, so there has never been a good primary"
	default:
		finding.Reason, finding.Message, culprit = releaseFailed, p.describeFailure(), &p.target
		if p.kind != nil {
			finding.Fix = "Read the cause in the Canary's events or Flagger's log, then deploy a fix or revert. To try the same revision again: " + p.startRunFix() + "."
		}
	}
	if p.primary.blocks() && (finding.Reason == promotionFailed || p.primaryRolling()) {
		finding.Message += "; " + p.primary.describe()
	}
	p.raise(finding, p.blame(culprit))
}

func (p *pass) describeFailure() string {
	message := "the release of " + p.target.name + " failed, and all traffic is on " + p.primary.name
	if p.Release.Trouble != "" {
		message += "; " + p.Release.Trouble
	}
	switch applied := p.status.LastAppliedSpec; {
	case applied == "":
	case applied == p.status.LastPromotedSpec:
		message += "; the pod template matches the promoted one, so the release probably changed a ConfigMap or Secret"
	case applied != p.Release.Spec:
		message += "; Flagger has recorded a newer revision without starting a run, so change the pod template again"
	}
	return message
}
