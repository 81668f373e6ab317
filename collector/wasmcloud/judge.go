package wasmcloud

import (
	"fmt"

	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

const maxWorkloads = 10_000

type judge struct {
	// served is whether a workload has been seen ready.
	served bool
	// finished names the last state that was reached in full.
	finished string
	// mostReady is the high-water mark of revision, since it was last settled.
	revision  string
	mostReady int
	// spell is set while the deployment is unsettled, and names the losses that this began with.
	spell    string
	turnover turnover
}

func (j *judge) Judge(in system.Input) system.Assessment {
	var a system.Assessment
	e := gather(in)
	if seen := e.current.size() + e.previous.size(); seen > maxWorkloads {
		a.Raise(health.Finding{
			Reason: health.Unreadable, Window: in.Windows.Grace,
			Message: fmt.Sprintf("it has %d workloads, and Headway judges at most %d", seen, maxWorkloads),
		})
		return a
	}
	e.describe(&a)
	j.turnover.follow(e.current.ready, in.Now)

	switch {
	case !e.Metadata.DeletionTimestamp.IsZero():
		a.Raise(findings.Deleting(&e.Metadata, in.Windows.Stall, "deleted, and held by a finalizer"))
	case e.desired() == 0:
		j.mostReady = 0
		a.Raise(health.Finding{Reason: workloadsScaledToZero, Window: health.Forever, Message: "spec.replicas is 0"})
	case e.settled():
		*j = judge{
			served: true, turnover: j.turnover,
			finished: fmt.Sprintf("finished generation %d: %d of %s", e.Metadata.Generation, e.desired(), e.current.name),
		}
	default:
		j.raiseUnsettled(in, e, &a)
	}
	return a
}

func (j *judge) raiseUnsettled(in system.Input, e evidence, a *system.Assessment) {
	message, culprits := e.explain()
	a.Raise(health.Finding{
		Reason: workloadsNotReady, Window: in.Windows.Start, Since: e.lastActivity(),
		Culprits: health.Blame(culprits...), Marks: j.marks(e), Message: message,
	})

	j.served = j.served || e.ready() > 0
	if e.ready() == 0 && (j.served || wasOnceReady(in, e)) {
		// A fault is timed per culprit, and the operator replaces a failed Workload every minute
		// under a new name. The deployment's own name carries the clock.
		a.Raise(health.Finding{
			Reason: noWorkloadReady, Window: in.Windows.Start,
			Culprits: health.Blame(append(culprits, e.Metadata.Name)...), Message: "nothing is serving: " + message,
		})
	}
}

// marks leaves out the names of workloads: a replacement is activity, not progress.
func (j *judge) marks(e evidence) []health.Mark {
	if j.revision != e.current.name {
		j.revision, j.mostReady = e.current.name, 0
	}
	j.mostReady = max(j.mostReady, e.updated())
	if j.spell == "" {
		j.spell = fmt.Sprintf("after %d losses", j.turnover.losses)
	}
	return []health.Mark{{Name: j.finished}, {Name: j.spell}, {Name: fmt.Sprintf("%d ready in %s", j.mostReady, j.revision)}}
}

// wasOnceReady tells an outage from a first deployment without a memo: Ready is first written
// just after creation, so a much later transition was one away from True.
func wasOnceReady(in system.Input, e evidence) bool {
	created := e.Metadata.CreationTimestamp
	return !created.IsZero() && e.unreadySince().Sub(created.Time) > in.Windows.Grace
}
