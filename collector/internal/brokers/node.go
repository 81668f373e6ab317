package brokers

import (
	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/internal/health"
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
	// Joining says that the node may never have served. It stands in for what was not seen.
	Joining bool

	life *life
	// fresh means that, by its age, its pod is the work of the roll under way.
	fresh   bool
	reading pods.Reading
	// laps are its restarts that nothing explains, and loop is what they add up to.
	laps health.Laps
	loop health.Loop
	work *system.Part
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
