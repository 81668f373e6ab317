package workloads

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/headway/headway/internal/health"
)

const (
	// maxContainers bounds the containers that are kept of one pod.
	maxContainers = 8
	// shortRun is the longest run after which the kubelet still backs off further.
	shortRun = 10 * time.Minute
	// backOffGap is the kubelet's wait before the third restart in a row.
	backOffGap = 20 * time.Second

	crashLoopBackOff = "CrashLoopBackOff"
	imagePullBackOff = "ImagePullBackOff"
)

var (
	pullFailures = []string{imagePullBackOff, "ErrImageNeverPull", "InvalidImageName", "ImageInspectError", "SignatureValidationFailed"}
	// startFailures are the kubelet's other reasons for a wait that seldom ends by itself.
	startFailures = []string{"CreateContainerConfigError", "CreateContainerError", "RunContainerError", "PreCreateHookError", "PreStartHookError"}
)

// container is the status of a container that is not ready, or that has been crashing.
type container struct {
	name string
	// init is also set for a sidecar.
	init, ready bool
	restarts    int32
	// waiting is the reason why it is not running, if that is a trouble.
	waiting string
	// cause is the image that cannot be pulled, or what is safe to keep of the kubelet's message.
	cause string
	// runningSince is 0 unless it runs.
	runningSince instant
	// lastRun is the latest run that has ended, and stopped says that none has begun since.
	lastRun *run
	stopped bool
}

type run struct {
	exitCode          int32
	reason            string
	started, finished instant
}

func (r *run) length() time.Duration {
	if r.started == 0 {
		return 0
	}
	return r.finished.time().Sub(r.started.time())
}

// notableContainers puts those that cannot run first, so that the limit never cuts off the cause.
func notableContainers(whole *corev1.Pod) []container {
	var failing, others []container
	add := func(statuses []corev1.ContainerStatus, init bool) {
		for i := range statuses {
			status := &statuses[i]
			ended := status.State.Terminated
			if ended != nil && ended.ExitCode == 0 && (init || whole.Spec.RestartPolicy == corev1.RestartPolicyNever || whole.Spec.RestartPolicy == corev1.RestartPolicyOnFailure) {
				continue
			}
			switch c := trimContainer(status, init); {
			case c.waiting != "" || c.stopped:
				failing = append(failing, c)
			case c.runningSince != 0 && (!c.ready || c.backedOff()):
				others = append(others, c)
			}
		}
	}
	add(whole.Status.InitContainerStatuses, true)
	add(whole.Status.ContainerStatuses, false)
	all := slices.Concat(failing, others)
	all = all[:min(len(all), maxContainers)]
	// The API lists init containers apart, so this is the order in which a recording reads back.
	slices.SortStableFunc(all, func(a, b container) int { return a.rank() - b.rank() })
	return all
}

func (c *container) rank() int {
	if c.init {
		return 0
	}
	return 1
}

func trimContainer(status *corev1.ContainerStatus, init bool) container {
	c := container{name: status.Name, init: init, ready: status.Ready, restarts: status.RestartCount}
	ended := status.LastTerminationState.Terminated
	switch state := status.State; {
	case state.Running != nil:
		c.runningSince = max(instantOf(state.Running.StartedAt), 1)
	case state.Terminated != nil:
		ended, c.stopped = state.Terminated, true
	case state.Waiting != nil:
		switch reason := state.Waiting.Reason; {
		// These alternate with the back-off, and are one trouble.
		case reason == "ErrImagePull", reason == "RegistryUnavailable":
			c.waiting, c.cause = imagePullBackOff, bounded(status.Image)
		case slices.Contains(pullFailures, reason):
			c.waiting, c.cause = reason, bounded(status.Image)
		case slices.Contains(startFailures, reason):
			c.waiting, c.cause = reason, kubeletCauses().FindString(state.Waiting.Message)
		case reason == crashLoopBackOff:
			c.waiting = reason
		}
	}
	if ended != nil {
		c.lastRun = &run{exitCode: ended.ExitCode, started: instantOf(ended.StartedAt), finished: instantOf(ended.FinishedAt)}
		if ended.Reason != "" {
			c.lastRun.reason = health.Word(ended.Reason)
		}
	}
	return c
}

func (c *container) cannotStart() bool { return c.waiting != "" && c.waiting != crashLoopBackOff }

func (c *container) ranBriefly() bool { return c.lastRun != nil && c.lastRun.length() < shortRun }

// backedOff shows several crashes in a row. The restart count cannot: it covers the pod's whole life.
func (c *container) backedOff() bool {
	return c.ranBriefly() && c.restarts >= 3 && c.lastRun.finished != 0 &&
		c.runningSince.time().Sub(c.lastRun.finished.time()) >= backOffGap
}

// provenAt is when a container that was crashing has clearly outlived its last run.
func (c *container) provenAt() time.Time {
	return c.runningSince.time().Add(c.lastRun.length() * 3 / 2)
}

// crashLooping tells a loop from one crash, from restarts long ago, and from a node's reboot.
func (c *container) crashLooping(now, unreadySince time.Time) bool {
	switch {
	case c.waiting == crashLoopBackOff:
		return true
	case !c.ranBriefly() || c.cannotStart():
		return false
	case c.stopped:
		return true
	case c.ready:
		return c.backedOff() && now.Before(c.provenAt())
	default:
		return c.restarts >= 2 && !c.lastRun.finished.time().Add(statusLag).Before(unreadySince)
	}
}

func (c *container) String() string {
	if c.init {
		return "init container " + c.name
	}
	return "container " + c.name
}

func (c *container) cannotPull() bool { return slices.Contains(pullFailures, c.waiting) }
