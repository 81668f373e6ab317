package brokers

import (
	"slices"
	"time"

	"github.com/headway/headway/internal/health"
)

// Steps returns the marks of the nodes that have stayed ready for minReady lately, or during an outage that has just ended.
func (c *Pass) Steps() []health.Mark {
	var marks []health.Mark
	for _, n := range c.Nodes {
		// An old step must not use up the mark that its node would earn in a new roll. One found at
		// first sight is named for its pod, and tells the rules what happened while nobody watched.
		shownFor := c.Grace
		if n.run.found {
			shownFor = c.Stall
		}
		// A container that came back after a crash did not advance anything.
		if n.run.found && n.run.restarts > 0 && !n.run.cameUp {
			continue
		}
		if at := n.run.stepAt; at.After(longAgo.Add(c.minReady)) && !at.After(c.now) && c.memory.UnseenSince().Sub(at) <= shownFor {
			marks = append(marks, health.Mark{Name: n.run.step, At: at})
		}
	}
	return marks
}

// stepsAwaiting is Steps for a change that waits for nodes. Others coming back earn no time for
// one that was down all along.
func (c *Pass) stepsAwaiting(nodes []*Node) []health.Mark {
	marks := c.Steps()
	if since := longestDown(nodes); !since.IsZero() {
		for i := range marks {
			marks[i].At = health.Earliest(marks[i].At, since.Add(c.minReady))
		}
	}
	return marks
}

func longestDown(nodes []*Node) (since time.Time) {
	for _, n := range nodes {
		since = health.Earliest(since, n.downSince)
	}
	return since
}

// WithMinReady lengthens a window while a ready pod waits out minReady, so that the wait costs none of it.
func (c *Pass) WithMinReady(window time.Duration) time.Duration {
	waiting := slices.ContainsFunc(c.Nodes, func(n Node) bool {
		return n.run.stepAt.After(c.now) && n.loop == nil
	})
	if waiting && window < health.Forever-c.minReady {
		return window + c.minReady
	}
	return window
}

// LastStep is when a node last became ready, among those that still are.
func (c *Pass) LastStep() time.Time {
	var last time.Time
	for i := range c.Nodes {
		last = health.Latest(last, c.Nodes[i].run.stepAt)
	}
	return last
}

// createdTogether is how far apart the first pods of a cluster are made.
const createdTogether = 30 * time.Second

// LastComeback is like LastStep, but leaves out the pods that may have run since the cluster was made.
func (c *Pass) LastComeback() time.Time {
	var oldest, last time.Time
	for i := range c.Nodes {
		oldest = health.Earliest(oldest, c.Nodes[i].Pod.Created())
	}
	for i := range c.Nodes {
		if n := &c.Nodes[i]; n.run.cameUp || n.Pod.Created().Sub(oldest) > createdTogether {
			last = health.Latest(last, n.run.stepAt)
		}
	}
	return last
}

// stuckSince is like lastActivity, but what others did counts for nothing while a node stayed down.
func (c *Pass) stuckSince(involved []*Node) time.Time {
	if last := c.lastActivity(involved); !last.IsZero() {
		return health.Earliest(last, longestDown(involved))
	}
	return time.Time{}
}

// lastActivity is the start of a change by its pods' timestamps. It is zero unless every node that takes part has one.
func (c *Pass) lastActivity(involved []*Node) time.Time {
	if len(involved) == 0 {
		return time.Time{}
	}
	last := c.LastStep()
	for _, n := range involved {
		changed := n.Pod.lastChange()
		if c.madeUnseen(n) {
			changed = health.Latest(changed, n.Pod.Created())
		}
		if changed.IsZero() {
			return time.Time{}
		}
		last = health.Latest(last, changed)
	}
	return last
}
