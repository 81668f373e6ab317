package wasmcloud

import (
	"fmt"

	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

const maxWorkloads = 10_000

// judge remembers what one look at a deployment cannot show. Progress is left to health.Memory.
type judge struct {
	// lastRest names the last state that was reached in full. Work that follows it starts afresh.
	lastRest string
}

// Judge implements system.Judge.
func (j *judge) Judge(in system.Input) system.Assessment {
	p := newPass(in)
	if seen := p.current.size() + p.previous.size(); seen > maxWorkloads {
		p.Raise(health.Finding{
			Reason: health.Unreadable, Window: in.Windows.Grace,
			Message: fmt.Sprintf("it has %d workloads, and Headway judges at most %d", seen, maxWorkloads),
		})
		return p.Assessment
	}
	p.describe()
	losses := in.Memory.Turnover("workloads", p.current.ready)
	// Each loss gets a new window, provided that all were ready before it.
	var marks []health.Mark
	if in.Memory.Since("unsettled", !p.settled()).Equal(in.Now) {
		marks = []health.Mark{{Name: fmt.Sprint("loss ", losses)}}
	}
	serving := in.Memory.Serving(health.Replicas{
		Wanted: max(p.desired(), 1), Available: p.ready(),
		ServedBefore: health.ServedBefore(p.Metadata.CreationTimestamp.Time, p.unreadySince(), in.Windows.Grace),
	})

	switch {
	case !p.Metadata.DeletionTimestamp.IsZero():
		p.Raise(findings.Deleting(&p.Metadata, in.Windows.Stall, "deleted, and held by a finalizer"))
	case p.desired() == 0:
		p.Raise(health.Finding{Reason: workloadsScaledToZero, Window: health.Forever, Message: "spec.replicas is 0"})
	case p.settled():
		j.lastRest = fmt.Sprintf("generation %d with %d of %s", p.Metadata.Generation, p.desired(), p.current.name)
	default:
		message, culprits := p.explain()
		p.Raise(health.Finding{
			Reason: workloadsNotReady, Window: in.Windows.Start, Since: p.lastActivity(), Culprits: health.Blame(culprits...), Message: message,
			// Names of workloads are left out: replacing one that never started is no progress.
			Revision: p.current.name + " after " + j.lastRest, Marks: marks,
			Counters: []health.Counter{health.High("ready", p.updated())},
		})
		if serving == health.Down {
			// A fault is timed per culprit, and the operator replaces a failed Workload every minute
			// under a new name. The deployment's own name carries the clock.
			p.Raise(health.Finding{
				Reason: noWorkloadReady, Window: in.Windows.Start,
				Culprits: health.Blame(append(culprits, p.Metadata.Name)...), Message: "nothing is serving: " + message,
			})
		}
	}
	return p.Assessment
}
