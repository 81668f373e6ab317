package wasmcloud

import (
	"fmt"
	"maps"
	"slices"

	"github.com/headway/headway/collector/internal/autoscaler"
	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

const (
	maxWorkloads = 10_000
	// maxLostHosts bounds the memory of a deployment that stays unready while its hosts come and go.
	maxLostHosts = 20
)

// judge remembers what one look at a deployment cannot show. Progress is left to health.Memory.
// A deployment is at rest when it has all its workloads or wants none, and is otherwise at work.
type judge struct {
	// LastRest names the last state that was reached in full. Work that follows it starts afresh.
	LastRest string `json:"lastRest,omitzero"`
	// Released is the revision that was last reached in full or, until then, one that was not being rolled out.
	Released string `json:"released,omitzero"`
	// Hosts holds, by ID, those that have run a workload since the last rest. The operator deletes a
	// dead one together with its workloads, which leaves no trace of the cause.
	Hosts map[string]*host `json:"hosts,omitzero"`
}

// Judge implements system.Judge.
func (j *judge) Judge(in system.Input) system.Assessment {
	p := newPass(j, in)
	if excess := p.pastLimit(); excess != "" {
		p.Raise(health.Finding{Reason: health.Unreadable, Window: in.Windows.Grace, Message: excess})
		return p.Assessment
	}
	p.describe()
	p.Rollout.ID, p.Rollout.Revision = p.current.name, p.current.name
	atRest := p.desired() == 0 || p.settled()
	p.followHosts(atRest)
	marks, serving := p.losses(atRest), p.serving()

	switch {
	case !p.Metadata.DeletionTimestamp.IsZero():
		p.Raise(findings.Deleting(&p.Metadata, in.Windows.Stall, "deleted, and held by a finalizer"))
	case atRest:
		p.judgeRest()
	default:
		p.judgeWork(marks, serving)
	}
	autoscaler.RaiseHazards(&p.Assessment, in.Windows,
		autoscaler.Workload{Name: p.Metadata.Name, Scalers: p.scalers, Resting: len(p.Status.Conditions) == 0})
	p.addCommands()
	return p.Assessment
}

func (p *pass) pastLimit() string {
	if seen := p.current.size() + p.previous.size(); seen > maxWorkloads {
		return fmt.Sprintf("it has %d workloads, and Headway judges at most %d", seen, maxWorkloads)
	}
	return autoscaler.PastLimit(p.scalers)
}

// followHosts remembers the hosts of the current revision, and notes those that have been lost.
func (p *pass) followHosts(atRest bool) {
	if p.Hosts == nil || atRest {
		p.Hosts = map[string]*host{}
	}
	for _, h := range p.current.hosts {
		p.Hosts[h.HostID] = h
	}
	for _, id := range slices.Sorted(maps.Keys(p.Hosts)) {
		switch now := hostOf(p.in, id); {
		case now != nil && !now.silent():
		case len(p.lostHosts) < maxLostHosts:
			p.lostHosts = append(p.lostHosts, p.Hosts[id])
		default:
			delete(p.Hosts, id)
		}
	}
}

// losses gives a new window to a deployment that was complete until it lost an established workload or
// a host, as when hosts are replaced in turn. The workloads that move are not established by the
// time that the next host goes, but each host counts only once, so one that flaps earns nothing.
func (p *pass) losses(atRest bool) []health.Mark {
	lost := p.in.Memory.Turnover("workloads", p.current.ready)
	// Only the pass that ends a rest gives marks, so a loss in the middle of other work earns nothing.
	if justLeftRest := p.in.Memory.Since("work", !atRest).Equal(p.in.Now); !justLeftRest {
		return nil
	}
	marks := []health.Mark{{Name: fmt.Sprint("loss ", lost)}}
	for _, h := range p.lostHosts {
		marks = append(marks, health.Mark{Name: "loss of host " + h.HostID})
	}
	return marks
}

func (p *pass) serving() health.Serving {
	return p.in.Memory.Serving(health.Replicas{
		Wanted: p.desired(), Available: p.ready(),
		ServedBefore: health.ServedBefore(p.Metadata.CreationTimestamp.Time, p.unreadySince(), p.in.Windows.Grace),
		Woken:        autoscaler.MayHaveWoken(p.scalers, p.desired()),
	})
}

func (p *pass) judgeRest() {
	p.LastRest, p.Released = fmt.Sprintf("generation %d with %d of %s", p.Metadata.Generation, p.desired(), p.current.name), p.current.name
	p.in.Memory.Forget("laps")
	if p.desired() == 0 && !autoscaler.MayRest(p.scalers) {
		p.Raise(health.Finding{Reason: workloadsScaledToZero, Window: health.Forever, Message: "spec.replicas is 0"})
	}
	// Only the operator's count includes the revisions that its status no longer names.
	running := p.ready()
	if counts := p.Status.Replicas; counts != nil {
		running = max(running, counts.Ready)
	}
	if running > p.desired() {
		p.Raise(health.Finding{
			Reason: findings.LeftRunning, Window: p.in.Windows.Stall, Quiet: p.in.Windows.Grace,
			Message:  fmt.Sprintf("it has %s ready, and spec.replicas is %d", prose.Count(running, "workload"), p.desired()),
			Fix:      "Check that the operator runs, and delete any WorkloadReplicaSet of " + p.Metadata.Name + " other than " + p.current.name + ".",
			Commands: []string{prose.Kubectl(p.Metadata.Namespace, "get", "workloadreplicasets."+group)},
		})
	}
}

func (p *pass) judgeWork(marks []health.Mark, serving health.Serving) {
	message, culprits := p.explain()
	finding := health.Finding{
		Reason: workloadsNotReady, Window: p.in.Windows.Start, Since: p.lastActivity(), Message: message,
		// The last rest is in the name so that new work on the same revision, such as a scale-up, gets a new window.
		Revision: p.current.name + " after " + p.LastRest, Marks: marks,
		// Workloads are counted and not named: replacing one that never started is no progress.
		Counters: findings.Available("ready", p.updated(), p.desired(), p.desired()),
	}
	if p.previous.name != "" && p.ready() > p.updated() {
		finding.Fix = "Fix what the message names, in place if you can. A new template makes the operator delete " + p.previous.name + ", which still serves."
	}
	p.Raise(findings.Blame(finding, culprits...))
	if serving == health.Down {
		// A fault is timed per culprit, and the operator replaces a failed Workload every minute
		// under a new name. The deployment's own name carries the clock.
		culprits = append(culprits, findings.Culprit{Name: p.Metadata.Name, Detail: deployments.Kind + " " + p.Metadata.Name})
		p.Raise(findings.Blame(health.Finding{Reason: noWorkloadReady, Window: p.in.Windows.Start, Message: "nothing is serving: " + message}, culprits...))
	}
	if findings.ReleaseLoops(p.in, true, health.Lap{Attempt: p.current.name}, p.in.Windows.Start) {
		p.Raise(findings.Blame(health.Finding{
			Reason: findings.Loop, Message: "the update " + findings.StartedOver,
			Fix: "Stop whatever keeps changing spec.template of " + p.Metadata.Name + ", or one of its Artifacts.",
		}, p.blame("WorkloadReplicaSet", p.current.name)))
	}
	p.reportRollout(serving)
}

// reportRollout leaves out scaling and lost workloads, which are no release.
func (p *pass) reportRollout(serving health.Serving) {
	if p.in.Memory.FirstSight() && p.previous.name == "" && serving != health.Starting {
		p.Released = p.current.name
	}
	if p.current.name != p.Released {
		// The last step is the removal of the previous revision.
		p.Rollout.Done, p.Rollout.Total = min(p.updated(), p.desired()), p.desired()+1
		p.Rollout.Began = p.Status.Conditions.get("Sync").LastTransitionTime.Time
	}
}
