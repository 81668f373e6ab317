package flagger

import (
	"cmp"
	"fmt"

	"github.com/headway/headway/collector/internal/autoscaler"
	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/collector/internal/workload"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

// judge remembers what one look at a Canary cannot show. Progress is left to health.Memory.
type judge struct {
	sizes sizes
	// failedSpec is the revision that was applied when Failed was first seen.
	failedSpec string
	// gatedStep is the step at which a closed traffic gate was inferred.
	gatedStep string
}

// Judge implements system.Judge.
func (j *judge) Judge(in system.Input) system.Assessment {
	p := newPass(j, in)
	p.Settle = p.intervals(noticeIntervals)
	if excess := cmp.Or(autoscaler.PastLimit(p.target.scalers), autoscaler.PastLimit(p.primary.scalers)); excess != "" {
		p.Raise(health.Finding{Reason: health.Unreadable, Window: p.windows.Grace, Message: excess})
		return p.Assessment
	}
	p.remember()
	p.exportFacts()
	p.draw()

	switch {
	case p.deleting():
		p.raiseDeleting()
	case !p.phase.known():
		p.Raise(health.Finding{
			Reason: unknownPhase, Window: p.windows.Grace,
			Message: findings.UnknownWord("the phase is", string(p.phase)),
		})
	default:
		p.judgePrimary()
		p.judgePhase()
		p.judgeHazards()
	}
	return p.Assessment
}

func (p *pass) remember() {
	p.followProgress()
	p.inferGate()
	p.sizes.observe(p)
	if p.phase != phaseFailed {
		p.failedSpec = ""
	} else if p.failedSpec == "" {
		p.failedSpec = p.status.LastAppliedSpec
	}
}

func (p *pass) judgePhase() {
	if p.object.suspended() {
		p.raiseSuspended()
		return
	}
	if !p.phase.starting() {
		p.raiseMissingReference()
	}
	switch {
	case p.phase == phaseNone:
		p.Raise(health.Finding{
			Reason: notPickedUp, Window: p.plan.stall, Since: p.object.Metadata.CreationTimestamp.Time,
			Message: "Flagger has written no status",
		})
	case p.phase == phaseFailed:
		p.raiseFailed()
	case p.phase == phaseWaiting:
		p.raiseGate(rolloutGate, hookConfirmRollout, "a new revision waits for approval to start")
	case p.phase == phaseWaitingPromotion:
		// Flagger writes weight 0 here while traffic is still split.
		p.raiseGate(promotionGate, hookConfirmPromotion, "the analysis is done, and the canary keeps its traffic while promotion waits for approval")
	case p.gated():
		p.raiseTrafficGate()
	case p.phase.settled():
		if p.primaryRolling() {
			p.raiseChange(primaryRolling, "the primary is being updated: "+p.primary.describe(), p.primary.name)
		}
	default:
		p.raiseActivePhase()
	}
}

func (p *pass) judgeHazards() {
	p.raiseSlowRun()
	if p.kind != workload.Deployments {
		return
	}
	p.raiseShrink()
	p.raiseCliff()
	p.raiseFullSizeStart()
	p.raiseNotAtRest()
	p.judgeScalers()
}

func (p *pass) raiseDeleting() {
	message := "deleted, and waiting for a finalizer"
	if p.phase.terminating() {
		message = fmt.Sprintf("deleted, and waiting for Flagger to hand traffic back to %s", p.target.name)
	}
	finding := findings.Deleting(&p.object.Metadata, p.plan.stall, message)
	if p.target.blocks() {
		finding.Culprits, finding.Message = health.Blame(p.target.name), message+"; "+p.target.describe()
	}
	p.Raise(finding)
}

// raiseMissingReference covers what stops every tick of Flagger before it looks for a new revision.
func (p *pass) raiseMissingReference() {
	var names, described []string
	if p.target.missing {
		names, described = append(names, p.target.name), append(described, p.kind.Kind+" "+p.target.name)
	}
	if p.sourceMissing() {
		names, described = append(names, p.ref.Name), append(described, autoscaler.Describe(p.ref.Kind, p.ref.Name))
	}
	if len(names) > 0 {
		p.Raise(health.Finding{
			Reason: referenceMissing, Window: p.windows.Grace, Culprits: health.Blame(names...),
			Message: "Flagger can release nothing without " + prose.List(described) + ", which the Canary names",
		})
	}
}
