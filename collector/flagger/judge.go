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

// judge remembers what one look at a Canary cannot show.
type judge struct {
	progress progress
	run      run
	sizes    sizes
	// failedSpec is the revision that was applied when Failed was first seen.
	failedSpec string
	// mostAvailable is the primary's best since it fell below its minimum availability.
	mostAvailable int
}

// Judge implements system.Judge.
func (j *judge) Judge(in system.Input) system.Assessment {
	s := look(in)
	s.Settle = s.intervals(2)
	if excess := cmp.Or(autoscaler.PastLimit(s.target.scalers), autoscaler.PastLimit(s.primary.scalers)); excess != "" {
		s.Raise(health.Finding{Reason: health.Unreadable, Window: s.windows.Grace, Message: excess})
		return s.Assessment
	}
	j.remember(s)
	s.exportFacts()
	s.draw()

	switch {
	case s.deleting():
		s.raiseDeleting()
	case !s.phase.known():
		s.Raise(health.Finding{
			Reason: unknownPhase, Window: s.windows.Grace,
			Message: findings.UnknownWord("the phase is", string(s.phase)),
		})
	default:
		j.judgePrimary(s)
		j.judgePhase(s)
		j.judgeHazards(s)
	}
	return s.Assessment
}

func (j *judge) remember(s *scene) {
	j.progress.observe(s)
	j.run.observe(s, &j.progress)
	j.sizes.observe(s)
	if w := s.primary.workload; w != nil && w.BelowMinimum {
		j.mostAvailable = max(j.mostAvailable, w.Available)
	} else {
		j.mostAvailable = 0
	}
	if s.phase != phaseFailed {
		j.failedSpec = ""
	} else if j.failedSpec == "" {
		j.failedSpec = s.status.LastAppliedSpec
	}
}

func (j *judge) judgePhase(s *scene) {
	if s.object.suspended() {
		s.raiseSuspended()
		return
	}
	if !s.phase.starting() {
		s.raiseMissingReference()
	}
	switch {
	case s.phase == phaseNone:
		s.Raise(health.Finding{
			Reason: notPickedUp, Window: s.plan.stall, Since: s.object.Metadata.CreationTimestamp.Time,
			Message: "Flagger has written no status",
		})
	case s.phase == phaseFailed:
		j.raiseFailed(s)
	case s.phase == phaseWaiting:
		s.raiseGate(rolloutGate, hookConfirmRollout, "a new revision waits for approval to start")
	case s.phase == phaseWaitingPromotion:
		// Flagger writes weight 0 here while traffic is still split.
		s.raiseGate(promotionGate, hookConfirmPromotion, "the analysis is done, and the canary keeps its traffic while promotion waits for approval")
	case j.run.gated:
		j.raiseTrafficGate(s)
	case s.phase.settled():
		if s.primaryRolling() {
			j.raiseChange(s, primaryRolling, "the primary is being updated: "+s.primary.describe(), s.primary.name)
		}
	default:
		j.raiseActivePhase(s)
	}
}

func (j *judge) judgeHazards(s *scene) {
	j.raiseSlowRun(s)
	if s.kind != workload.Deployments {
		return
	}
	j.raiseShrink(s)
	j.raiseCliff(s)
	j.raiseFullSizeStart(s)
	s.raiseNotAtRest()
	s.judgeScalers()
}

func (s *scene) raiseDeleting() {
	message := "deleted, and waiting for a finalizer"
	if s.phase.terminating() {
		message = fmt.Sprintf("deleted, and waiting for Flagger to hand traffic back to %s", s.target.name)
	}
	finding := findings.Deleting(&s.object.Metadata, s.plan.stall, message)
	if s.target.blocks() {
		finding.Culprits, finding.Message = health.Blame(s.target.name), message+"; "+s.target.describe()
	}
	s.Raise(finding)
}

// raiseMissingReference covers what stops every tick of Flagger before it looks for a new revision.
func (s *scene) raiseMissingReference() {
	var names, described []string
	if s.target.missing {
		names, described = append(names, s.target.name), append(described, s.kind.Kind+" "+s.target.name)
	}
	if s.sourceMissing() {
		names, described = append(names, s.ref.Name), append(described, autoscaler.Describe(s.ref.Kind, s.ref.Name))
	}
	if len(names) > 0 {
		s.Raise(health.Finding{
			Reason: referenceMissing, Window: s.windows.Grace, Culprits: health.Blame(names...),
			Message: "Flagger can release nothing without " + prose.List(described) + ", which the Canary names",
		})
	}
}
