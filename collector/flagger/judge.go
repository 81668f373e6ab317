package flagger

import (
	"cmp"
	"fmt"

	"github.com/headway/headway/collector/internal/autoscaler"
	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

// judge remembers what one look at a Canary cannot show. Progress is left to health.Memory.
type judge struct {
	Sizes   sizes   `json:"sizes,omitzero"`
	Release release `json:"release,omitzero"`
	Step    step    `json:"step,omitzero"`
}

// Judge implements system.Judge.
func (j *judge) Judge(in system.Input) system.Assessment {
	p := newPass(j, in)
	p.Settle = p.intervals(noticeIntervals)
	if excess := cmp.Or(autoscaler.PastLimit(p.target.scalers), autoscaler.PastLimit(p.primary.scalers)); excess != "" {
		p.Raise(health.Finding{Reason: health.Unreadable, Window: p.Windows.Grace, Message: excess})
		return p.Assessment
	}
	p.remember()
	p.exportFacts()
	p.draw()
	p.reportRollout()
	if p.kind != nil {
		p.SpeakFor(p.kind.Kind, p.primary.name)
		p.speakForTarget()
	}

	switch {
	case p.deleting():
		p.raiseDeleting()
	case !p.phase.known():
		p.Raise(health.Finding{
			Reason: unknownPhase, Window: p.Windows.Grace,
			Message: findings.UnknownWord("the phase is", string(p.phase)),
		})
	default:
		p.judgePrimary()
		p.judgePhase()
		p.judgeHazards()
	}
	p.addCommands()
	return p.Assessment
}

func (p *pass) remember() {
	p.followRelease()
	p.followPrimary()
	p.followStep()
	p.followProgress()
	p.inferGate()
	p.Sizes.observe(p)
}

func (p *pass) speakForTarget() {
	// Until there is a good primary, and after a failed promotion, the target's pods are production.
	if p.phase.starting() || p.targetServes() {
		p.SpeakFor(p.kind.Kind, p.target.name)
	} else {
		p.SpeakForStandby(p.kind.Kind, p.target.name)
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
			Message: "Flagger has written no status", Unattended: true,
		})
	case p.phase.idle():
		if !p.settled() {
			p.raiseFailed()
		}
		p.raiseIdleChange()
	case p.phase == phaseWaiting:
		p.raiseGate(rolloutGate, hookConfirmRollout, "a new revision waits for approval to start")
	case p.phase == phaseWaitingPromotion:
		// Flagger writes weight 0 here while traffic is still split.
		p.raiseGate(promotionGate, hookConfirmPromotion, "the analysis is done, and the canary keeps its traffic while promotion waits for approval")
	case p.gated():
		p.raiseTrafficGate()
	default:
		p.raiseActivePhase()
	}
}

func (p *pass) judgeHazards() {
	p.raiseSlowRun()
	p.raiseNotAtRest()
	if p.kind != deployments {
		return
	}
	p.raiseShrink()
	p.raiseCliff()
	p.raiseFullSizeStart()
	p.raiseUntested()
	p.judgeScalers()
	p.hastenRunHazards()
}

func (p *pass) raiseDeleting() {
	message := "deleted, and waiting for a finalizer"
	if p.phase.terminating() {
		message = fmt.Sprintf("deleted, and waiting for Flagger to hand traffic back to %s", p.target.name)
	}
	if p.target.blocks() {
		p.raise(findings.Deleting(&p.object.Metadata, p.plan.stall, message+"; "+p.target.describe()), p.blame(&p.target))
	} else {
		p.Raise(findings.Deleting(&p.object.Metadata, p.plan.stall, message))
	}
}

// raiseMissingReference covers what stops every tick of Flagger before it looks for a new revision.
func (p *pass) raiseMissingReference() {
	var culprits []findings.Culprit
	var described []string
	if p.target.missing {
		culprits = append(culprits, p.blame(&p.target))
	}
	if p.sourceMissing() {
		culprits = append(culprits, p.blameRef(""))
	}
	for _, culprit := range culprits {
		described = append(described, culprit.Detail)
	}
	if len(culprits) > 0 {
		p.raise(health.Finding{
			Reason: referenceMissing, Window: p.Windows.Grace,
			Message: "Flagger can release nothing without " + prose.List(described) + ", which the Canary names",
		}, culprits...)
	}
}
