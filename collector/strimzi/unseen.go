package strimzi

import (
	"slices"
	"time"

	"github.com/headway/headway/collector/internal/brokers"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// rollAfter is the last edit while no pass has succeeded with it. With pods of an old revision any time
// will do, since a pod that has the new one was made after the roll began.
func (k *cluster) rollAfter(nodes brokers.Nodes) (after time.Time) {
	if behind(&k.kafka.Metadata, k.kafka.Status.ObservedGeneration) || k.kafka.outcome().Type == notReady {
		after = brokers.LastEdited(&k.kafka.Metadata)
	}
	if outdated := nodes.Pick(func(n *brokers.Node) bool { return n.Outdated && !n.Asked }); len(outdated) > 0 {
		after = health.Latest(after, outdated[0].Pod.Created())
	}
	return after
}

// markJoining picks out the nodes of one PodSet that a scale-up may have added unseen. Strimzi does not say
// which they are, but they come last and have never served. All of them are new only if their PodSet is.
func markJoining(nodes brokers.Nodes, set *podSet, in system.Input) {
	slices.SortFunc(nodes, func(a, b *brokers.Node) int { return health.CompareNames(b.ID, a.ID) })
	added := slices.IndexFunc(nodes, func(n *brokers.Node) bool { return n.Pod != nil && (n.Pod.HasServed() || n.Outdated) })
	if added < 0 && set != nil && in.Now.Sub(set.Metadata.CreationTimestamp.Time) < in.Windows.Create {
		added = len(nodes)
	}
	for _, n := range nodes[:max(added, 0)] {
		n.Joining = true
	}
}
