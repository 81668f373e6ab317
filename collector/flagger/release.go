package flagger

import (
	"fmt"
	"time"

	"github.com/headway/headway/internal/prose"
)

// release remembers what Flagger last worked on, which its status overwrites or never holds.
type release struct {
	// Template is the target's when Flagger last took it in or, until that is seen, at first sight.
	Template digest `json:"template,omitzero"`
	TakenIn  bool   `json:"takenIn,omitzero"`
	// TemplateSpec is the lastAppliedSpec that goes with template.
	TemplateSpec string `json:"templateSpec,omitzero"`
	// Spec is the last run's lastAppliedSpec or, until a run is seen, the one at first sight.
	Spec     string `json:"spec,omitzero"`
	Ran      bool   `json:"ran,omitzero"`
	Reverted bool   `json:"reverted,omitzero"`
	// PromotedConfigs is the digest of the ConfigMaps and Secrets that the primary runs with, if that was seen.
	PromotedConfigs *uint32 `json:"promotedConfigs,omitzero"`
	// Trouble is what was last seen to be wrong with the run. Flagger zeroes the failed checks as it rolls back.
	Trouble string `json:"trouble,omitzero"`
}

func (p *pass) followRelease() {
	r := &p.Release
	if r.Spec == "" || p.phase.running() {
		r.Spec, r.Ran = p.status.LastAppliedSpec, p.phase.running()
	}
	switch {
	case p.phase.settled():
		r.Spec, r.Ran, r.Trouble, r.PromotedConfigs = "", false, "", new(p.status.ConfigsDigest)
	case !p.phase.running():
	case whole(p.status.FailedChecks) >= p.plan.threshold:
		r.Trouble = "it had " + prose.Count(whole(p.status.FailedChecks), "failed check")
	case p.target.blocks() && p.target.wanted() > 0:
		r.Trouble = "it had " + p.target.workload.pods()
	case p.target.wanted() > 0:
		r.Trouble = ""
	}
	p.reverted = p.wasReverted()
	// Flagger records the next revision under Failed, just before it starts the run.
	if since := p.Memory.Since("recorded", r.Reverted && !p.reverted && p.phase == phaseFailed); !since.IsZero() {
		missed := since.Add(p.intervals(missedIntervals))
		p.WakeAt(p.Now, missed)
		p.reverted, p.pending = p.Now.Before(missed), p.Now.Before(missed)
	}
	r.Reverted = p.reverted
	p.followTemplate()
	p.pending = p.pending || (p.settled() && p.targetChanged())
	w := p.target.workload
	// The target has no timestamp for a fix that follows the rollback at once, nor if it is a DaemonSet.
	p.Edited = p.Memory.Since("fixed", w != nil && p.phase == phaseFailed && !p.reverted && w.template != r.Template)
	if w != nil && p.phase.idle() && rolledAfter(w, p.status.phaseSince(), phaseLag) {
		p.Edited = w.rolledAt
	}
}

func (p *pass) followTemplate() {
	r, applied := &p.Release, p.status.LastAppliedSpec
	switch w := p.target.workload; {
	case w == nil:
	case r.Template == "", p.phase.analysing():
		r.Template, r.TakenIn, r.TemplateSpec = w.template, p.phase.analysing(), applied
	// A revert, or a whole run while the cluster was out of sight.
	case p.settled() && !p.pending && r.TemplateSpec != "" && applied != r.TemplateSpec:
		r.Template, r.TakenIn, r.TemplateSpec = w.template, p.reverted, applied
	case r.TemplateSpec == "":
		r.TemplateSpec = applied
	}
}

// wasReverted looks behind Failed, which Flagger keeps until another run starts. Equal hashes are not
// proof, because a failed release of configuration alone leaves them equal too.
func (p *pass) wasReverted() bool {
	r, promoted := &p.Release, p.status.LastPromotedSpec
	switch target, primary := p.target.workload, p.primary.workload; {
	case p.phase != phaseFailed || p.weight() > 0 || promoted == "" || p.status.LastAppliedSpec != promoted:
		return false
	case r.PromotedConfigs != nil && *r.PromotedConfigs != p.status.ConfigsDigest:
		return false
	case r.Ran || r.Spec != promoted:
		return r.Spec != promoted
	case r.Reverted:
		return true
	default:
		// The target has had a new ReplicaSet since the primary last did, so it was a template that failed.
		return target != nil && primary != nil && rolledAfter(target, primary.rolledAt, p.intervals(noticeIntervals))
	}
}

// targetChanged reports a pod template that the primary has not been given. That the two differ is not
// proof, because an admission webhook or a person can change the primary's.
func (p *pass) targetChanged() bool {
	r, target, primary, ended := &p.Release, p.target.workload, p.primary.workload, p.status.phaseSince()
	switch {
	case target == nil || primary == nil || target.template == "" || primary.template == "" || target.template == primary.template:
		return false
	case r.TakenIn || target.template != r.Template:
		return target.template != r.Template
	case rolledAfter(target, ended, phaseLag):
		return true
	default:
		// Going back to an earlier template leaves no timestamp. With skipAnalysis, the primary always rolls after the run.
		editedByHand := rolledAfter(primary, ended, phaseLag) && p.plan.strategy != skipped
		return !editedByHand && !target.template.imagesIn(primary.template)
	}
}

func rolledAfter(w *workload, at time.Time, margin time.Duration) bool {
	return !at.IsZero() && w.rolledAt.Sub(at) > margin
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
