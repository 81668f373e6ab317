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
func (e *evidence) laggards() []health.Culprit {
	var names []string
	for _, r := range []revision{e.current, e.stable} {
		if r.unready() {
			names = append(names, r.name)
		}
	}
	if len(names) == 0 && !e.updating() && !e.keepsOldPods() {
		names = e.oldWithPods()
	}
	if len(names) == 0 {
		names = []string{e.current.name}
	}
	return blame(slices.Compact(names)...)
}

// position opens a message with the step, counted from 1, where there is one.
func (e *evidence) position() string {
	if !e.updating() || e.stepIndex() >= len(e.steps()) {
		return ""
	}
	return fmt.Sprintf("step %d of %d: ", e.stepIndex()+1, len(e.steps()))
}

func (e *evidence) availability() string {
	return fmt.Sprintf("%d of %s available", min(e.available(), e.desired()), prose.Count(int(e.desired()), "pod"))
}

// pods gives the counts that matter to a wait for pods.
func (e *evidence) pods() string {
	var text string
	switch old := e.Status.Replicas - e.Status.UpdatedReplicas; {
	case !e.updating() && old > 0 && !e.keepsOldPods():
		text = e.availability() + ", and " + prose.Count(int(old), "old pod") + " still running"
	case !e.updating():
		text = e.availability()
	case e.current.seen && e.stable.seen:
		text = fmt.Sprintf("%d of %d new pods and %d of %d stable pods available", e.current.available, e.current.pods, e.stable.available, e.stable.pods)
	default:
		text = fmt.Sprintf("%d updated and %s", e.Status.UpdatedReplicas, e.availability())
	}
	if e.Status.Conditions.Get("ReplicaFailure").Status == "True" {
		text += "; pods cannot be created, often for a quota or an admission policy"
	}
	return text
}
