package brokers

import (
	"fmt"
	"slices"
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

// fault gives a node one reason at a time.
func (n *Node) fault() *health.Reason {
	if n.loop == CrashLoop {
		return CrashLoop
	}
	return n.state.fault
}

// RaiseFaults raises what is wrong with the pods, whatever the operator says.
// A roll may take down as many nodes at once as allowedDown.
func (c *Pass) RaiseFaults(allowedDown int) {
	if !c.SeesPods {
		return
	}
	c.raisePodFault(health.Finding{Reason: Down, Window: c.Grace})
	c.raisePodFault(health.Finding{Reason: CannotStart, Window: c.Grace})
	c.raisePodFault(health.Finding{Reason: Unschedulable, Window: c.schedulingWindow()})
	c.raiseLoop(CrashLoop)
	c.raiseLoop(RestartLoop)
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
	nodes := c.pick(func(n *Node) bool { return n.fault() == finding.Reason })
	if len(nodes) == 0 {
		return
	}
	finding.Culprits = c.blameSinceDown(nodes)
	finding.Message = describePods(nodes) + "; " + c.readyCount()
	c.Raise(finding)
}

// blameSinceDown takes the start of a fault that was not seen from the pod's timestamps.
func (c *Pass) blameSinceDown(nodes []*Node) []health.Culprit {
	culprits := c.Blame(ids(nodes)...)
	for i, n := range nodes {
		if c.firstSight && !n.state.ready {
			culprits[i].Since = n.Pod.lastChange()
		}
	}
	return culprits
}

// raiseTooManyDown counts the two roles apart: a sound KRaft roll can have one of each down.
func (c *Pass) raiseTooManyDown(allowed int) {
	lost := func(n *Node) bool { return n.down() && !n.joining }
	brokers := c.pick(func(n *Node) bool { return n.Broker && lost(n) })
	controllers := c.pick(func(n *Node) bool { return n.Controller && lost(n) })
	minority := (len(c.pick(func(n *Node) bool { return n.Controller })) - 1) / 2
	allowedControllers := max(1, min(allowed, minority))

	var nodes []*Node
	var message string
	if len(controllers) > allowedControllers {
		nodes, message = controllers, tooMany(controllers, "controllers", allowedControllers)
	}
	if len(brokers) > allowed {
		nodes, message = slices.Concat(brokers, nodes), tooMany(brokers, "brokers", allowed)
	}
	if len(nodes) == 0 {
		return
	}
	finding := health.Finding{Reason: TooManyDown, Window: c.Grace, Message: message + "; " + c.readyCount()}
	finding.Culprits = c.Blame(slices.Compact(slices.SortedFunc(slices.Values(ids(nodes)), health.CompareNames))...)
	if c.firstSight {
		finding.Since = c.lastActivity(nodes)
	}
	c.Raise(finding)
}

func tooMany(nodes []*Node, role string, allowed int) string {
	return fmt.Sprintf("%d %s are down (%s), and a roll explains only %d", len(nodes), role, prose.List(ids(nodes)), allowed)
}
