package flagger

import (
	"fmt"
	"slices"
	"time"

	"github.com/headway/headway/collector/internal/autoscaler"
	"github.com/headway/headway/collector/internal/workload"
	"github.com/headway/headway/internal/health"
)

// judgePrimary looks for a hurt primary in any phase: Flagger does not, so Succeeded proves nothing.
func (p *pass) judgePrimary() {
	if p.phase.starting() {
		return
	}
	name, w := p.primary.name, p.primary.workload
	switch pinned := p.pinnedPrimaryScaler(); {
	case pinned != nil:
		p.raiseFault(primaryAtZero, pinned.Name, time.Time{}, fmt.Sprintf(
			"%s is paused and pins %s at 0 pods; remove its autoscaling.keda.sh/paused-replicas annotation", pinned, name))
	case p.primary.missing:
		p.raiseFault(primaryDown, name, time.Time{}, p.kind.Kind+" "+p.primary.describe())
	case w == nil:
	case w.Wanted == 0:
		if !p.primaryMayRest() {
			p.raiseFault(primaryAtZero, name, time.Time{}, name+" is scaled to 0 pods, and nothing will scale it up")
		}
	case w.Available == 0:
		p.raiseFault(primaryDown, name, unavailableSince(w), p.primary.describe())
	case w.PastDeadline:
		p.raiseFault(primaryUnready, name, w.RolledAt, p.primary.describe()+", and is past its progress deadline")
	default:
		p.judgeUnreadyPrimary(w)
	}
}

func (p *pass) raiseFault(reason *health.Reason, culprit string, since time.Time, message string) {
	p.Raise(health.Finding{Reason: reason, Window: p.windows.Grace, Since: since, Culprits: health.Blame(culprit), Message: message})
}

// judgeUnreadyPrimary is for a primary that has some pods. Any scale-up or update looks like that
// for a while, so it gets the stall window, unless Flagger has already given up on it.
func (p *pass) judgeUnreadyPrimary(w *workload.Workload) {
	failed := p.phase == phaseFailed && p.primary.blocks() && (w.Rolling || w.BelowMinimum)
	if !failed && (!p.phase.settled() || !w.BelowMinimum || !under(w.Available, hurtPercent, w.Wanted)) {
		return
	}
	finding := health.Finding{
		Reason: primaryUnready, Window: max(p.plan.stall, p.windows.Grace), Quiet: p.windows.Grace,
		Since: unavailableSince(w), Culprits: health.Blame(p.primary.name), Message: p.primary.describe(),
		Counters: []health.Counter{health.High("available", w.Available)},
	}
	if w.Rolling {
		finding.Since = health.Latest(finding.Since, w.RolledAt)
		finding.Counters = p.primary.counters("")
	}
	if failedAt := p.status.phaseSince(); failed && p.sizes.unreadyAtFailure && (failedAt.IsZero() || !finding.Since.After(failedAt)) {
		finding.Window, finding.Quiet = p.windows.Grace, 0
	}
	p.Raise(finding)
}

func unavailableSince(w *workload.Workload) time.Time {
	if w.BelowMinimum {
		return w.AvailabilityAt
	}
	return time.Time{}
}

func (p *pass) primaryRolling() bool { return p.primary.workload != nil && p.primary.workload.Rolling }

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
	if p.kind == workload.DaemonSets || p.primary.workload.Downscaled {
		return true
	}
	if p.ref != nil && p.ref.Kind == autoscaler.KindScaledObject && !p.refReadable {
		return true
	}
	return slices.ContainsFunc(p.primary.scalers, func(scaler *autoscaler.Scaler) bool {
		return scaler.MayRestAtZero() || scaler.Downscaled()
	})
}

// neverPromoted reports a failure during initialization, after which no good primary exists.
func (p *pass) neverPromoted() bool {
	return p.phase == phaseFailed && p.status.LastPromotedSpec == "" && p.status.LastAppliedSpec != "" &&
		(p.primary.workload == nil || p.primary.blocks())
}

// raiseFailed tells a failed release, which production survives, from a failure that took the primary with it.
func (p *pass) raiseFailed() {
	finding := health.Finding{Reason: promotionFailed, Since: p.status.phaseSince(), Culprits: health.Blame(p.primary.name)}
	switch {
	case p.weight() > 0:
		finding.Message = fmt.Sprintf("promotion failed, and %d%% of traffic is left on the canary", p.weight())
	case p.neverPromoted():
		finding.Message = "initialization failed, so there has never been a good primary"
	default:
		finding.Reason, finding.Culprits, finding.Message = releaseFailed, health.Blame(p.target.name), p.describeFailure()
	}
	if p.primary.blocks() && (finding.Reason == promotionFailed || p.primaryRolling()) {
		finding.Message += "; " + p.primary.describe()
	}
	p.Raise(finding)
}

// describeFailure has no cause to give: Flagger zeroes the failed checks as it rolls back.
func (p *pass) describeFailure() string {
	message := "the release of " + p.target.name + " failed, and all traffic is on " + p.primary.name
	switch applied := p.status.LastAppliedSpec; {
	case applied == "":
	case applied == p.status.LastPromotedSpec:
		message += "; the pod template matches the promoted one, so it was reverted or only configuration had changed"
	case applied != p.failedSpec:
		message += "; Flagger has recorded a newer revision without starting a run, so change the pod template again"
	}
	return message
}
