package brokers

import (
	"fmt"
	"slices"
	"strings"

	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

// Node is one broker or KRaft controller, as its operator describes it in one pass.
type Node struct {
	ID                 string
	Broker, Controller bool
	// Pod is nil if the node has none, or if pods cannot be read.
	Pod *pods.Pod
	// Revision is the one that its pod was made for, if the operator can make a new one with no edit of the spec.
	Revision string
	// Outdated says that the operator means to restart the node, and Asked that a person asked for that.
	Outdated, Asked bool
	// Unmade says that the operator has made no pod for it yet. It is read only without pods.
	Unmade bool
	// Joining says that the node may never have served, and Fresh that the roll under way made its pod.
	// They stand in for what was not seen.
	Joining, Fresh bool

	life    *life
	reading pods.Reading
	// laps are its restarts that nothing explains, and loop is what they add up to.
	laps health.Laps
	loop health.Loop
	work *Work
}

func (n *Node) ready() bool { return n.life.State >= proving }

func (n *Node) crashing() bool { return !n.life.CrashingSince.IsZero() }

// down holds for a crashing node even in the moments when its pod is ready.
func (n *Node) down() bool { return !n.ready() || n.crashing() }

// The roles. A node that has both is counted as a broker.
const brokerRole, controllerRole = "broker", "controller"

func (n *Node) role() string {
	if n.Broker {
		return brokerRole
	}
	return controllerRole
}

func (n *Node) String() string { return n.role() + " " + n.ID }

// podWords complete "the pod ...".
func (n *Node) podWords() string {
	switch {
	case n.crashing():
		return "does not stay up"
	case n.Pod != nil:
		return n.reading.Words()
	case n.life.State == joining:
		return "has not been made"
	default:
		return "is missing"
	}
}

// nodes are some of a cluster's, in order of id.
type nodes []*Node

func (all nodes) pick(matches func(*Node) bool) (picked nodes) {
	for _, n := range all {
		if matches(n) {
			picked = append(picked, n)
		}
	}
	return picked
}

func (all nodes) ids() []string {
	ids := make([]string, len(all))
	for i, n := range all {
		ids[i] = n.ID
	}
	return ids
}

// byRole writes a phrase for the brokers and one for the controllers, if there are such.
func (all nodes) byRole(phrase func(role string, of nodes) string) string {
	var phrases []string
	for _, role := range []string{brokerRole, controllerRole} {
		if of := all.pick(func(n *Node) bool { return n.role() == role }); len(of) > 0 || (len(all) == 0 && role == brokerRole) {
			phrases = append(phrases, phrase(role, of))
		}
	}
	return strings.Join(phrases, " and ")
}

// String writes "brokers 101, 102 and controller 1".
func (all nodes) String() string {
	return all.byRole(func(role string, of nodes) string {
		if len(of) != 1 {
			role += "s"
		}
		return role + " " + prose.List(of.ids())
	})
}

// count writes "3 brokers and 1 controller".
func (all nodes) count() string {
	return all.byRole(func(role string, of nodes) string { return prose.Count(len(of), role) })
}

// share writes "2 of 3 brokers and 1 of 1 controller".
func (all nodes) share(matches func(*Node) bool) string {
	return all.byRole(func(role string, of nodes) string {
		return fmt.Sprintf("%d of %s", len(of.pick(matches)), prose.Count(len(of), role))
	})
}

// describePods says what is wrong with the first node's pod, and names the others.
func (all nodes) describePods() string {
	return fmt.Sprintf("the pod of %s %s%s", all[0], all[0].podWords(), all.also())
}

// also names the nodes after the first.
func (all nodes) also() string {
	if len(all) == 1 {
		return ""
	}
	return "; also " + all[1:].String()
}

func (all nodes) sort() {
	slices.SortFunc(all, func(a, b *Node) int { return health.CompareNames(a.ID, b.ID) })
}

// Supersedes reports whether pod, rather than other, stands for something that has two pods.
func Supersedes(pod, other *pods.Pod) bool {
	if other == nil {
		return true
	}
	if pod.Terminating() != other.Terminating() {
		return other.Terminating()
	}
	return pod.Created().After(other.Created())
}

// LinkByLabel files an object under the value of one of its labels.
func LinkByLabel(label string) func(system.Object) []string {
	return func(object system.Object) []string { return []string{object.Head().Metadata.Labels[label]} }
}
