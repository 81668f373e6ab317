package rollouts

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/headway/headway/collector/internal/autoscaler"
	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/internal/health"
)

// raiseLoop counts the revisions, restarts and retries since the Rollout last finished or waited for a person.
func (p *pass) raiseLoop(held bool) {
	lap := health.Lap{Attempt: fmt.Sprint(" restarted at ", p.Spec.RestartAt.Unix()), Position: p.stepIndex()}
	// An abort has its own alert.
	if loop, looping := p.stand.Loop(p.in, held, lap, p.in.Windows.Stall); looping && !p.Status.Abort {
		loop.Fix = "Stop whatever keeps changing spec.template or spec.restartAt of " + p.Metadata.Name + "; its metadata.managedFields names the writer."
		p.Raise(findings.Blame(loop, p.blame(p.current)...))
	}
}

// raiseUntested is about the controller going through every step of an update that has no pods.
func (p *pass) raiseUntested() {
	finding, culprits := health.Finding{Reason: findings.Untested}, p.blame(p.current)
	i := slices.IndexFunc(p.scalers, (*autoscaler.Scaler).MayRestAtZero)
	switch {
	case !p.analyses():
		return
	case !p.hasStatus() && i >= 0:
		finding.Window = p.in.Windows.Grace
		finding.Message = fmt.Sprintf("%s can scale it to 0 during an update, whose analysis then passes on no pods", p.scalers[i])
	// The first revision goes through no steps.
	case p.desired() == 0 && p.updating() && p.stableHash() != "" && !p.Status.Abort:
		finding.Message = "the update goes on while it is scaled to 0 pods, so nothing tests the new revision"
		finding.Fix = "Give it a pod for the analysis: `" + p.kubectl("scale", "rollout/"+p.Metadata.Name, "--replicas=1") + "`."
	default:
		return
	}
	if i >= 0 {
		finding.Fix, culprits = p.scalers[i].KeepAwakeFix(), append(culprits, p.scalers[i].Culprit())
	}
	p.Raise(findings.Blame(finding, culprits...))
}

// analyses reports whether the strategy has a metric decide on a revision.
func (r *rollout) analyses() bool {
	if blueGreen := r.Spec.Strategy.BlueGreen; blueGreen != nil {
		return cmp.Or(blueGreen.PreAnalysis, blueGreen.PostAnalysis) != nil
	}
	canary := r.Spec.Strategy.Canary
	return canary != nil && (canary.Analysis != nil || slices.ContainsFunc(canary.Steps, func(s step) bool { return s.Analysis != nil }))
}
