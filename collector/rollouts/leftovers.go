package rollouts

import (
	"fmt"
	"time"

	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/collector/internal/replicas"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

// unknownDelay stands in where neither the spec nor the ReplicaSet gives a scale-down delay. It is far
// above the controller's 30s, because a recording can lack both.
const unknownDelay = time.Hour

func (p *pass) raiseLeftRunning() {
	if finding, found := p.leftoverRevisions(); found {
		p.Raise(finding)
	} else if finding, found = p.secondFleet(); found {
		p.Raise(finding)
	}
}

// secondFleet is about a workloadRef Deployment that still runs pods. It rolls each new template out at
// once, past the Rollout's steps. Those pods are wanted until the Rollout has taken over, while they stand in
// for its own, and on the way back to a Deployment, when the Rollout is scaled to zero.
func (p *pass) secondFleet() (health.Finding, bool) {
	ref := p.Spec.WorkloadRef
	if ref.Kind != replicas.Deployments.Kind {
		return health.Finding{}, false
	}
	d := system.Named[*replicas.Deployment](p.in, replicas.Deployments, ref.Name)
	if d == nil || p.stableHash() == "" || p.stand.Wanted == 0 || !p.stand.NearlyAll() {
		return health.Finding{}, false
	}
	pods := int(min(d.Spec.Replicas, d.Status.Replicas))
	if pods <= max(p.stand.Wanted-p.stand.Available, 0) {
		return health.Finding{}, false
	}
	why := "workloadRef.scaleDown leaves that to you"
	if ref.ScaleDown == "onsuccess" || ref.ScaleDown == "progressively" {
		why = "the controller does that only during the Rollout's first revision"
	}
	return findings.Blame(health.Finding{
		Reason: findings.LeftRunning, Window: p.in.Windows.Stall, Quiet: p.in.Windows.Grace,
		Message: fmt.Sprintf("Deployment %s, which holds its pod template, still runs %s that no step or analysis guards", ref.Name, prose.Count(pods, "pod")),
		Fix: "Set replicas: 0 in the Deployment's manifest, and scale it down, since " + why + ": `" +
			p.kubectl("scale", "deployment/"+ref.Name, "--replicas=0") + "`.",
	}, findings.Object(p.Metadata.Namespace, ref.Kind, "deployment", ref.Name)), true
}

// leftoverRevisions is about old pods that the controller does not wait for, so that the Rollout reads
// Healthy beside them. https://github.com/argoproj/argo-rollouts/issues/3836
func (p *pass) leftoverRevisions() (health.Finding, bool) {
	old, pods := p.oldWithPods(), p.Status.Replicas-p.Status.UpdatedReplicas
	if p.current.seen {
		pods = 0
		for _, r := range old {
			pods += r.pods
		}
	}
	since := p.in.Memory.Since("old pods", pods > 0 && !p.updating() && (p.keepsOldPods() || p.phase() == healthy))
	if since.IsZero() {
		return health.Finding{}, false
	}
	due := p.scaleDownDue(since)
	if p.WakeAt(p.in.Now, due); p.in.Now.Before(due) {
		return health.Finding{}, false
	}
	finding := health.Finding{
		Reason: findings.LeftRunning, Window: p.in.Windows.Stall, Since: due, Quiet: p.in.Windows.Grace,
		Message: "the update has finished, and " + prose.Count(int(pods), "old pod") + " should have been scaled down",
	}
	if len(old) > 0 {
		finding.Fix = "If no Service or route selects it, scale it down: `" + p.kubectl("scale", "replicaset/"+old[0].name, "--replicas=0") + "`."
	}
	return findings.Blame(finding, p.blame(old...)...), true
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
