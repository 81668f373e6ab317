package brokers

import (
	"cmp"
	"slices"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

// Operator holds what differs between operators in the advice on one cluster.
type Operator struct {
	// Resource is the cluster's, as kubectl takes it.
	Resource string
	// Pods selects the cluster's brokers, and OwnPods the operator itself.
	Pods, OwnPods string
	// LogMark is in each line that the operator logs about the cluster.
	LogMark string
	// Fixes replace the general ones of the shared reasons, which speak of both operators.
	Fixes map[*health.Reason]string
}

// Blame makes culprits of node ids.
func (c *Pass) Blame(ids ...string) []health.Culprit {
	culprits := health.BlameEach("broker", ids...)
	for i, id := range ids {
		n := c.Node(id)
		if n == nil {
			continue
		}
		if culprits[i].Detail = n.name(); n.Pod != nil {
			culprits[i].Detail += ", pod " + n.Pod.Metadata.Name
		}
	}
	return culprits
}

// Kubectl writes a command for the cluster's namespace.
func (c *Pass) Kubectl(words ...string) string { return prose.Kubectl(c.meta.Namespace, words...) }

// LookAt returns the commands that show why a pod is not well.
func (c *Pass) LookAt(pod *Pod, logFlags ...string) []string {
	commands := []string{c.Kubectl("describe", "pod", pod.Metadata.Name)}
	if fault := pod.state().fault; fault == CannotStart || fault == Unschedulable {
		return commands
	}
	if pod.restarts() > 0 {
		logFlags = append(logFlags, "--previous")
	}
	return append(commands, c.Kubectl(slices.Concat([]string{"logs", pod.Metadata.Name, "--tail=100"}, logFlags)...))
}

// advise gives each finding this operator's fix and commands: first for the culprit, then for the operator's log.
func (c *Pass) advise(operator Operator) {
	for i := range c.Findings {
		f := &c.Findings[i]
		f.Fix = cmp.Or(f.Fix, operator.Fixes[f.Reason])
		if len(f.Commands) == 0 {
			f.Commands = c.commandsFor(f, operator)
		}
		// The operator may run in any namespace, and `kubectl logs` cannot search them.
		f.Commands = append(f.Commands,
			prose.Kubectl("", "get", "pods", "-A", "-l", operator.OwnPods, "--no-headers", "-o", "custom-columns=:.metadata.namespace,:.metadata.name")+
				" | xargs -L1 kubectl logs --all-containers --since=1h -n | "+prose.Command("grep", "-F", "--", operator.LogMark))
	}
}

func (c *Pass) commandsFor(f *health.Finding, operator Operator) []string {
	list := c.Kubectl("get", "pods", "-o", "wide", "-l", operator.Pods)
	for _, culprit := range f.Culprits {
		if n := c.Node(culprit.Name); n != nil && n.Pod != nil && (n.down() || n.loop != nil) {
			return append(c.LookAt(n.Pod, "-c", "kafka"), list)
		}
	}
	return []string{c.Kubectl("describe", operator.Resource, c.meta.Name), list}
}
