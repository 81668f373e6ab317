package rollouts

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/headway/headway/collector/internal/autoscaler"
	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

// unknownDelay stands in where neither the spec nor the ReplicaSet gives a scale-down delay. It is far
// above the controller's 30s, because a recording can lack both.
const unknownDelay = time.Hour

// raiseLoop counts the revisions, restarts and retries since the Rollout last finished or waited for a person.
func (p *pass) raiseLoop(held bool) {
	lap := health.Lap{Attempt: fmt.Sprint(" restarted at ", p.Spec.RestartAt.Unix()), Position: p.stepIndex()}
	// An abort has its own alert.
	if loop, looping := p.stand.Loop(p.in, held, lap, p.in.Windows.Stall); looping && !p.Status.Abort {
		loop.Fix = "Stop whatever keeps changing spec.template or spec.restartAt of " + p.Metadata.Name + "; its metadata.managedFields names the writer."
		p.Raise(findings.Blame(loop, p.blame(p.current)...))
	}
}

// raiseLeftRunning is about old pods that the controller does not wait for, so that the Rollout reads
// Healthy beside them. https://github.com/argoproj/argo-rollouts/issues/3836
func (p *pass) raiseLeftRunning() {
	old, pods := p.oldWithPods(), p.Status.Replicas-p.Status.UpdatedReplicas
	if p.current.seen {
		pods = 0
		for _, r := range old {
			pods += r.pods
		}
	}
	since := p.in.Memory.Since("old pods", pods > 0 && !p.updating() && (p.keepsOldPods() || p.phase() == healthy))
	if since.IsZero() {
		return
	}
	due := p.scaleDownDue(since)
	if shown := due.Add(p.in.Windows.Grace); p.in.Now.Before(shown) {
		p.WakeAt(p.in.Now, shown)
		return
	}
	finding := health.Finding{
		Reason: findings.LeftRunning, Window: p.in.Windows.Stall, Since: due,
		Message: "the update has finished, and " + prose.Count(int(pods), "old pod") + " should have been scaled down",
	}
	if len(old) > 0 {
		finding.Fix = "If no Service or route selects it, scale it down: `" + p.kubectl("scale", "replicaset/"+old[0].name, "--replicas=0") + "`."
	}
	p.Raise(findings.Blame(finding, p.blame(old...)...))
}

// scaleDownDue is when the last old pod should be gone, given when old pods were first seen after the update.
func (p *pass) scaleDownDue(since time.Time) time.Time {
	var due time.Time
	for _, set := range p.sets {
		if at, err := time.Parse(time.RFC3339, set.Metadata.Annotations[scaleDownAnnotation]); err == nil && set.Status.Replicas > 0 {
			due = health.Latest(due, at)
		}
	}
	if !due.IsZero() {
		return due
	}
	if c := p.Status.Conditions.Get("Progressing"); c.Reason == finishedReason {
		since = health.Earliest(since, c.LastUpdateTime.Time)
	}
	return since.Add(p.scaleDownDelay())
}

func (r *rollout) scaleDownDelay() time.Duration {
	var delay *int32
	if canary := r.Spec.Strategy.Canary; canary != nil {
		delay = canary.ScaleDownDelaySeconds
	}
	if blueGreen := r.Spec.Strategy.BlueGreen; blueGreen != nil {
		delay = blueGreen.ScaleDownDelaySeconds
	}
	if delay == nil {
		return unknownDelay
	}
	return seconds(*delay)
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
