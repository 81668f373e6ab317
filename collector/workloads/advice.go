package workloads

import (
	"fmt"

	"github.com/headway/headway/internal/prose"
)

func (p *pass) kubectl(words ...string) string { return prose.Kubectl(p.meta.Namespace, words...) }

// commandsFor are the commands that show why this pod does not serve.
func (p *pass) commandsFor(s sighting) []string {
	name, c := s.Metadata.Name, s.container
	commands := []string{p.kubectl("describe", "pod", name)}
	switch node := s.node.Value(); {
	case s.details().nodeLost && node != "":
		commands = append(commands, prose.Kubectl("", "describe", "node", node))
	case s.trouble == stuckTerminating:
		commands = append(commands, p.kubectl("get", "pod", name, "-o", "jsonpath={.metadata.finalizers}"))
	case s.trouble == crashLooping && !s.ended():
		commands = append(commands, p.kubectl("logs", name, "-c", c.name, "--previous"))
	case c != nil && !c.cannotStart():
		commands = append(commands, p.kubectl("logs", name, "-c", c.name))
	}
	return commands
}

// fixFor is the next step for this pod, or "" where the reason's general one is the best there is.
func (p *pass) fixFor(s sighting) string {
	fix := causeFix(s)
	if p.kind == kindStatefulSet && fix != "" && !s.terminating() && !s.details().nodeLost {
		fix += " A StatefulSet may not replace a pod that is not ready, so after changing the template run `" +
			p.kubectl("delete", "pod", s.Metadata.Name) + "`."
	}
	return fix
}

func causeFix(s sighting) string {
	switch c := s.container; {
	case s.details().nodeLost:
		return fmt.Sprintf("Bring node %s back. If its machine is off for good, delete the Node, which frees its pods.", s.node.Value())
	case s.trouble == stuckTerminating:
		return fmt.Sprintf("Find the finalizer or the kubelet that holds pod %s. Force its deletion only once its containers have stopped.", s.Metadata.Name)
	case s.trouble == unschedulable:
		return "Give the pod what the scheduler asks for: room on a node, a toleration, a matching node or a bound volume."
	case c == nil:
		return ""
	case c.cannotPull():
		return fmt.Sprintf("Check that the image %s exists, and that the pod's pull secret may read it.", prose.Quote(c.cause))
	case c.cannotStart():
		return fmt.Sprintf("Create what %s lacks, or correct the pod template%s.", c, introduced(c.cause))
	case c.lastRun != nil && c.lastRun.reason == "OOMKilled":
		return fmt.Sprintf("Raise the memory limit of %s, or roll back the release that needs more.", c)
	case s.trouble == crashLooping:
		return fmt.Sprintf("Read the last log of %s, then fix the cause or roll back.", c)
	default:
		return fmt.Sprintf("If %s does not come up, read its log and check its probes, or roll back.", c)
	}
}
