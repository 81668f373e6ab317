package flagger

import (
	"fmt"
	"slices"

	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

func (p *pass) looping() bool {
	lap := health.Lap{Attempt: fmt.Sprint(p.status.LastAppliedSpec, p.status.ConfigsDigest), Position: p.weight() + whole(p.status.Iterations)}
	return findings.ReleaseLoops(p.Input, p.phase == phaseProgressing && !p.held(), lap, p.Windows.Stall)
}

// raiseSlowRun warns of a run that keeps moving and never ends. One that has stopped has its own alert.
func (p *pass) raiseSlowRun() {
	run := health.Run{Running: p.phase.running(), Held: p.held(), Budget: p.plan.budget()}
	// The condition's timestamp includes the time on hold, which cannot be told apart later.
	if p.object.Spec.Suspend == nil && !p.plan.hasGates() {
		run.Began = p.status.promoted().LastTransitionTime.Time
	}
	spent, stalls := p.Memory.Budget("run", run), p.progress.deadline()
	finding := health.Finding{Reason: slowRun}
	switch {
	case spent.IsZero() || !p.Now.Before(stalls):
		return
	case p.progress.at.After(spent):
		p.Step.Stuck = true
		finding.Message = "the run still advances but is past its budget of " + prose.Duration(run.Budget)
	case p.progress.looping:
		finding.Message = "the run " + findings.StartedOver
	default:
		return
	}
	finding.Message += "; undisturbed it takes " + prose.Duration(p.plan.length(p.plan.ticks()))
	if p.progress.looping {
		finding.Fix = fmt.Sprintf("Stop whatever keeps changing the pod template of %s, or its ConfigMaps and Secrets.", p.target.name)
	}
	p.WakeAt(p.Now, stalls)
	p.raise(finding, p.blame(&p.target))
}

// raiseUntested is about Flagger taking a canary with no pods as ready, and its silence as success.
func (p *pass) raiseUntested() {
	scaler := p.target.scaler()
	emptySince := p.Memory.Since("no canary", p.phase.running() && p.target.workload != nil && p.target.wanted() == 0)
	finding := health.Finding{Reason: findings.Untested}
	switch {
	case p.plan.strategy == skipped || p.pausedInRun():
		return
	case p.phase == phaseNone && scaler != nil && scaler.MayRestAtZero():
		finding.Window = p.Windows.Grace
		finding.Message = fmt.Sprintf("%s can scale %s to 0 during its analysis, which then passes on no pods", scaler, p.target.name)
	// A canary that is put to rest once its analysis has passed was tested.
	case emptySince.IsZero() || !p.stepped() || p.phase == phaseFinalising || (p.phase == phasePromoting && emptySince.After(p.status.phaseSince())):
		return
	default:
		// Flagger scales the canary down just before it writes Failed.
		finding.Quiet, finding.Message = phaseLag, fmt.Sprintf("the run goes on while %s is scaled to 0 pods, so nothing tests the new revision", p.target.name)
	}
	if scaler != nil && scaler.MayRestAtZero() {
		finding.Fix = scaler.KeepAwakeFix() + " Flagger still rests the canary between runs, but the primary gets the same setting."
		p.raise(finding, p.blame(&p.target), scaler.Culprit())
		return
	}
	finding.Fix = "Keep deploys from setting replicas to 0, and scale the canary up: `" + p.kubectl("scale", p.resource(&p.target), "--replicas=1") + "`."
	p.raise(finding, p.blame(&p.target))
}

// hastenRunHazards makes the settings that do harm during a run, which may be over in minutes, overdue as
// it begins. One that was overdue before keeps its deadline.
func (p *pass) hastenRunHazards() {
	began := p.Memory.Since("running", p.phase.running())
	for _, reason := range []*health.Reason{shrinksPrimary, startsAtFullSize, boundsInvalid} {
		i := slices.IndexFunc(p.Findings, func(f health.Finding) bool { return f.Reason == reason })
		if since := p.Memory.Since(reason.Name, i >= 0); i >= 0 && !began.IsZero() {
			p.Findings[i].Window = min(p.Findings[i].Window, max(began.Sub(since), 0))
		}
	}
}
