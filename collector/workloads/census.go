package workloads

import (
	"slices"
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// replicated is a Deployment, StatefulSet or DaemonSet.
type replicated interface {
	system.Object
	// survey reads the workload's own spec and status, and finds its pods.
	survey(in system.Input) survey
}

// survey is what the three kinds have in common, with each kind's own rules applied.
type survey struct {
	observedGeneration int64
	// hasStatus is false for an object that no controller has written to.
	hasStatus bool
	wanted    int
	minReady  time.Duration
	// deadline is the workload's own limit on a lack of progress, or 0.
	deadline time.Duration
	// reported are the counts by the status, and reportedPods how many pods that says there are.
	reported     counts
	reportedPods int

	pods []*pod
	// revision names the wanted template, and rolloutID the rollout that brought it.
	revision, rolloutID string
	// isOld is nil where the wanted template is not known.
	isOld func(*pod) bool
	// holdsUp says whether the controller waits for a terminating pod. Others are passed over.
	holdsUp func(p *pod, old bool) bool

	// rolling means that the status says so, even if no old pod is left.
	rolling bool
	// progressAt and resumedAt are the last progress and the end of a pause, by the status.
	progressAt, resumedAt time.Time
	// unavailableSince is when the status last lost its minimum availability.
	unavailableSince time.Time
	// refusal is the ReplicaFailure condition.
	refusal condition

	// hold is set if the spec keeps old pods from being replaced, and spared says how many of them.
	hold      *health.Finding
	spared    func(*pod) bool
	maxSpared int
	// perNode is for a DaemonSet, and misscheduled counts the pods that wanted leaves out.
	perNode      bool
	misscheduled int
	// ordered is for a StatefulSet, whose controller also waits for pods that it no longer wants.
	ordered bool
}

// counts are a workload's pods in numbers.
type counts struct {
	available int
	// updated counts the available pods of the wanted template, and old the pods of any other.
	updated, old int
}

// census is a workload's pods as one pass sees them.
type census struct {
	counts
	// fromPods is false where the status is all there is to go by.
	fromPods bool
	// serving counts the ready pods that are not crash-looping.
	serving int
	// spared counts the old pods that the spec keeps, and lost a DaemonSet's pods on dead nodes.
	spared, lost int
	// awaited are the unavailable pods that the workload waits for, and failing those that cannot
	// start or keep crashing, even if they are available just now. Both are worst first.
	awaited, failing []sighting
	// lastAvailable is when a pod of the wanted template last became available.
	lastAvailable time.Time
	// firstUpdated and firstCreated are the creation of the oldest such pod, and of the oldest of all.
	firstUpdated, firstCreated time.Time
	anyServed                  bool
	// next is when time alone changes the census.
	next time.Time
}

func censusOfStatus(s *survey) census {
	return census{counts: s.reported, serving: s.reported.available, spared: min(s.reported.old, s.maxSpared)}
}

func censusOfPods(s *survey, now time.Time, grace time.Duration) census {
	c := census{fromPods: true}
	for _, p := range s.pods {
		c.add(s, p, now, grace)
	}
	if s.isOld == nil {
		c.updated, c.old, c.spared = s.reported.updated, s.reported.old, min(s.reported.old, s.maxSpared)
	}
	slices.SortFunc(c.awaited, worstFirst)
	slices.SortFunc(c.failing, worstFirst)
	if s.perNode && c.old == 0 {
		c.awaited = slices.DeleteFunc(c.awaited, func(seen sighting) bool { return seen.details().nodeLost })
	}
	return c
}

func (c *census) add(s *survey, p *pod, now time.Time, grace time.Duration) {
	old := s.isOld != nil && s.isOld(p)
	if p.terminating() && !s.holdsUp(p, old) {
		return
	}
	seen, next := p.sight(now, grace)
	c.wakeAt(now, next)
	// A dead node is the business of the node's own alert, until its pod holds up a rollout.
	if s.perNode && p.details().nodeLost {
		c.lost++
		if p.terminating() {
			c.awaited = append(c.awaited, seen)
		}
		return
	}

	c.firstCreated, c.anyServed = health.Earliest(c.firstCreated, p.created()), c.anyServed || p.hasServed()
	switch {
	case !old:
		c.firstUpdated = health.Earliest(c.firstUpdated, p.created())
	case s.spared != nil && s.spared(p):
		c.old, c.spared = c.old+1, c.spared+1
	default:
		c.old++
	}
	if seen.trouble >= cannotStart {
		c.failing = append(c.failing, seen)
	} else if p.ready() {
		c.serving++
	}

	availableAt := p.readinessAt.time().Add(s.minReady)
	if !p.ready() || (s.minReady > 0 && now.Before(availableAt)) {
		c.awaited = append(c.awaited, seen)
		if p.ready() {
			c.wakeAt(now, availableAt)
		}
		return
	}
	c.available++
	if !old {
		c.updated++
		if seen.trouble == none && p.readinessAt != 0 {
			c.lastAvailable = health.Latest(c.lastAvailable, availableAt)
		}
	}
}

func (c *census) wakeAt(now, at time.Time) {
	if at.After(now) {
		c.next = health.Earliest(c.next, at)
	}
}

// longestAwaited returns the pod that has been unavailable longest, among those that match.
func longestAwaited(awaited []sighting, matches func(sighting) bool) (longest sighting, found bool) {
	for _, s := range awaited {
		if matches(s) && (!found || s.since.Before(longest.since)) {
			longest, found = s, true
		}
	}
	return longest, found
}

func only(sightings []sighting, t trouble) []sighting {
	return slices.DeleteFunc(slices.Clone(sightings), func(s sighting) bool { return s.trouble != t })
}
