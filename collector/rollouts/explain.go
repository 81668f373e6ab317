package rollouts

import (
	"fmt"
	"slices"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

// blame skips the names that a sparse status leaves empty.
func blame(names ...string) []health.Culprit {
	return health.Blame(slices.DeleteFunc(names, func(name string) bool { return name == "" })...)
}

// laggards names the ReplicaSets that the controller waits for. Its own message blames the new
// one even when it is the stable one that is broken.
func (p *pass) laggards() []health.Culprit {
	var names []string
	for _, r := range []revision{p.current, p.stable} {
		if r.unready() {
			names = append(names, r.name)
		}
	}
	if len(names) == 0 && !p.updating() && !p.keepsOldPods() {
		names = p.oldWithPods()
	}
	if len(names) == 0 {
		names = []string{p.current.name}
	}
	return blame(slices.Compact(names)...)
}

// position opens a message with the step, counted from 1, where there is one.
func (p *pass) position() string {
	if !p.updating() || p.stepIndex() >= len(p.steps()) {
		return ""
	}
	return fmt.Sprintf("step %d of %d: ", p.stepIndex()+1, len(p.steps()))
}

func (p *pass) availability() string {
	return fmt.Sprintf("%d of %s available", min(p.available(), p.desired()), prose.Count(int(p.desired()), "pod"))
}

// pods gives the counts that matter to a wait for pods.
func (p *pass) pods() string {
	var text string
	switch old := p.Status.Replicas - p.Status.UpdatedReplicas; {
	case !p.updating() && old > 0 && !p.keepsOldPods():
		text = p.availability() + ", and " + prose.Count(int(old), "old pod") + " still running"
	case !p.updating():
		text = p.availability()
	case p.current.seen && p.stable.seen:
		text = fmt.Sprintf("%d of %d new pods and %d of %d stable pods available", p.current.available, p.current.pods, p.stable.available, p.stable.pods)
	default:
		text = fmt.Sprintf("%d updated and %s", p.Status.UpdatedReplicas, p.availability())
	}
	if p.Status.Conditions.Get("ReplicaFailure").Status == "True" {
		text += "; pods cannot be created, often for a quota or an admission policy"
	}
	return text
}
