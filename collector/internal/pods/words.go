package pods

import (
	"fmt"

	corev1 "k8s.io/api/core/v1"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

// Where names the pod and its node: "pod web-1 on node node-2".
func (p *Pod) Where() string { return where(p.Name(), p.Node()) }

func where(pod, node string) string {
	if node != "" {
		return "pod " + pod + " on node " + node
	}
	return "pod " + pod
}

// Culprit names the pod.
func (p *Pod) Culprit() health.Culprit { return health.Culprit{Name: p.Name(), Detail: p.Where()} }

// String is Where and then Words.
func (r Reading) String() string { return r.Where() + " " + r.Words() }

// Words complete "the pod ...". They leave out restart counts and states that alternate, so that they hold still while the trouble does.
func (r Reading) Words() string { return r.detailed(r.statusWords()) }

func (r Reading) detailed(words string) string {
	if detail := r.why().Detail; detail != "" {
		return words + "; " + detail
	}
	return words
}

func (r Reading) statusWords() string {
	switch c := r.Container; {
	case r.Trouble == None:
		return "is ready"
	case r.Trouble == CrashLooping:
		return "is crash-looping: " + r.containerWords()
	case r.Trouble == CannotStart && c.CannotPull():
		return fmt.Sprintf("cannot pull the image %s%s (%s)", prose.Quote(c.Image), introduced(r.Cause), c.Waiting)
	case r.Trouble == CannotStart:
		return fmt.Sprintf("cannot start %s%s (%s)", c, introduced(r.Cause), c.Waiting)
	case r.Trouble == Ended:
		return r.failureWords()
	case r.Trouble == StuckTerminating && r.OnLostNode():
		return "is stuck Terminating, and its node has stopped reporting"
	case r.Trouble == StuckTerminating:
		return "is stuck Terminating"
	case r.OnLostNode():
		return "is not ready: its node has stopped reporting"
	case r.Trouble == Stopping:
		return "is terminating"
	case r.Trouble == Unschedulable:
		return fmt.Sprintf("cannot be scheduled%s (%s)", introduced(r.Cause), r.details().unscheduled)
	default:
		return r.unreadiness()
	}
}

func (r Reading) unreadiness() string {
	switch c := r.Container; {
	case r.details().gated:
		return "waits for a readiness gate"
	case r.Trouble == Exited:
		return "is not ready: " + r.containerWords()
	case c != nil && c.Role != App && r.Phase() == corev1.PodPending:
		return fmt.Sprintf("waits for %s", c)
	case c != nil && c.LastRun != nil && !c.LastRun.Finished().Add(statusLag).Before(r.Since):
		return "is not ready: " + r.containerWords()
	case c != nil:
		return fmt.Sprintf("is not ready: %s has not passed its probes", c)
	case r.Phase() == corev1.PodRunning:
		return "is not ready"
	case r.why().Detail != "":
		return "is Pending"
	case r.Node() == "":
		return "is Pending, and has no node yet"
	default:
		return "is Pending: its images, volumes or network are not ready"
	}
}

// containerWords say how the container's last run ended.
func (r Reading) containerWords() string {
	switch c := r.Container; {
	case r.Cause != "":
		return fmt.Sprintf("%s cannot start: %s", c, r.Cause)
	case c.LastRun != nil:
		return fmt.Sprintf("%s %s", c, c.LastRun)
	case c.Waiting != "":
		return fmt.Sprintf("%s is in %s", c, c.Waiting)
	default:
		return fmt.Sprintf("%s has restarted", c)
	}
}

// Failure says how the pod's container last ended or, with none to blame, how the pod did: "container app exited with code 1".
func (r Reading) Failure() string {
	if r.Container != nil {
		return r.detailed(r.containerWords())
	}
	return "its pod " + r.failureWords()
}

func (p *Pod) failed() bool { return p.Phase() == corev1.PodFailed }

// failureWords say how the pod ended, or how its container last did.
func (r Reading) failureWords() string {
	verb := "failed"
	if r.Phase() == corev1.PodSucceeded {
		verb = "has ended"
	}
	switch d := r.details(); {
	case r.endedByKubelet():
		return kubeletWords(d)
	case d.disruption != "":
		return "was evicted (" + d.disruption + ")"
	case r.Container != nil:
		return verb + ": " + r.containerWords()
	default:
		return verb
	}
}

func kubeletWords(d *detail) string {
	if d.reason == "Evicted" {
		return "was evicted" + introduced(d.kubeletSays)
	}
	verb := "ended"
	if len(d.containers) == 0 {
		verb = "rejected"
	}
	return fmt.Sprintf("was %s by its node%s (%s)", verb, introduced(d.kubeletSays), d.reason)
}

// String gives the container's role and name: "init container migrate".
func (c *Container) String() string {
	role := [...]string{App: "container", Init: "init container", Sidecar: "sidecar container"}[c.Role]
	if c.Name == "" {
		return "a " + role
	}
	return role + " " + c.Name
}

func (r *Run) String() string {
	if r.Reason == "" {
		return fmt.Sprintf("exited with code %d", r.ExitCode)
	}
	return fmt.Sprintf("exited with code %d (%s)", r.ExitCode, r.Reason)
}

func introduced(cause string) string {
	if cause == "" {
		return ""
	}
	return ": " + cause
}
