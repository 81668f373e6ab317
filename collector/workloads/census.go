package workloads

import (
	"slices"
	"time"

	"github.com/headway/headway/collector/internal/causes"
	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/collector/internal/replicas"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// surveyOf reads the spec and status of a Deployment, StatefulSet or DaemonSet, and finds its pods.
func surveyOf(in system.Input) survey {
	switch workload := in.Object.(type) {
	case *statefulSet:
		return workload.survey(in)
	case *daemonSet:
		return workload.survey(in)
	default:
		return surveyDeployment(in, workload.(*replicas.Deployment))
	}
}

// survey is what the three kinds have in common, with each kind's own rules applied.
type survey struct {
	observedGeneration int64
	// hasStatus is false for an object that no controller has written to.
	hasStatus bool
	minReady  time.Duration
	// deadline is the workload's own limit on a lack of progress, or 0.
	deadline time.Duration
	// reported are the counts by the status, and reportedPods how many pods that says there are.
	reported     replicas.Counts
	reportedPods int

	pods []*pods.Pod
	// revision names the wanted template, and rolloutID the rollout that brought it.
	revision, rolloutID string
	// isOld is nil where the wanted template is not known.
	isOld func(*pods.Pod) bool
	// holdsUp says whether the controller waits for a terminating pod. Others are passed over.
	holdsUp func(p *pods.Pod, old bool) bool

	// rolling means that the status says so, even if no old pod is left.
	rolling bool
	// progressAt and resumedAt are the last progress and the end of a pause, by the status.
	progressAt, resumedAt time.Time
	// unavailableSince is when the status last lost its minimum availability.
	unavailableSince time.Time
	// refusal is the ReplicaFailure condition.
	refusal replicas.Condition
	// makers are the ReplicaSets that are short of pods.
	makers []causes.Subject

	// hold is set if the spec keeps old pods from being replaced, and spared says how many of them.
	hold      *health.Finding
	spared    func(*pods.Pod) bool
	maxSpared int
	// perNode is for a DaemonSet, and misscheduled counts the pods that it does not want.
	perNode      bool
	misscheduled int
	// ordered is for a StatefulSet, whose controller also waits for pods that it no longer wants.
	ordered bool
}

// census is a workload's pods as one pass sees them.
type census struct {
	replicas.Counts
	// fromPods is false where the status is all there is to go by.
	fromPods bool
	// serving counts the ready pods that are not crash-looping.
	serving int
	// spared counts the old pods that the spec keeps, and lost a DaemonSet's pods on dead nodes.
	spared, lost int
	// awaited are the unavailable pods that the workload waits for, and failing those that cannot
	// start or keep crashing, even if they are available just now. Both are worst first.
	awaited, failing []pods.Reading
	// lastAvailable is when a pod of the wanted template last became available.
	lastAvailable time.Time
	// firstUpdated and firstCreated are the creation of the oldest such pod, and of the oldest of all.
	firstUpdated, firstCreated time.Time
	anyServed                  bool
	// next is when a pod will have waited out minReadySeconds.
	next time.Time
}

func censusOfStatus(s *survey) census {
	return census{Counts: s.reported, serving: s.reported.Available, spared: min(s.reported.Old, s.maxSpared)}
}

func censusOfPods(s *survey, living []pods.Reading, now time.Time) census {
	c := census{fromPods: true}
	for _, p := range living {
		c.add(s, p, now)
	}
	if s.isOld == nil {
		c.Updated, c.Old, c.spared = s.reported.Updated, s.reported.Old, min(s.reported.Old, s.maxSpared)
	}
	slices.SortFunc(c.awaited, pods.WorstFirst)
	slices.SortFunc(c.failing, pods.WorstFirst)
	if s.perNode && c.Old == 0 {
		c.awaited = slices.DeleteFunc(c.awaited, func(seen pods.Reading) bool { return seen.OnLostNode() })
	}
	return c
}

func (c *census) add(s *survey, p pods.Reading, now time.Time) {
	old := s.isOld != nil && s.isOld(p.Pod)
	if p.Terminating() && !s.holdsUp(p.Pod, old) {
		return
	}
	// A dead node is the business of the node's own alert, until its pod holds up a rollout.
	if s.perNode && p.OnLostNode() {
		c.lost++
		if p.Terminating() {
			c.awaited = append(c.awaited, p)
		}
		return
	}

	c.firstCreated, c.anyServed = health.Earliest(c.firstCreated, p.Created()), c.anyServed || p.HasServed()
	switch {
	case !old:
		c.firstUpdated = health.Earliest(c.firstUpdated, p.Created())
	case s.spared != nil && s.spared(p.Pod):
		c.Old, c.spared = c.Old+1, c.spared+1
	default:
		c.Old++
	}
	if p.Trouble >= pods.CannotStart {
		c.failing = append(c.failing, p)
	} else if p.Ready() {
		c.serving++
	}

	availableAt := p.ReadinessChanged().Add(s.minReady)
	if !p.Ready() || (s.minReady > 0 && now.Before(availableAt)) {
		c.awaited = append(c.awaited, p)
		if p.Ready() {
			c.next = health.Earliest(c.next, availableAt)
		}
		return
	}
	c.Available++
	if !old {
		c.Updated++
		if p.Serves() && !p.ReadinessChanged().IsZero() {
			c.lastAvailable = health.Latest(c.lastAvailable, availableAt)
		}
	}
}

// longestAwaited returns the pod that has been unavailable longest, among those that match.
func longestAwaited(awaited []pods.Reading, matches func(pods.Reading) bool) (longest pods.Reading, found bool) {
	for _, s := range awaited {
		if matches(s) && (!found || s.Since.Before(longest.Since)) {
			longest, found = s, true
		}
	}
	return longest, found
}

func only(readings []pods.Reading, t pods.Trouble) []pods.Reading {
	return slices.DeleteFunc(slices.Clone(readings), func(s pods.Reading) bool { return s.Trouble != t })
}
