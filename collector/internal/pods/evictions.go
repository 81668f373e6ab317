package pods

import (
	"cmp"
	"slices"
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// Evidence is what is kept of a pod that failed, since the pod itself may soon be deleted. It is plain data.
type Evidence struct {
	Pod  string `json:"pod,omitempty"`
	Node string `json:"node,omitempty"`
	// Container is the one that failed, if the trouble was in one.
	Container string `json:"container,omitempty"`
	// Words complete "the pod ...".
	Words string    `json:"words,omitempty"`
	At    time.Time `json:"at,omitzero"`
}

// Culprit names the pod.
func (e Evidence) Culprit() health.Culprit {
	return health.Culprit{Name: e.Pod, Detail: where(e.Pod, e.Node)}
}

func (e Evidence) String() string { return where(e.Pod, e.Node) + " " + e.Words }

// KeepLastFailure takes the latest failure among the pods, if it is no older than the one that is kept.
// The exit of a pod that was deleted is no failure: the deletion caused it.
func (e *Evidence) KeepLastFailure(all []Reading) {
	var last *Reading
	at := e.At
	for i := range all {
		if failedAt, failed := all[i].failedAt(); failed && !failedAt.Before(at) {
			last, at = &all[i], failedAt
		}
	}
	if last != nil {
		*e = last.evidence(at)
	}
}

func (r Reading) failedAt() (at time.Time, failed bool) {
	switch c := r.Container; {
	case r.Evicted():
		return r.evictedAt(), true
	case c != nil && c.LastRun != nil && c.LastRun.ExitCode != 0:
		return health.Latest(r.Created(), c.LastRun.Finished()), true
	default:
		return r.Created(), r.Trouble == Ended && r.failed()
	}
}

func (r Reading) evidence(at time.Time) Evidence {
	e := Evidence{Pod: r.Name(), Node: r.Node(), Words: r.failureWords(), At: at}
	if r.Container != nil {
		e.Container = r.Container.Name
	}
	return e
}

// evictedAt is its creation for a pod that was rejected on arrival.
func (p *Pod) evictedAt() time.Time {
	return health.Latest(p.Created(), cmp.Or(p.details().disruptedAt, p.readinessAt).time())
}

// Evictions follows the pods of one workload that are evicted or rejected soon after they are made.
// It is plain data, and empty while there are none.
type Evictions struct {
	Revision string   `json:"revision,omitempty"`
	Last     Evidence `json:"last,omitzero"`
}

const evictionLaps = "evictions"

// Follow takes the pods of the wanted revision, ended ones included, and reports whether they are
// evicted and replaced without end. The loop is over once a replacement has outlived it.
func (e *Evictions) Follow(in system.Input, a *system.Assessment, revision string, all []Reading) health.Loop {
	var young []Reading
	for _, r := range all {
		if r.Evicted() && r.evictedAt().Sub(r.Created()) < shortRun && in.Now.Sub(r.evictedAt()) < shortRun {
			young = append(young, r)
		}
	}
	if e.Revision != revision {
		*e = Evictions{}
	}
	if e.Last.KeepLastFailure(young); e.Last.Pod == "" {
		return health.Loop{}
	}
	e.Revision = revision
	lap := health.Lap{Goal: revision}
	for _, r := range young {
		lap.Lost = append(lap.Lost, r.Loss())
	}
	rule := health.LoopRule{Span: in.Windows.Grace, MinProof: shortestProof, MaxProof: shortRun}
	loop := rule.Find(in.Memory.Laps(evictionLaps, lap), replacedSince(all, e.Last.At), in.Now)
	a.WakeAt(in.Now, loop.Ends)
	if forgetAt := e.Last.At.Add(shortRun); in.Now.Before(forgetAt) {
		a.WakeAt(in.Now, forgetAt)
	} else if !loop.Looping() {
		*e = Evictions{}
		in.Memory.Forget(evictionLaps)
	}
	return loop
}

// shutdowns are the kubelet's reasons for ending a pod because its node is going away.
var shutdowns = []string{"Terminated", "NodeShutdown", "Shutdown"}

// Loss is the eviction of the pod, for the core to count. It gives a place only for what may be part of emptying a node. A kubelet's other evictions count wherever they happen.
func (p *Pod) Loss() health.Loss {
	loss := health.Loss{Name: p.Identity(), Place: p.Node(), Started: p.Created(), At: p.evictedAt()}
	if d := p.details(); !slices.Contains(shutdowns, d.reason) && p.endedByKubelet() {
		loss.Place = ""
	}
	return loss
}

// replacedSince is when a pod that was made after the last loss began to serve. It is zero while
// they have all yet to, and the time of the loss if none was made.
func replacedSince(all []Reading, lost time.Time) (since time.Time) {
	awaited := false
	for _, r := range all {
		switch {
		case r.Ended() || r.Terminating() || r.Created().Add(statusLag).Before(lost):
		case r.Serves():
			since = health.Earliest(since, health.Latest(r.Since, lost))
		default:
			awaited = true
		}
	}
	if since.IsZero() && !awaited {
		return lost
	}
	return since
}
