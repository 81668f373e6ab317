package rollouts

import (
	"slices"

	"github.com/headway/headway/collector/internal/autoscaler"
	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/collector/internal/replicas"
	"github.com/headway/headway/collector/workloads"
	"github.com/headway/headway/internal/system"
)

// revision is one pod template of a Rollout.
type revision struct {
	// name is its ReplicaSet's.
	name, hash string
	// seen is false without the ReplicaSet. The counts are then unknown.
	seen            bool
	pods, available int32
}

func revisionOf(set *replicaSet) revision {
	return revision{set.Metadata.Name, set.Metadata.Labels[hashLabel], true, set.Status.Replicas, set.Status.AvailableReplicas}
}

func (r revision) unready() bool { return r.available < r.pods }

// down is false where nothing is known.
func (r revision) down() bool { return r.seen && r.available == 0 }

// pass holds the inputs and the result of one call of Judge.
type pass struct {
	system.Assessment
	*judge
	*rollout
	in              system.Input
	sets            []*replicaSet
	stable, current revision
	scalers         []*autoscaler.Scaler
	// readings is empty unless pods are read.
	readings []pods.Reading
	// stand is zero for a Rollout that has no status, or is being deleted.
	stand replicas.Stand
}

func newPass(j *judge, in system.Input) *pass {
	p := &pass{judge: j, rollout: in.Object.(*rollout), in: in}
	p.sets = system.Linked[*replicaSet](in, replicaSets, p.Metadata.Name)
	p.stable, p.current = p.revision(p.stableHash()), p.revision(p.Status.CurrentPodHash)
	p.scalers = autoscaler.Targeting(in, rollouts.Kind, p.Metadata.Name)
	if j.readsPods {
		p.readings = j.Pods.Read(in, &p.Assessment, p.allPods())
	}
	return p
}

func (p *pass) allPods() (all []*pods.Pod) {
	names := []string{p.current.name, p.stable.name}
	for _, set := range p.sets {
		names = append(names, set.Metadata.Name)
	}
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		all = append(all, workloads.PodsOfReplicaSet(p.in, name)...)
	}
	return all
}

func (p *pass) fleet() replicas.Fleet {
	s, available := &p.Status, p.Status.Conditions.Get("Available")
	fleet := replicas.Fleet{
		Counts:   replicas.OfStatus(p.desired(), s.Replicas, s.UpdatedReplicas, s.AvailableReplicas),
		Revision: s.CurrentPodHash, Settled: p.settled(), Updating: p.updating(),
		Scalers: p.scalers, ServedBefore: available.Status == "True", UnavailableSince: available.LastTransitionTime.Time,
	}
	fleet.Available = int(p.available())
	if p.current.seen {
		fleet.Created, fleet.Updated = int(p.current.pods), int(p.current.available)
	}
	return fleet
}

// revision is zero for an empty hash.
func (p *pass) revision(hash string) revision {
	if hash == "" {
		return revision{}
	}
	for _, set := range p.sets {
		if set.Metadata.Labels[hashLabel] == hash {
			return revisionOf(set)
		}
	}
	return revision{name: p.Metadata.Name + "-" + hash, hash: hash}
}

// oldWithPods lists the other revisions that have not been scaled down.
func (p *pass) oldWithPods() []revision {
	var old []revision
	for _, set := range p.sets {
		if set.Status.Replicas > 0 && set.Metadata.Name != p.current.name {
			old = append(old, revisionOf(set))
		}
	}
	return old
}

// deadEnds lists the revisions that are sent traffic and have no available pod.
func (p *pass) deadEnds() []revision {
	var dead []revision
	switch w := p.Status.Canary.Weights; {
	case p.routed() && w != nil && p.stable.seen:
		for _, to := range []destination{w.Stable, w.Canary} {
			if r := p.revision(to.Hash); to.Weight > 0 && r.down() {
				dead = append(dead, r)
			}
		}
	case p.available() == 0 && (p.stable.seen || p.phase() != healthy):
		dead = append(dead, p.serving())
	}
	return slices.Compact(dead)
}

// serving is the revision behind the main Service. A blue/green switches before it promotes.
func (p *pass) serving() revision {
	if active := p.Status.BlueGreen.ActiveSelector; p.Spec.Strategy.BlueGreen != nil && active != "" {
		return p.revision(active)
	}
	return p.stable
}

// available counts the pods that can take traffic. ReplicaSets come first, because they stay
// current while the controller is down.
func (p *pass) available() int32 {
	serving := p.serving()
	switch {
	case !serving.seen:
		return p.Status.AvailableReplicas
	case p.Spec.Strategy.BlueGreen != nil:
		return serving.available
	}
	var sum int32
	for _, set := range p.sets {
		sum += set.Status.AvailableReplicas
	}
	return sum
}
