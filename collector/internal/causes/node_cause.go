package causes

import (
	"regexp"
	"slices"
	"time"

	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

// nodesDoing matches the words for a pod that its kubelet ended or refused for a lack of the node's, and not for passing a limit of its own.
var nodesDoing = regexp.MustCompile(`was rejected by its node|The node (had condition|was low on)|node shutdown|node is shutting down`)

func (q *inquiry) node(name string) *node {
	if name == "" {
		return nil
	}
	return system.Named[*node](q.Input, nodes, name)
}

// nodeOf blames the pod's node if that is down, whatever the pod's status says: nothing may be updating it.
func (q *inquiry) nodeOf(r pods.Reading) *pods.Why {
	n := q.node(r.Node())
	switch {
	// The pod failed first or, like a network plugin that crashes, may be why its node is not ready.
	case n.down() && r.Trouble >= pods.CannotStart && (r.Since.Before(n.trouble.Since.Time) || (ofDaemonSet(r) && !n.silent())):
		return nil
	case n.down():
		why := ailingNode(n)
		if !r.OnLostNode() {
			why.Detail = "its node is " + n.words()
		}
		return why
	case r.OnLostNode() && r.Node() != "":
		return lostNode(r.Node(), about(r, r.Words()))
	case r.Trouble == pods.Ended && r.Node() != "" && nodesDoing.MatchString(r.Words()):
		return faultyNode(r.Node(), "Find what node "+r.Node()+" lacks, or cordon it so that pods go elsewhere.", about(r, r.Words()))
	default:
		return nil
	}
}

func ofDaemonSet(r pods.Reading) bool { return r.Metadata.OwnerOfKind("DaemonSet") != "" }

// OfEviction is the cause of a loop of evictions, given the last of them.
func OfEviction(in system.Input, last pods.Evidence) health.Cause {
	cause := because("", health.Evidence{Object: path("Pod", namespaceOf(in), last.Pod), Text: last.Words}).Cause
	if last.Node != "" && nodesDoing.MatchString(last.Words) {
		cause.Name = path("Node", "", last.Node)
	}
	return cause
}

func ailingNode(n *node) *pods.Why {
	name := n.Metadata.Name
	evidence := health.Evidence{Object: path("Node", "", name), Text: n.words()}
	if n.silent() {
		return lostNode(name, evidence)
	}
	return faultyNode(name, "Mend what the conditions of node "+name+" report, or drain and replace it.", evidence)
}

func lostNode(name string, evidence health.Evidence) *pods.Why {
	return faultyNode(name, "Bring node "+name+" back. If its machine is off for good, delete the Node, which frees its pods.", evidence)
}

func faultyNode(name, fix string, evidence health.Evidence) *pods.Why {
	why := because(path("Node", "", name), evidence)
	why.Fix, why.Commands = fix, []string{prose.Kubectl("", "describe", "node", name)}
	return why
}

// loss is the node that has lately cost the object a pod. That pod may be gone by the time its replacement is stuck.
type loss struct {
	Node string `json:"node,omitempty"`
	// Revision is that of the lost pod, and Since is when the node failed.
	Revision string    `json:"revision,omitempty"`
	Since    time.Time `json:"since,omitzero"`
	// Left is when the last pod went from that node, or zero.
	Left time.Time `json:"left,omitzero"`
}

func (q *inquiry) followLoss(troubled []*pods.Reading) {
	l := &q.memory.Loss
	var found loss
	for _, r := range troubled {
		since := r.Since
		if n := q.node(r.Node()); n.down() || (n.ailing() && r.Evicted()) {
			since = n.trouble.Since.Time
		} else if !r.OnLostNode() {
			continue
		}
		// With two nodes down, the one that was blamed first stays so.
		if found.Node == "" || (r.Node() == l.Node && found.Node != l.Node) {
			found = loss{Node: r.Node(), Revision: r.Revision(), Since: since}
		}
	}
	// A node that is not ready and then falls silent gives the later time, though it has been down all along.
	if found.Node == l.Node {
		found.Since = health.Earliest(found.Since, l.Since)
	}
	if found.Node != "" || l.Node == "" {
		*l = found
		return
	}
	l.Left = health.Earliest(l.Left, q.Now)
	forgetAt := health.After(l.Left, q.Windows.Grace)
	q.result.WakeAt(q.Now, forgetAt)
	stranded := slices.ContainsFunc(troubled, func(r *pods.Reading) bool { return r.Needs() != nil && q.replacesLoss(*r) })
	if n := q.node(l.Node); (n != nil && !n.ailing()) || (!stranded && !q.Now.Before(forgetAt)) {
		*l = loss{}
	}
}

// replacesLoss leaves out a pod that was waiting before the node failed, and one of a new template, which may be at fault itself.
// A DaemonSet's pods never move.
func (q *inquiry) replacesLoss(r pods.Reading) bool {
	l := &q.memory.Loss
	return l.Node != "" && r.Revision() == l.Revision && !r.Created().Before(l.Since) && !ofDaemonSet(r)
}

// displaced blames the node that a pod was moved off, if it was.
func (q *inquiry) displaced(r pods.Reading) *pods.Why {
	if !q.replacesLoss(r) {
		return nil
	}
	name := q.memory.Loss.Node
	detail := "it replaces a pod that was lost with node " + name
	why := lostNode(name, about(r, detail))
	if n := q.node(name); n.ailing() {
		why = ailingNode(n)
		why.Evidence = append(why.Evidence, about(r, detail))
	} else if n == nil && q.Related.Readable(nodes) {
		why.Fix, why.Commands = "Replace node "+name+", which has been deleted.", []string{prose.Kubectl("", "get", "nodes")}
	}
	why.Detail = detail
	return why
}
