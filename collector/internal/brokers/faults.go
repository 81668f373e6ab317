package brokers

import (
	"fmt"
	"time"

	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

// faultOf holds the troubles of a pod that need a person. A broker passes through the others in any restart or drain.
var faultOf = map[pods.Trouble]*health.Reason{
	pods.Exited: Down, pods.Ended: Down, pods.CrashLooping: Down, pods.CannotStart: CannotStart, pods.Unschedulable: Unschedulable,
}

// fault gives a node one reason at a time.
func (n *Node) fault() *health.Reason {
	switch {
	case n.crashing():
		return CrashLoop
	case n.ready():
		return nil
	default:
		return faultOf[n.reading.Trouble]
	}
}

// RaiseFaults raises what is wrong with the pods, whatever the operator says.
// A roll may take down as many nodes at once as allowedDown.
func (c *Pass) RaiseFaults(allowedDown int) {
	c.raisePodFault(health.Finding{Reason: Down, Window: c.Grace})
	c.raisePodFault(health.Finding{Reason: CannotStart, Window: c.Grace})
	c.raisePodFault(health.Finding{Reason: Unschedulable, Window: c.schedulingWindow()})
	c.raiseLoops()
	c.raiseTooManyDown(allowedDown)
}

// RaiseAbandoned raises only the pods that have ended and are left lying. It is for a first start,
// when pods that die and are replaced at once are no news.
func (c *Pass) RaiseAbandoned() {
	c.raisePodFault(health.Finding{Reason: Down, Window: c.Grace, Quiet: c.Grace})
}

// schedulingWindowsPerStall leaves a cluster autoscaler the few minutes that it needs to add a machine.
const schedulingWindowsPerStall = 3

func (c *Pass) schedulingWindow() time.Duration {
	stall := c.Stall
	if stall == health.Forever {
		stall = health.DefaultWindows().Stall
	}
	return max(c.Grace, stall/schedulingWindowsPerStall)
}

func (c *Pass) raisePodFault(finding health.Finding) {
	if faulty := c.Nodes.Pick(func(n *Node) bool { return n.fault() == finding.Reason }); len(faulty) > 0 {
		finding.Culprits, finding.Message = c.blameSinceDown(faulty), faulty.describePods()+"; "+c.readyCount()
		c.Raise(finding)
	}
}

// blameSinceDown takes the start of a fault that was not seen from the pod's timestamps.
func (c *Pass) blameSinceDown(faulty Nodes) []health.Culprit {
	culprits := faulty.Blame()
	for i, n := range faulty {
		if c.firstSight {
			culprits[i].Since = n.reading.Since
		}
	}
	return culprits
}

// raiseTooManyDown counts the two roles apart: a sound KRaft roll can have one of each down.
func (c *Pass) raiseTooManyDown(allowed int) {
	lost := c.Nodes.Pick(func(n *Node) bool { return n.down() && n.life.State != joining })
	isBroker, isController := func(n *Node) bool { return n.Broker }, func(n *Node) bool { return n.Controller }
	minority := (len(c.Nodes.Pick(isController)) - 1) / 2

	finding := health.Finding{Reason: TooManyDown, Window: c.Grace}
	var blamed Nodes
	check := func(role string, of Nodes, allowed int) {
		if len(of) > allowed {
			blamed = append(blamed, of...)
			finding.Message = fmt.Sprintf("%d %ss are down (%s), and a roll explains only %d; %s", len(of), role, prose.List(of.IDs()), allowed, c.readyCount())
		}
	}
	check(controllerRole, lost.Pick(isController), max(1, min(allowed, minority)))
	check(brokerRole, lost.Pick(isBroker), allowed)
	if len(blamed) == 0 {
		return
	}
	if finding.Culprits = blamed.sorted().Blame(); c.firstSight {
		// They have been too many since the last of them went down, which is now if it does not say.
		for _, n := range blamed {
			finding.Since = health.Latest(finding.Since, n.life.Since)
		}
	}
	c.Raise(finding)
}
