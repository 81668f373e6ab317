package flagger

import (
	"fmt"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

func (p *pass) raiseSuspended() {
	message := "spec.suspend is set, so new revisions are not released"
	resume := "Resume it: `" + p.kubectl("patch", "canary/"+p.object.Metadata.Name, "--type=merge", "-p", `{"spec":{"suspend":false}}`) + "`."
	switch {
	case p.phase == phaseFailed && !p.reverted:
		message += "; the last release failed"
	case p.phase.running():
		frozen := "in " + string(p.phase)
		if p.weight() > 0 {
			frozen += fmt.Sprintf(" with %d%% of traffic on the canary", p.weight())
		}
		message = "spec.suspend is set, and has frozen the run " + frozen
		p.raise(health.Finding{
			Reason: suspendedMidRun, Window: p.Windows.Stall, Fix: resume,
			Message: "the run is frozen " + frozen + "; nothing checks " + p.target.name + " or can roll it back",
		}, p.blame(&p.target))
	}
	p.Raise(health.Finding{
		Reason: suspended, Window: p.Windows.Hold, Message: message,
		Fix:   resume + " If the pause is meant to last, annotate the Canary with `headway/window-hold: inf`.",
		Marks: []health.Mark{{Name: "suspended in " + string(p.phase)}},
	})
}

func (p *pass) raiseGate(reason *health.Reason, hookType, what string) {
	hooks, since := p.plan.hooks(hookType), p.status.phaseSince()
	if len(hooks) > 0 {
		what += " from the " + hookType + " webhook " + prose.List(hooks)
	}
	p.raise(health.Finding{
		Reason: reason, Window: p.Windows.Hold, Since: since, Message: what,
		// Reaching a gate is progress, so a long wait at the one before it is not held against it.
		Marks: []health.Mark{{Name: string(p.phase), At: since}}, ProgressAt: since,
	}, blameHooks(hookType, hooks)...)
}

func (p *pass) raiseTrafficGate() {
	hooks := p.plan.trafficGates()
	culprits := blameHooks(hookConfirmTraffic, hooks)
	for i := range culprits {
		culprits[i] = culprits[i].Presumed()
	}
	p.raise(health.Finding{
		Reason: trafficGate, Window: p.Windows.Hold, Since: p.progress.at,
		Marks: []health.Mark{{Name: p.Step.Name, At: p.progress.at}},
		Message: fmt.Sprintf("stopped %s, and probably held by the %s webhook %s; a stopped Flagger looks the same",
			p.position(), hookConfirmTraffic, prose.List(hooks)),
	}, culprits...)
}
