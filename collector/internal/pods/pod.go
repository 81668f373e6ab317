// Package pods is the one reader of pods. Given a pod and what is remembered of it, it says whether
// the pod serves, since when, and if not, which container and why.
//
// A system declares its pods with Resource. Its judge keeps a Memory, and calls Memory.Read once in
// each pass. The Reading of each pod has its trouble, the words for it, and what to do about it.
package pods

import (
	"cmp"
	"strconv"
	"time"
	"unique"

	corev1 "k8s.io/api/core/v1"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// statusLag is how far apart the timestamps of one event can be in a pod's status.
const statusLag = 5 * time.Second

// Pod is a trimmed pod. There are ten or more for each workload, so it is packed, and a pod that is
// plainly ready has no detail. MarshalJSON gives back the API's shape.
type Pod struct {
	system.Header
	revision, node unique.Handle[string]
	// readinessAt is when the Ready condition last changed.
	readinessAt instant
	// detail is nil for a pod that is ready and has never restarted a container.
	detail *detail
}

type detail struct {
	phase corev1.PodPhase
	ready bool
	// reason is the pod's own, such as Evicted, and kubeletSays the known phrase of its message.
	reason, kubeletSays string
	// disruption is the reason of DisruptionTarget=True, which says who evicts the pod.
	disruption  string
	disruptedAt instant
	// placedAt is when the pod last got a node, a sandbox or the end of its init containers.
	placedAt instant
	// unscheduled is the reason of PodScheduled=False, and schedulerSays its condensed message.
	unscheduled, schedulerSays string
	// gated means that only a readiness gate keeps the pod unready.
	gated bool
	// nodeLost means that the node controller, and not the kubelet, made the pod unready.
	nodeLost bool
	// graceSeconds is how long a terminating pod was given to stop.
	graceSeconds int64
	// restartPolicy is empty for Always.
	restartPolicy corev1.RestartPolicy
	// partlyEnded means that one of several containers has ended for good, and the pod runs on.
	partlyEnded bool
	containers  []Container
	// needs is nil unless the pod is Pending and has no sandbox.
	needs *Needs
}

var plainlyReady = detail{phase: corev1.PodRunning, ready: true}

func (p *Pod) details() *detail { return cmp.Or(p.detail, &plainlyReady) }

// Name is the pod's name.
func (p *Pod) Name() string { return p.Metadata.Name }

// Identity tells a pod from the one before it, which may have had the same name.
func (p *Pod) Identity() string {
	if p.Metadata.UID != "" {
		return p.Metadata.UID
	}
	return p.Metadata.Name + "@" + strconv.FormatInt(p.Created().Unix(), 10)
}

// Revision is the pod-template-hash label of a ReplicaSet's pod, and the controller-revision-hash of any other.
func (p *Pod) Revision() string { return p.revision.Value() }

// Node is empty until the pod is scheduled.
func (p *Pod) Node() string { return p.node.Value() }

// Phase says little of a pod's health: a crash-looping pod is Running, and so is one on a dead node.
func (p *Pod) Phase() corev1.PodPhase { return p.details().phase }

// Created is when the pod was made.
func (p *Pod) Created() time.Time { return p.Metadata.CreationTimestamp.Time }

// Placed is when the pod was free to start its containers: it had a node and a sandbox, and its init containers had ended.
// For a pod that has served and is starting over, as after a reboot, it is when the pod got its node.
func (p *Pod) Placed() time.Time { return health.Latest(p.Created(), p.details().placedAt.time()) }

// ReadinessChanged is when the Ready condition last changed, or zero if the pod does not say.
func (p *Pod) ReadinessChanged() time.Time { return p.readinessAt.time() }

// Ready is what a Service and a controller go by. A pod is also ready between crashes, so ask Reading.Serves for its health.
func (p *Pod) Ready() bool { return p.details().ready && !p.Terminating() && !p.Ended() }

// HasServed reports whether the pod is ready or once was. One that never was has kept the Ready
// condition that it got on arriving at its node.
func (p *Pod) HasServed() bool {
	if p.details().ready {
		return true
	}
	// A pod is Pending again while its init containers run again.
	return (p.Phase() != corev1.PodPending || p.Restarts() > 0) && !p.Placed().IsZero() && p.ReadinessChanged().After(p.Placed().Add(statusLag))
}

// Ended reports whether the pod will never run again. A deleted pod ends too, often as Failed, just before it goes.
func (p *Pod) Ended() bool { return p.Phase() == corev1.PodFailed || p.Phase() == corev1.PodSucceeded }

// Evicted reports whether the cluster is removing the pod, or its kubelet has ended or rejected it.
// An ordinary deletion, as in a rollout or a scale-down, is no eviction.
func (p *Pod) Evicted() bool { return p.details().disruption != "" || p.endedByKubelet() }

func (p *Pod) endedByKubelet() bool { return p.Phase() == corev1.PodFailed && p.details().reason != "" }

// AtSchedulingGate reports whether the scheduler has been told to leave the pod alone for now.
func (p *Pod) AtSchedulingGate() bool {
	return p.details().unscheduled == corev1.PodReasonSchedulingGated && !p.Terminating()
}

// OnLostNode reports whether the pod's node has stopped reporting.
func (p *Pod) OnLostNode() bool { return p.details().nodeLost }

// Terminating reports whether the pod has been deleted, and is still there.
func (p *Pod) Terminating() bool { return !p.Metadata.DeletionTimestamp.IsZero() }

// GracePeriod is how long a terminating pod was given to stop.
func (p *Pod) GracePeriod() time.Duration {
	return time.Duration(p.details().graceSeconds) * time.Second
}

// DeletionRequested is zero for a pod that is not terminating.
func (p *Pod) DeletionRequested() time.Time {
	if !p.Terminating() {
		return time.Time{}
	}
	return p.Metadata.DeletionTimestamp.Add(-p.GracePeriod())
}

// Containers are those that are not ready, have ended or have restarted. The caller must not change them.
func (p *Pod) Containers() []Container { return p.details().containers }

// Restarts counts the restarts of the pod's containers over its whole life.
func (p *Pod) Restarts() (restarts int) {
	for i := range p.Containers() {
		restarts += p.Containers()[i].Restarts
	}
	return restarts
}

// FirstStopped returns the container whose exit explains those of the others, or nil if none has
// stopped. The kubelet stops sidecars last, and they often exit with an error then.
func (p *Pod) FirstStopped() *Container {
	var first *Container
	for i := range p.Containers() {
		if c := &p.Containers()[i]; c.stopped && (first == nil || c.explains(first)) {
			first = c
		}
	}
	return first
}

// Lingering returns the containers that run on after all the pod's workers have ended for good, and
// when that was. They keep a Job's pod from ever finishing.
func (p *Pod) Lingering(isWorker func(name string) bool) (names []string, since time.Time) {
	ended := false
	for i := range p.Containers() {
		switch c := &p.Containers()[i]; {
		case c.Role != App:
		case !isWorker(c.Name):
			if c.Running() {
				names = append(names, c.Name)
			}
		case p.IsDone(c):
			ended, since = true, health.Latest(since, c.LastRun.Finished())
		default:
			return nil, time.Time{}
		}
	}
	if !ended {
		return nil, time.Time{}
	}
	return names, since
}

// IsDone reports whether the container has ended, and will not be restarted.
func (p *Pod) IsDone(c *Container) bool {
	if !c.stopped || c.Role == Sidecar {
		return false
	}
	policy := p.details().restartPolicy
	return policy == corev1.RestartPolicyNever || (policy == corev1.RestartPolicyOnFailure && c.LastRun.ExitCode == 0)
}
