package flagger

import (
	"fmt"
	"time"

	"github.com/headway/headway/collector/internal/workload"
	"github.com/headway/headway/internal/prose"
)

// release remembers what Flagger last worked on, which its status overwrites or never holds.
type release struct {
	// template is the target's when Flagger last took it in or, until that is seen, at first sight.
	template workload.Template
	takenIn  bool
	// templateSpec is the lastAppliedSpec that goes with template.
	templateSpec string
	// spec is the last run's lastAppliedSpec or, until a run is seen, the one at first sight.
	spec          string
	ran, reverted bool
	// promotedConfigs is the digest of the ConfigMaps and Secrets that the primary runs with, if that was seen.
	promotedConfigs *uint32
	// trouble is what was last seen to be wrong with the run. Flagger zeroes the failed checks as it rolls back.
	trouble string
}

func (p *pass) followRelease() {
	r := &p.release
	if r.spec == "" || p.phase.running() {
		r.spec, r.ran = p.status.LastAppliedSpec, p.phase.running()
	}
	switch {
	case p.phase.settled():
		r.spec, r.ran, r.trouble, r.promotedConfigs = "", false, "", new(p.status.ConfigsDigest)
	case !p.phase.running():
	case whole(p.status.FailedChecks) >= p.plan.threshold:
		r.trouble = "it had " + prose.Count(whole(p.status.FailedChecks), "failed check")
	case p.target.blocks() && p.target.wanted() > 0:
		r.trouble = "it had " + p.target.workload.Pods()
	case p.target.wanted() > 0:
		r.trouble = ""
	}
	p.reverted = p.wasReverted()
	// Flagger records the next revision under Failed, just before it starts the run.
	if since := p.memory.Since("recorded", r.reverted && !p.reverted && p.phase == phaseFailed); !since.IsZero() {
		missed := since.Add(p.intervals(missedIntervals))
		p.WakeAt(p.now, missed)
		p.reverted, p.pending = p.now.Before(missed), p.now.Before(missed)
	}
	r.reverted = p.reverted
	p.followTemplate()
	p.pending = p.pending || (p.settled() && p.targetChanged())
	w := p.target.workload
	// The target has no timestamp for a fix that follows the rollback at once, nor if it is a DaemonSet.
	p.Edited = p.memory.Since("fixed", w != nil && p.phase == phaseFailed && !p.reverted && w.Template != r.template)
	if w != nil && p.phase.idle() && rolledAfter(w, p.status.phaseSince(), phaseLag) {
		p.Edited = w.RolledAt
	}
}

func (p *pass) followTemplate() {
	r, applied := &p.release, p.status.LastAppliedSpec
	switch w := p.target.workload; {
	case w == nil:
	case r.template == "", p.phase.analysing():
		r.template, r.takenIn, r.templateSpec = w.Template, p.phase.analysing(), applied
	// A revert, or a whole run while the cluster was out of sight.
	case p.settled() && !p.pending && r.templateSpec != "" && applied != r.templateSpec:
		r.template, r.takenIn, r.templateSpec = w.Template, p.reverted, applied
	case r.templateSpec == "":
		r.templateSpec = applied
	}
}

// wasReverted looks behind Failed, which Flagger keeps until another run starts. Equal hashes are not
// proof, because a failed release of configuration alone leaves them equal too.
func (p *pass) wasReverted() bool {
	r, promoted := &p.release, p.status.LastPromotedSpec
	switch target, primary := p.target.workload, p.primary.workload; {
	case p.phase != phaseFailed || p.weight() > 0 || promoted == "" || p.status.LastAppliedSpec != promoted:
		return false
	case r.promotedConfigs != nil && *r.promotedConfigs != p.status.ConfigsDigest:
		return false
	case r.ran || r.spec != promoted:
		return r.spec != promoted
	case r.reverted:
		return true
	default:
		// The target has had a new ReplicaSet since the primary last did, so it was a template that failed.
		return target != nil && primary != nil && rolledAfter(target, primary.RolledAt, p.intervals(noticeIntervals))
	}
}

// targetChanged reports a pod template that the primary has not been given. That the two differ is not
// proof, because an admission webhook or a person can change the primary's.
func (p *pass) targetChanged() bool {
	r, target, primary, ended := &p.release, p.target.workload, p.primary.workload, p.status.phaseSince()
	switch {
	case target == nil || primary == nil || target.Template == "" || primary.Template == "" || target.Template == primary.Template:
		return false
	case r.takenIn || target.Template != r.template:
		return target.Template != r.template
	case rolledAfter(target, ended, phaseLag):
		return true
	default:
		// Going back to an earlier template leaves no timestamp. With skipAnalysis, the primary always rolls after the run.
		editedByHand := rolledAfter(primary, ended, phaseLag) && p.plan.strategy != skipped
		return !editedByHand && !target.Template.ImagesIn(primary.Template)
	}
}

func rolledAfter(w *workload.Workload, at time.Time, margin time.Duration) bool {
	return !at.IsZero() && w.RolledAt.Sub(at) > margin
}

// reportRollout counts a run in Flagger's ticks, which are all one interval long.
func (p *pass) reportRollout() {
	p.Rollout.ID = fmt.Sprint(p.status.LastPromotedSpec, "-", max(p.status.phaseSince().Unix(), 0))
	p.Rollout.Revision = p.status.LastAppliedSpec
	if p.deleting() || (!p.phase.running() && p.phase != phaseWaiting) {
		return
	}
	total := p.plan.ticks()
	done := min(p.ticksDone(), total-1)
	p.Rollout.Done, p.Rollout.Total, p.Rollout.Planned = done, total, p.plan.length(total-done)
	p.Rollout.Began = p.status.promoted().LastTransitionTime.Time
}

func (p *pass) ticksDone() int {
	steps, routedWeight := p.plan.analysisSteps()
	switch {
	case p.phase == phaseWaiting:
		return 0
	case p.phase == phaseFinalising:
		return p.plan.ticks() - 1
	case p.phase == phasePromoting && p.weight() > 0:
		return steps + 1 + divideUp(max(routedWeight-p.weight(), 0), whole(p.plan.StepWeightPromotion))
	case p.phase == phasePromoting:
		return steps + 1
	case p.phase == phaseWaitingPromotion:
		return steps
	default:
		return min(max(whole(p.status.Iterations), p.plan.stepsTo(p.weight())), steps)
	}
}
