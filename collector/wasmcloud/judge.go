package wasmcloud

import (
	"fmt"
	"maps"
	"slices"

	"github.com/headway/headway/collector/internal/autoscaler"
	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/collector/internal/replicas"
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
	Follower replicas.Follower `json:"follower,omitzero"`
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
	p.Change = p.Metadata.Complete(health.Change{Revision: p.current.name})
	stand := j.Follower.Follow(in, p.fleet())
	p.followHosts(stand.Settled)
	losses := stand.Losses(in, p.current.ready, p.lostHostIDs())

	switch {
	case !p.Metadata.DeletionTimestamp.IsZero():
		p.Raise(findings.Deleting(&p.Metadata, in.Windows.Stall, "deleted, and held by a finalizer"))
	case stand.Settled:
		p.judgeRest()
	default:
		p.judgeWork(stand, losses)
	}
	if loop, looping := stand.Loop(in, !p.Metadata.DeletionTimestamp.IsZero(), health.Lap{}, in.Windows.Start); looping {
		loop.Fix = "Stop whatever keeps changing spec.template of " + p.Metadata.Name + ", or one of its Artifacts."
		p.Raise(findings.Blame(loop, p.blame("WorkloadReplicaSet", p.current.name)))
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

func (p *pass) lostHostIDs() (ids []string) {
	for _, h := range p.lostHosts {
		ids = append(ids, h.HostID)
	}
	return ids
}

func (p *pass) judgeRest() {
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

func (p *pass) judgeWork(stand replicas.Stand, losses []health.Mark) {
	message, culprits := p.explain()
	finding := health.Finding{
		Reason: workloadsNotReady, Window: p.in.Windows.Start, Since: p.lastActivity(), Message: message,
		// Workloads are counted and not named: replacing one that never started is no progress.
		Revision: stand.Stage(""), Counters: stand.Counters(""), Marks: losses, Unattended: p.unattended(),
	}
	if p.previous.name != "" && p.ready() > p.updated() {
		finding.Fix = "Fix what the message names, in place if you can. A new template makes the operator delete " + p.previous.name + ", which still serves."
	}
	p.Raise(findings.Blame(finding, culprits...))
	if stand.Service == health.Down {
		// A fault is timed per culprit, and the operator replaces a failed Workload every minute
		// under a new name. The deployment's own name carries the clock.
		culprits = append(culprits, findings.Culprit{Name: p.Metadata.Name, Detail: deployments.Kind + " " + p.Metadata.Name})
		p.Raise(findings.Blame(health.Finding{Reason: noWorkloadReady, Window: p.in.Windows.Start, Message: "nothing is serving: " + message}, culprits...))
	}
	if stand.Rolling && p.current.name != "" {
		// The last step is the removal of the previous revision.
		p.Rollout.Done, p.Rollout.Total = stand.Steps(1)
		p.Rollout.Began = p.Status.Conditions.get("Sync").LastTransitionTime.Time
	}
}
