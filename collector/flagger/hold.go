package flagger

import (
	"fmt"
	"strconv"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

func (s *scene) raiseSuspended() {
	message := "spec.suspend is set, so new revisions are not released"
	switch {
	case s.phase == phaseFailed:
		message += "; the last release failed"
	case s.phase.running():
		frozen := "in " + string(s.phase)
		if s.weight() > 0 {
			frozen += fmt.Sprintf(" with %d%% of traffic on the canary", s.weight())
		}
		message = "spec.suspend is set, and has frozen the run " + frozen
		s.Raise(health.Finding{
			Reason: suspendedMidRun, Window: s.windows.Stall, Culprits: health.Blame(s.target.name),
			Message: "the run is frozen " + frozen + "; nothing checks " + s.target.name + " or can roll it back",
		})
	}
	s.Raise(health.Finding{
		Reason: suspended, Window: s.windows.Hold, Message: message,
		Marks: []health.Mark{{Name: "suspended in " + string(s.phase)}},
	})
}

func (s *scene) raiseGate(reason *health.Reason, hookType, what string) {
	hooks, since := s.plan.hooks(hookType), s.status.phaseSince()
	if len(hooks) > 0 {
		what += " from the " + hookType + " webhook " + prose.List(hooks)
	}
	s.Raise(health.Finding{
		Reason: reason, Window: s.windows.Hold, Since: since, Culprits: health.Blame(hooks...), Message: what,
		// Reaching a gate is progress, so a long wait at the one before it is not held against it.
		Marks: []health.Mark{{Name: string(s.phase) + " since " + strconv.FormatInt(since.Unix(), 10), At: since}},
	})
}

func (j *judge) raiseTrafficGate(s *scene) {
	hooks := s.plan.trafficGates()
	finding := health.Finding{
		Reason: trafficGate, Window: s.windows.Hold, Culprits: health.Blame(hooks...),
		Message: fmt.Sprintf("standing %s, and probably held by the %s webhook %s; a stopped Flagger looks the same",
			s.position(), hookConfirmTraffic, prose.List(hooks)),
	}
	if j.progress.dated {
		finding.Since = j.progress.at
	}
	finding.Marks = []health.Mark{{Name: "gate at step " + strconv.Itoa(j.progress.steps), At: finding.Since}}
	s.Raise(finding)
}
