package rig

import (
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// To the stand-in kubelet an image stands for an application with its probes. Any image but these
// is ready after 2 s, or in a Job or an init container succeeds then.
const (
	// ImageMissing cannot be pulled.
	ImageMissing = "registry.example/missing:1"
	// ImageWithoutSecret cannot start for want of the Secret db-password.
	ImageWithoutSecret = "registry.example/without-secret:1"
	// ImageWithoutCommand cannot start, since its command is not in the image.
	ImageWithoutCommand = "registry.example/without-command:1"
	// ImageHanging runs, and never becomes ready or ends.
	ImageHanging = "registry.example/hanging:1"
	// ImageCrashing exits with code 1 after 2 s, before its readiness probe passes.
	ImageCrashing = "registry.example/crashing:1"
	// ImageBrieflyReady has no readiness probe, so it is ready for each run. It exits with code 1 after 3 s.
	ImageBrieflyReady = "registry.example/briefly-ready:1"
	// ImageCrashingLater is ready after 2 s, and exits with code 1 after 8 s more.
	ImageCrashingLater = "registry.example/crashing-later:1"
	// ImageKilledByProbe is killed by its liveness probe after 8 s, and exits with code 0. Its first
	// four restarts go from running to running, and leave it unready for half a second at most.
	ImageKilledByProbe = "registry.example/killed-by-probe:1"
)

// LastWords is the termination message of ImageCrashing.
const LastWords = "cannot open the ledger"

const (
	workTime = 2 * time.Second
	never    = 1000 * time.Hour
	// lingerTime is how long a failed try shows as such, before it is a back-off or the next try.
	// A real kubelet takes 1 to 18 s.
	lingerTime = 2 * time.Second

	noSuchTag     = `rpc error: code = NotFound desc = failed to pull and unpack image %[1]q: failed to resolve reference %[1]q: %[1]s: not found`
	noSuchCommand = `failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: ` +
		`unable to start container process: exec: "/app/server": stat /app/server: no such file or directory: unknown`
)

// behaviour is what a container does each time that it is started.
type behaviour struct {
	readyAfter, endsAfter time.Duration
	exitCode              int32
	reason                string
	// inPlace is how many of its restarts show no state but running.
	inPlace int32
}

var behaviours = map[string]behaviour{
	ImageWithoutCommand: {readyAfter: never, exitCode: 128, reason: "StartError"},
	ImageHanging:        {readyAfter: never, endsAfter: never},
	ImageCrashing:       {readyAfter: never, endsAfter: workTime, exitCode: 1, reason: "Error"},
	ImageBrieflyReady:   {endsAfter: 3 * time.Second, exitCode: 1, reason: "Error"},
	ImageCrashingLater:  {readyAfter: workTime, endsAfter: 10 * time.Second, exitCode: 1, reason: "Error"},
	ImageKilledByProbe:  {readyAfter: kubeletInterval, endsAfter: 8 * time.Second, reason: "Completed", inPlace: 4},
}

type container struct {
	corev1.Container
	// works is set for one that is done when it exits with code 0. The others serve.
	works    bool
	restarts bool
}

// statusAt is the status of a container that could first start at start, which is zero if it cannot yet.
func (c container) statusAt(start, now time.Time) corev1.ContainerStatus {
	s := corev1.ContainerStatus{Name: c.Name, Image: c.Image}
	switch {
	case start.IsZero():
		s.State = waiting("PodInitializing", "")
	case c.Image == ImageMissing:
		s.State = failedPull(c.Image, now.Sub(start))
	case c.Image == ImageWithoutSecret:
		s.State = waiting("CreateContainerConfigError", `secret "db-password" not found`)
	default:
		c.playRuns(&s, start, now)
	}
	s.Started = new(s.State.Running != nil)
	return s
}

func (c container) behaviour() behaviour {
	if special, found := behaviours[c.Image]; found {
		return special
	}
	if c.works {
		return behaviour{endsAfter: workTime, reason: "Completed"}
	}
	return behaviour{readyAfter: workTime, endsAfter: never}
}

// playRuns goes through the container's runs up to the one that is the latest now.
func (c container) playRuns(s *corev1.ContainerStatus, start, now time.Time) {
	b := c.behaviour()
	for backOff := time.Duration(0); ; backOff = nextBackOff(backOff) {
		end := start.Add(b.endsAfter)
		if now.Before(end) {
			s.State.Running, s.Ready = &corev1.ContainerStateRunning{StartedAt: metav1.NewTime(start)}, now.Sub(start) >= b.readyAfter
			return
		}
		ended := terminated(b.exitCode, b.reason, start, end)
		if c.Image == ImageWithoutCommand {
			ended.Terminated.StartedAt, ended.Terminated.Message = metav1.Unix(0, 0), noSuchCommand
		}
		if c.Image == ImageCrashing {
			ended.Terminated.Message = LastWords
		}
		if start = end; s.RestartCount >= b.inPlace {
			start = end.Add(max(lingerTime, backOff))
		}
		switch lingers := now.Sub(end) < lingerTime; {
		case !c.restarts || (c.works && b.exitCode == 0):
			s.State = ended
		case !now.Before(start):
			s.LastTerminationState = ended
			s.RestartCount++
			continue
		case lingers && c.Image == ImageWithoutCommand:
			s.State, s.LastTerminationState = waiting("RunContainerError", noSuchCommand), ended
		case lingers:
			s.State = ended
		default:
			s.State, s.LastTerminationState = waiting("CrashLoopBackOff", "back-off "+backOff.String()+" restarting failed container="+c.Name), ended
		}
		return
	}
}

// failedPull alternates between a try and its back-off.
func failedPull(image string, elapsed time.Duration) corev1.ContainerState {
	for backOff := nextBackOff(0); elapsed >= backOff; backOff = nextBackOff(backOff) {
		elapsed -= backOff
	}
	cause := fmt.Sprintf(noSuchTag, image)
	if elapsed < lingerTime {
		return waiting("ErrImagePull", cause)
	}
	return waiting("ImagePullBackOff", fmt.Sprintf("Back-off pulling image %q: ErrImagePull: %s", image, cause))
}

func nextBackOff(last time.Duration) time.Duration {
	return min(max(2*last, 10*time.Second), 5*time.Minute)
}

func waiting(reason, message string) corev1.ContainerState {
	return corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: reason, Message: message}}
}

func terminated(exitCode int32, reason string, start, end time.Time) corev1.ContainerState {
	return corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{
		ExitCode: exitCode, Reason: reason, StartedAt: metav1.NewTime(start), FinishedAt: metav1.NewTime(end),
	}}
}
