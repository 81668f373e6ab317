package pods

import (
	"cmp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/headway/headway/internal/health"
)

const (
	// maxContainers bounds the containers that are kept of one pod.
	maxContainers = 8

	crashLoopBackOff = "CrashLoopBackOff"
	imagePullBackOff = "ImagePullBackOff"
	postStartFailed  = "PostStartHookError"
)

// The kubelet's reasons for a wait that seldom ends by itself.
var (
	pullFailures   = []string{imagePullBackOff, "ErrImageNeverPull", "InvalidImageName", "ImageInspectError", "SignatureValidationFailed"}
	createFailures = []string{"CreateContainerConfigError", "CreateContainerError", "PreCreateHookError", "PreStartHookError"}
	// runFailures each count as a restart, and show for only a few seconds before the back-off.
	runFailures = []string{"RunContainerError", postStartFailed}
)

// Role is what a container is to its pod.
type Role uint8

// The roles. A Sidecar is a native one: an init container that keeps running.
const (
	App Role = iota
	Init
	Sidecar
)

// Container is the status of a container that is not ready, has ended or has restarted.
type Container struct {
	Name string
	Role Role
	// Restarts covers the pod's whole life.
	Restarts int
	// Waiting is the kubelet's reason why it does not run, if that is a trouble.
	Waiting string
	// Image is set only if it cannot be pulled.
	Image string
	// LastRun is the latest run that has ended. The kubelet can lose it, so it may be nil after a restart.
	LastRun *Run

	// says is the known phrase of the kubelet's message on why it cannot be pulled, created or started.
	says string
	// stopped means that no run has begun or is awaited since LastRun.
	ready, stopped bool
	// runningSince is 0 unless it runs.
	runningSince instant
	// backOff is the kubelet's latest wait between two runs, or 0 if that is not known.
	backOff time.Duration
}

// Run is one run of a container that has ended.
type Run struct {
	// ExitCode is 0 for a program that exits cleanly when a probe has it killed.
	ExitCode int32
	// Reason is the runtime's, such as OOMKilled.
	Reason            string
	started, finished instant
}

// Length is 0 for a run that never started.
func (r *Run) Length() time.Duration { return r.started.until(r.finished) }

// Finished is zero if the kubelet lost track of the run.
func (r *Run) Finished() time.Time { return r.finished.time() }

// neverStarted means that the run's message is the runtime's. Any other is the program's own, and is never kept.
func (r *Run) neverStarted() bool {
	return r.Reason == "StartError" || r.Reason == "ContainerCannotRun"
}

// Running reports whether the container runs, ready or not.
func (c *Container) Running() bool { return c.runningSince != 0 }

// RunningSince is zero unless it runs.
func (c *Container) RunningSince() time.Time { return c.runningSince.time() }

// CannotPull reports whether the container waits for an image that the kubelet has failed to get.
func (c *Container) CannotPull() bool { return slices.Contains(pullFailures, c.Waiting) }

func (c *Container) cannotBeCreated() bool {
	return c.CannotPull() || slices.Contains(createFailures, c.Waiting)
}

// exits counts the runs that have ended. The restart count rises only when the next one starts.
func (c *Container) exits() int {
	if c.stopped || c.Waiting == crashLoopBackOff || (c.Waiting != "" && c.LastRun != nil) {
		return c.Restarts + 1
	}
	return c.Restarts
}

func (c *Container) ranLong() bool { return c.LastRun != nil && c.LastRun.Length() >= shortRun }

// didItsWork is true of an init container that has succeeded. It runs again in each new sandbox, which counts as a restart.
func (c *Container) didItsWork() bool {
	return c.Role == Init && c.LastRun != nil && c.LastRun.ExitCode == 0
}

// lastExit is zero if the status does not say.
func (c *Container) lastExit() time.Time {
	if c.LastRun != nil && c.LastRun.finished != 0 {
		return c.LastRun.Finished()
	}
	return c.RunningSince()
}

// explains orders two stopped containers: a sidecar last, and otherwise a failure first, and then the earlier.
func (c *Container) explains(other *Container) bool {
	if (c.Role == Sidecar) != (other.Role == Sidecar) {
		return other.Role == Sidecar
	}
	if (c.LastRun.ExitCode == 0) != (other.LastRun.ExitCode == 0) {
		return other.LastRun.ExitCode == 0
	}
	return c.LastRun.finished < other.LastRun.finished
}

// notableContainers puts those that do not run first, so that the limit never cuts off the cause.
func notableContainers(whole *corev1.Pod, d *detail) []Container {
	var down, running []Container
	add := func(status *corev1.ContainerStatus, role Role) {
		switch c := trimContainer(status, role, d.ready); {
		case c.stopped && c.LastRun.ExitCode == 0 && role == Init:
		case c.Waiting != "" || c.stopped:
			down = append(down, c)
		case c.Restarts > 0, c.Running() && (!c.ready || d.partlyEnded):
			running = append(running, c)
		}
	}
	for i := range whole.Status.InitContainerStatuses {
		add(&whole.Status.InitContainerStatuses[i], initRole(whole, whole.Status.InitContainerStatuses[i].Name))
	}
	for i := range whole.Status.ContainerStatuses {
		add(&whole.Status.ContainerStatuses[i], App)
	}
	all := slices.Concat(down, running)
	all = all[:min(len(all), maxContainers)]
	// The API lists init containers apart, so this is the order in which a recording reads back.
	slices.SortStableFunc(all, func(a, b Container) int { return cmp.Compare(min(b.Role, Init), min(a.Role, Init)) })
	return all
}

func initRole(whole *corev1.Pod, name string) Role {
	for i := range whole.Spec.InitContainers {
		if c := &whole.Spec.InitContainers[i]; c.Name == name && c.RestartPolicy != nil && *c.RestartPolicy == corev1.ContainerRestartPolicyAlways {
			return Sidecar
		}
	}
	return Init
}

func trimContainer(status *corev1.ContainerStatus, role Role, podIsReady bool) Container {
	c := Container{Name: status.Name, Role: role, Restarts: max(int(status.RestartCount), 0)}
	ended := status.LastTerminationState.Terminated
	var previousEnd instant
	if ended != nil {
		previousEnd = instantOf(ended.FinishedAt)
	}
	switch state := status.State; {
	case state.Running != nil:
		c.runningSince = max(instantOf(state.Running.StartedAt), 1)
		c.backOff = previousEnd.until(c.runningSince)
	case state.Terminated != nil:
		ended, c.stopped = state.Terminated, true
		c.backOff = previousEnd.until(instantOf(ended.StartedAt))
	case state.Waiting != nil:
		c.readWaiting(state.Waiting, status.Image)
	}
	c.ready = (status.Ready || podIsReady) && !c.stopped && c.Waiting == ""
	if ended != nil {
		c.LastRun = &Run{ExitCode: ended.ExitCode, started: instantOf(ended.StartedAt), finished: instantOf(ended.FinishedAt)}
		if ended.Reason != "" {
			c.LastRun.Reason = health.Word(ended.Reason)
		}
		if c.says == "" && c.LastRun.neverStarted() && !c.cannotBeCreated() {
			c.says = startPhrases.Find(ended.Message)
		}
	}
	return c
}

func (c *Container) readWaiting(waiting *corev1.ContainerStateWaiting, image string) {
	reason := waiting.Reason
	// These alternate with the back-off, and are one trouble.
	if reason == "ErrImagePull" || reason == "RegistryUnavailable" {
		reason = imagePullBackOff
	}
	switch {
	case slices.Contains(pullFailures, reason):
		c.Waiting, c.Image, c.says = reason, bounded(image), pullPhrases.Find(waiting.Message)
	case slices.Contains(createFailures, reason), slices.Contains(runFailures, reason):
		c.Waiting, c.says = reason, startPhrases.Find(waiting.Message)
	case reason == crashLoopBackOff:
		c.Waiting, c.backOff = reason, backOffIn(waiting.Message)
	}
}
