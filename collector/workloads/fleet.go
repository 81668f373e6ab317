package workloads

import (
	"slices"

	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/collector/internal/replicas"
	"github.com/headway/headway/internal/health"
)

// fleet is the census as the follower takes it.
func (p *replicatedPass) fleet(short bool) replicas.Fleet {
	s := &p.survey
	// The status may know of old pods a moment before the other watches do.
	behind := p.Old > 0 || (s.rolling && s.reported.Old > p.lost)
	// Each new pod is timed by itself, so only an old one could be a wedge that scaling hides.
	holdsUp := func(r pods.Reading) bool { return p.isOld(r) && r.Trouble != pods.Stopping }
	fleet := replicas.Fleet{
		Counts: p.Counts, Revision: s.revision, Settled: p.Wanted == 0 || (!behind && !short), Updating: behind || s.rolling,
		PerNode: s.perNode && p.fromPods, ServedBefore: p.servedBefore(),
		ScalingCounts: p.fromPods && s.isOld != nil && p.lost == 0 && !slices.ContainsFunc(p.awaited, holdsUp),
	}
	// A pod that is available between two crashes does not serve.
	fleet.Available = p.serving
	if !p.anyServed {
		fleet.Scalers = p.scalers
	}
	return fleet
}

// servedBefore is read from the objects at first sight. From then on Headway has seen for itself.
func (p *replicatedPass) servedBefore() bool {
	if !p.Memory.FirstSight() {
		return false
	}
	// Outside a rollout, pods that have never served may as well be a start from zero as replacements.
	if slices.ContainsFunc(p.survey.pods, takesAPlace) && !p.survey.rolling && p.Old == 0 && !p.survey.perNode {
		return p.anyServed
	}
	// Without a condition to go by, pods much younger than their workload have replaced others.
	lost := p.survey.unavailableSince
	if lost.IsZero() {
		lost = p.firstCreated
	}
	return p.anyServed || health.ServedBefore(p.meta.CreationTimestamp.Time, lost, p.Windows.Grace)
}
