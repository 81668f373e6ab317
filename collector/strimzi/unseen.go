package strimzi

import (
	"slices"
	"time"

	"github.com/headway/headway/collector/internal/brokers"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// markFresh picks out the pods of one PodSet that the roll under way has made, for when its start was not seen.
// They are younger than every pod of the old revision, or than an edit that no pass has yet succeeded with.
func (k *cluster) markFresh(nodes []*brokers.Node, now time.Time) {
	var earliest time.Time
	if behind(&k.kafka.Metadata, k.kafka.Status.ObservedGeneration) || k.kafka.outcome().Type == notReady {
		earliest = brokers.LastEdited(&k.kafka.Metadata)
	}
	for _, n := range nodes {
		if n.Outdated && !n.Asked {
			earliest = health.Latest(earliest, n.Pod.Created())
		}
	}
	for _, n := range nodes {
		n.Fresh = !earliest.IsZero() && brokers.MadeSince(n.Pod, earliest, now)
	}
}

// markJoining picks out the nodes of one PodSet that a scale-up may have added unseen. Strimzi does not say
// which they are, but they come last and have never served. All of them are new only if their PodSet is.
func markJoining(nodes []*brokers.Node, set *podSet, in system.Input) {
	slices.SortFunc(nodes, func(a, b *brokers.Node) int { return health.CompareNames(b.ID, a.ID) })
	added := slices.IndexFunc(nodes, func(n *brokers.Node) bool { return n.Pod != nil && (n.Pod.HasServed() || n.Outdated) })
	if added < 0 && set != nil && in.Now.Sub(set.Metadata.CreationTimestamp.Time) < in.Windows.Create {
		added = len(nodes)
	}
	for _, n := range nodes[:max(added, 0)] {
		n.Joining = true
	}
}
