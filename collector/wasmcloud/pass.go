package wasmcloud

import (
	"time"

	"github.com/headway/headway/collector/internal/autoscaler"
	"github.com/headway/headway/collector/internal/replicas"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// pass holds the inputs and the result of one call of Judge.
type pass struct {
	system.Assessment
	*judge
	*deployment
	in                system.Input
	current, previous revision
	scalers           []*autoscaler.Scaler
	// lostHosts ran this deployment's workloads, and have since gone silent or been deleted.
	lostHosts []*host
}

func newPass(j *judge, in system.Input) *pass {
	d := in.Object.(*deployment)
	return &pass{
		judge: j, deployment: d, in: in, scalers: autoscaler.Targeting(in, deployments.Kind, d.Metadata.Name),
		current: readRevision(in, d.Status.Current.Name), previous: readRevision(in, d.Status.Previous.Name),
	}
}

// fleet gives no old replicas: the previous revision keeps its full size until the current one is ready.
func (p *pass) fleet() replicas.Fleet {
	return replicas.Fleet{
		Counts:   replicas.Counts{Wanted: p.desired(), Available: p.ready(), Updated: p.updated()},
		Revision: p.current.name, Settled: p.desired() == 0 || p.settled(),
		// The status can go on naming the previous revision after the rollout, so it is read only for want of a history.
		Updating: p.previous.name != "" && p.in.Memory.FirstSight(),
		Scalers:  p.scalers, UnavailableSince: p.unreadySince(),
	}
}

// ready counts the serving workloads of both revisions. The operator's count lags behind the
// Workloads and stops while an artifact is missing, so they are believed where all are seen.
func (p *pass) ready() int {
	seen, counts := len(p.current.ready)+len(p.previous.ready), p.Status.Replicas
	if counts == nil || p.current.size()+p.previous.size() >= max(counts.Ready, 1) {
		return seen
	}
	if p.previous.name == "" && len(p.current.unready) > 0 {
		return max(seen, min(counts.Ready, p.desired()-len(p.current.unready)))
	}
	return max(counts.Ready, 0)
}

// updated counts the serving workloads of the current revision.
func (p *pass) updated() int {
	switch counts := p.Status.Replicas; {
	case p.countsAreOld():
		return 0
	case p.previous.name == "":
		// The operator's count includes a revision that it has just deleted.
		return min(p.ready(), max(p.desired(), len(p.current.ready)))
	case p.current.size() > 0 || counts == nil:
		return len(p.current.ready)
	default:
		// The previous revision keeps its full size until the current one is ready.
		return max(counts.Ready-p.desired(), 0)
	}
}

// countsAreOld reports the first moments of a new revision, when the operator has yet to count its workloads.
func (p *pass) countsAreOld() bool {
	synced, scaled := p.Status.Conditions.get("Sync"), p.Status.Conditions.get("Scale")
	return p.current.size() == 0 && p.in.Related.Readable(workloads) && synced.met() && scaled.met() &&
		!scaled.LastTransitionTime.IsZero() && synced.LastTransitionTime.After(scaled.LastTransitionTime.Time)
}

// settled distrusts Ready=True, which lasts into an update, and which early releases set before any workload was placed.
func (p *pass) settled() bool {
	status := &p.Status
	if !status.Conditions.get("Ready").met() || status.Conditions.firstUnmet(deploymentConditions...).Type != "" {
		return false
	}
	if p.updated() < p.desired() || (len(p.current.unready) > 0 && len(p.current.ready) < p.desired()) {
		return false
	}
	return status.Replicas == nil || (status.Replicas.Ready >= p.desired() && (p.previous.name == "" || status.Replicas.Unavailable == 0))
}

// unreadySince is the timestamp of an unmet Ready, or zero. That condition's message never changes, so its
// time, unlike the others', moves only with its status.
func (p *pass) unreadySince() time.Time {
	if len(p.Status.Conditions) == 0 {
		return p.Metadata.CreationTimestamp.Time
	}
	return p.Status.Conditions.firstUnmet("Ready").LastTransitionTime.Time
}

// lastActivity is the time of the latest step of a rollout, or is zero.
func (p *pass) lastActivity() time.Time {
	since := p.unreadySince()
	if since.IsZero() {
		return since
	}
	since = health.Latest(since, p.Status.Conditions.get("Sync").LastTransitionTime.Time, p.current.lastReady)
	if p.current.size() == 0 && p.updated() > 0 {
		// Scale's message holds the counts, so it is rewritten when one more workload is ready.
		since = health.Latest(since, p.Status.Conditions.get("Scale").LastTransitionTime.Time)
	}
	return since
}
