package workloads

import (
	"cmp"
	"fmt"
	"strconv"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

// statusLag is how far apart the timestamps of one event can be in a pod's status.
const statusLag = 5 * time.Second

var plainlyReady = podDetail{phase: corev1.PodRunning, ready: true}

func (p *pod) details() *podDetail { return cmp.Or(p.detail, &plainlyReady) }

func (p *pod) phase() corev1.PodPhase { return p.details().phase }

func (p *pod) ended() bool { return p.phase() == corev1.PodFailed || p.phase() == corev1.PodSucceeded }

func (p *pod) terminating() bool { return !p.Metadata.DeletionTimestamp.IsZero() }

// ready goes by the condition alone: on a lost node, the phase and the containers still look well.
func (p *pod) ready() bool { return p.details().ready && !p.terminating() && !p.ended() }

func (p *pod) created() time.Time { return p.Metadata.CreationTimestamp.Time }

// identity tells a StatefulSet's pod from the one before it, which had the same name.
func (p *pod) identity() string {
	return cmp.Or(p.Metadata.UID, p.Metadata.Name+"@"+strconv.FormatInt(p.created().Unix(), 10))
}

func (p *pod) placed() time.Time { return health.Latest(p.created(), p.details().placedAt.time()) }

// hasServed reports whether the pod is ready or once was. One that never was has kept the Ready
// condition that it got on arriving at its node.
func (p *pod) hasServed() bool {
	if p.details().ready {
		return true
	}
	return p.phase() != corev1.PodPending && !p.placed().IsZero() && p.readinessAt.time().After(p.placed().Add(statusLag))
}

func (p *pod) gracePeriod() time.Duration {
	return time.Duration(p.details().graceSeconds) * time.Second
}

// unavailableSince is zero for a pod that does not say.
func (p *pod) unavailableSince() time.Time {
	switch {
	case p.terminating() && !p.details().nodeLost:
		return p.deletionRequested()
	case p.details().ready && len(p.details().containers) > 0:
		// It has been crashing, so its latest readiness is no new start.
		return p.created()
	case p.hasServed():
		return p.readinessAt.time()
	default:
		return p.created()
	}
}

// trouble is what keeps a pod from serving.
type trouble int

// The troubles, with those that explain most last.
const (
	none trouble = iota
	stopping
	starting
	lostReadiness
	unschedulable
	nodeLost
	stuckTerminating
	cannotStart
	crashLooping
)

// sighting is a pod as one pass sees it.
type sighting struct {
	*pod
	trouble trouble
	// container is the one that the trouble is in, if any.
	container *container
	since     time.Time
}

// sight also returns when time alone will change the answer.
func (p *pod) sight(now time.Time, grace time.Duration) (s sighting, next time.Time) {
	s = sighting{pod: p, since: p.unavailableSince()}
	d := p.details()
	switch overdueAt := p.Metadata.DeletionTimestamp.Add(grace); {
	case p.terminating() && (grace == health.Forever || now.Before(overdueAt)):
		s.trouble, next = stopping, overdueAt
	case p.terminating():
		s.trouble = stuckTerminating
	case d.nodeLost:
		s.trouble = nodeLost
	case d.unscheduled != "":
		s.trouble = unschedulable
	default:
		s.trouble, s.container = p.containerTrouble(now)
		if s.trouble == crashLooping && s.container.ready && s.container.backedOff() {
			next = s.container.provenAt()
		}
	}
	return s, next
}

func (p *pod) containerTrouble(now time.Time) (trouble, *container) {
	var unready *container
	for i := range p.details().containers {
		switch c := &p.detail.containers[i]; {
		case c.cannotStart():
			return cannotStart, c
		case c.crashLooping(now, p.readinessAt.time()):
			return crashLooping, c
		case unready == nil && !c.ready:
			unready = c
		}
	}
	switch {
	case p.ready():
		return none, nil
	case p.hasServed():
		return lostReadiness, unready
	default:
		return starting, unready
	}
}

// routine reports whether a sound workload's pod passes through this state.
func (s sighting) routine() bool { return s.trouble <= starting }

func (p *pod) where() string {
	if node := p.node.Value(); node != "" {
		return "pod " + p.Metadata.Name + " on node " + node
	}
	return "pod " + p.Metadata.Name
}

// String leaves out restart counts and states that alternate, so that it holds still while the trouble does.
func (s sighting) String() string { return s.where() + " " + s.predicate() }

func (s sighting) predicate() string {
	c, d := s.container, s.details()
	switch {
	case s.trouble == crashLooping && c.lastRun != nil:
		return fmt.Sprintf("is crash-looping: %s %s", c, c.lastRun)
	case s.trouble == crashLooping:
		return fmt.Sprintf("is crash-looping: %s is in %s", c, crashLoopBackOff)
	case s.trouble == cannotStart && c.cannotPull():
		return fmt.Sprintf("cannot pull the image %s (%s)", prose.Quote(c.cause), c.waiting)
	case s.trouble == cannotStart:
		return fmt.Sprintf("cannot start %s%s (%s)", c, introduced(c.cause), c.waiting)
	case s.trouble == stuckTerminating && d.nodeLost:
		return "is stuck Terminating, and its node has stopped reporting"
	case s.trouble == stuckTerminating:
		return "is stuck Terminating"
	case s.trouble == nodeLost, s.trouble == stopping && d.nodeLost:
		return "is not ready: its node has stopped reporting"
	case s.trouble == stopping:
		return "is terminating"
	case s.trouble == unschedulable:
		return fmt.Sprintf("cannot be scheduled%s (%s)", introduced(prose.Plain(d.schedulerSays)), d.unscheduled)
	case s.trouble == none:
		return "is ready, and waits out minReadySeconds"
	default:
		return s.unreadiness()
	}
}

func (s sighting) unreadiness() string {
	switch c := s.container; {
	case s.detail.gated:
		return "waits for a readiness gate"
	case c != nil && c.stopped:
		return fmt.Sprintf("is not ready: %s %s", c, c.lastRun)
	case c != nil && c.init && s.phase() == corev1.PodPending:
		return fmt.Sprintf("waits for %s", c)
	case c != nil && c.lastRun != nil && !c.lastRun.finished.time().Add(statusLag).Before(s.since):
		return fmt.Sprintf("is not ready: %s %s", c, c.lastRun)
	case c != nil:
		return fmt.Sprintf("is not ready: %s has not passed its probes", c)
	case s.phase() == corev1.PodRunning:
		return "is not ready"
	case s.node.Value() == "":
		return "is Pending, and has no node yet"
	default:
		return "is Pending: its images, volumes or network are not ready"
	}
}

func (r *run) String() string {
	if r.reason == "" {
		return fmt.Sprintf("exited with code %d", r.exitCode)
	}
	return fmt.Sprintf("exited with code %d (%s)", r.exitCode, r.reason)
}

func introduced(cause string) string {
	if cause == "" {
		return ""
	}
	return ": " + cause
}

// worstFirst puts the pod that explains most, and then the one that has waited longest, first.
func worstFirst(a, b sighting) int {
	return cmp.Or(cmp.Compare(b.trouble, a.trouble), a.created().Compare(b.created()), cmp.Compare(a.Metadata.Name, b.Metadata.Name))
}

// deletionRequested is zero for a pod that is not terminating.
func (p *pod) deletionRequested() time.Time {
	if !p.terminating() {
		return time.Time{}
	}
	return p.Metadata.DeletionTimestamp.Add(-p.gracePeriod())
}
