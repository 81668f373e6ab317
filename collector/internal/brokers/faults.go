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
	if n.history.loop == CrashLoop {
		return CrashLoop
	}
	return n.state.fault
}

// RaiseFaults raises what is wrong with the pods, whatever the operator says.
// A roll may take down as many nodes at once as allowedDown.
func (c *Cluster) RaiseFaults(allowedDown int) {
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
func (c *Cluster) RaiseAbandoned() {
	c.raisePodFault(health.Finding{Reason: Down, Window: c.Grace, Quiet: c.Grace})
}

// schedulingWindow leaves a cluster autoscaler the few minutes that it needs to add a machine.
func (c *Cluster) schedulingWindow() time.Duration {
	if c.Stall == health.Forever {
		return max(c.Grace, health.DefaultWindows().Stall/3)
	}
	return max(c.Grace, c.Stall/3)
}

func (c *Cluster) raisePodFault(finding health.Finding) {
	nodes := c.pick(func(n *Node) bool { return n.fault() == finding.Reason })
	if len(nodes) == 0 {
		return
	}
	for _, n := range nodes {
		finding.Culprits = append(finding.Culprits, health.Culprit{Name: n.ID, Since: c.dateAtFirstSight(n)})
	}
	finding.Message = plight(nodes) + "; " + c.readyCount()
	c.Raise(finding)
}

// dateAtFirstSight dates a trouble whose start was not seen.
func (c *Cluster) dateAtFirstSight(n *Node) time.Time {
	if c.firstSight {
		return n.Pod.lastChange()
	}
	return time.Time{}
}

func (c *Cluster) raiseLoop(reason *health.Reason) {
	nodes := c.pick(func(n *Node) bool { return n.history.loop == reason })
	if len(nodes) == 0 {
		return
	}
	var began time.Time
	for _, n := range nodes {
		began = health.Earliest(began, n.history.replacements[0].at)
		if n.state.ready {
			c.WakeAt(c.now, n.history.loopEnd(c.timing))
		}
	}
	// The loop began before it could be told from bad luck, and that time counts towards its grace.
	window := c.Grace
	if window != health.Forever {
		c.WakeAt(c.now, began.Add(window))
		if c.now.Sub(began) >= window {
			window = 0
		}
	}
	seen := nodes[0].history.replacements
	message := fmt.Sprintf("broker %s restarted %d times in %s",
		nodes[0].ID, len(seen), prose.Duration(seen[len(seen)-1].at.Sub(seen[0].at)))
	message += loopCause(reason, nodes[0].history.lastReplacements())
	if len(nodes) > 1 {
		message += "; also " + Name(ids(nodes[1:]))
	}
	c.Raise(health.Finding{Reason: reason, Window: window, Culprits: health.Blame(ids(nodes)...), Message: message})
}

func loopCause(reason *health.Reason, last []replacement) string {
	if reason == RestartLoop {
		return " with no change to explain it"
	}
	for _, r := range slices.Backward(last) {
		if r.crashed() {
			return " and does not stay up: its pod " + r.crash
		}
	}
	return " and does not stay up: its pods are deleted soon after they start, and none was seen to crash"
}

// raiseTooManyDown counts the two roles apart: a sound KRaft roll can have one of each down.
func (c *Cluster) raiseTooManyDown(allowed int) {
	lost := func(n *Node) bool { return n.down() && !n.history.joining }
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
	finding.Culprits = health.Blame(slices.Compact(slices.SortedFunc(slices.Values(ids(nodes)), health.CompareNames))...)
	if c.firstSight {
		finding.Since = c.lastActivity(nodes)
	}
	c.Raise(finding)
}

func tooMany(nodes []*Node, role string, allowed int) string {
	return fmt.Sprintf("%d %s are down (%s), and a roll explains only %d", len(nodes), role, prose.List(ids(nodes)), allowed)
}
