package pods

import (
	"fmt"
	"slices"

	"github.com/headway/headway/internal/prose"
)

// Commands show why the pod does not serve.
func (r Reading) Commands() []string {
	kubectl := func(words ...string) string { return prose.Kubectl(r.Metadata.Namespace, words...) }
	commands := append(slices.Clone(r.why().Commands), kubectl("describe", "pod", r.Name()))
	switch c := r.Container; {
	case r.OnLostNode():
	case r.Trouble == StuckTerminating:
		commands = append(commands, kubectl("get", "pod", r.Name(), "-o", "jsonpath={.metadata.finalizers}"))
	case c == nil || c.Name == "" || r.Trouble == CannotStart:
	case r.Trouble == CrashLooping:
		commands = append(commands, kubectl("logs", r.Name(), "-c", c.Name, "--previous"))
	default:
		commands = append(commands, kubectl("logs", r.Name(), "-c", c.Name))
	}
	return commands
}

// Fix is the next step for this pod, or "" where there is none better than its reason's.
func (r Reading) Fix() string {
	switch c := r.Container; {
	case r.why().Fix != "":
		return r.Why.Fix
	case r.Trouble == StuckTerminating:
		return fmt.Sprintf("Find the finalizer or the kubelet that holds pod %s. Force its deletion only once its containers have stopped.", r.Name())
	case r.Trouble == Unschedulable:
		return "Give the pod what the scheduler asks for: room on a node, a toleration, a matching node or a bound volume."
	case c == nil:
		return ""
	case c.CannotPull():
		return fmt.Sprintf("Check that the image %s exists, and that the pod's pull secret may read it.", prose.Quote(c.Image))
	case c.cannotBeCreated():
		return fmt.Sprintf("Create what %s lacks, or correct the pod template%s.", c, introduced(r.Cause))
	case r.Cause != "" || r.Trouble == CannotStart:
		return fmt.Sprintf("Correct the command, hooks or mounts of %s, or roll back.", c)
	case c.LastRun != nil && c.LastRun.Reason == "OOMKilled":
		return fmt.Sprintf("Raise the memory limit of %s, or roll back the release that needs more.", c)
	case r.Trouble == CrashLooping && c.LastRun != nil && c.LastRun.MayHaveBeenStopped():
		return fmt.Sprintf("A container that is told to stop often exits so. Check the liveness and startup probes of %s, and read its last log.", c)
	case r.Trouble == CrashLooping, r.Trouble == Exited, r.Trouble == Ended:
		return fmt.Sprintf("Read the last log of %s, then fix the cause or roll back.", c)
	default:
		return fmt.Sprintf("If %s does not come up, read its log and check its probes, or roll back.", c)
	}
}

// MayHaveBeenStopped is true of a clean exit, and of death by SIGKILL or SIGTERM.
func (r *Run) MayHaveBeenStopped() bool {
	const signalled = 128
	return r.ExitCode == 0 || r.ExitCode == signalled+9 || r.ExitCode == signalled+15
}
