package workloads

import (
	"slices"
	"time"

	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

// queueLabel gives a Job to Kueue, which keeps it suspended until its turn.
const queueLabel = "kueue.x-k8s.io/queue-name"

// turns follows the pods of one Job that wait their turn.
type turns struct {
	Waiting int `json:"waiting,omitzero"`
	// Last is when a turn last came. The time that a pod waited before that is not held against it.
	Last time.Time `json:"last,omitzero"`
}

// split takes the pods that wait their turn out of awaited: those at a scheduling gate and, while
// the Job runs, those that have yet to find a node. Its pods are all alike, so each that ends makes room for one.
func (t *turns) split(now time.Time, awaited []pods.Reading, runs bool) (queued, others []pods.Reading) {
	others = slices.DeleteFunc(awaited, func(r pods.Reading) bool {
		waits := r.AtSchedulingGate() || (runs && r.Node() == "" && r.Trouble == pods.Unschedulable)
		if waits {
			queued = append(queued, r)
		}
		return waits
	})
	if len(queued) < t.Waiting {
		t.Last = now
	}
	t.Waiting = len(queued)
	return queued, others
}

func queueWords(queued []pods.Reading) string {
	if slices.ContainsFunc(queued, func(r pods.Reading) bool { return r.AtSchedulingGate() }) {
		return "a scheduling gate holds " + prose.Count(len(queued), "pod")
	}
	return "there is no room for " + prose.Count(len(queued), "more pod") + " until its others end"
}

func (p *jobPass) raiseQueued(f health.Finding, why string) {
	f.Reason, f.Window, f.Message = jobQueued, health.Forever, why+", with "+p.tally()
	p.raise(f, nil)
}
