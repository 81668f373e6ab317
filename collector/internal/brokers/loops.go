package brokers

import (
	"fmt"
	"slices"
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

// loopMemory is what is remembered of a node's restarts.
type loopMemory struct {
	// restart and crash name the last run to end in that way, for the core to count.
	restart, crash string
	// crashWords says how that run crashed, and workedAt is when one last ended after earning its step.
	crashWords string
	workedAt   time.Time
	// laps are the restarts that no change of revision explains. Nothing explains a crash.
	laps health.Laps
	// loop is the reason of the loop that the node is in, if any.
	loop *health.Reason
	// looped outlasts the loop, until the node is next replaced or the cluster is at rest.
	looped bool
}

// followLoop is given the run that has just ended, unless none has or a person asked for that.
func (c *Pass) followLoop(n *Node, ended *run) {
	if ended != nil {
		n.restart = fmt.Sprint(ended.pod, "/", ended.restarts)
		if ended.crash != "" {
			n.crash, n.crashWords = n.restart, ended.crash
		}
		if ended.stepped {
			n.workedAt = c.now
		}
	}
	restarts := c.memory.Laps(n.key("restarts"), health.Lap{Attempt: "after " + n.restart})
	crashes := c.memory.Laps(n.key("crashes"), health.Lap{Attempt: "after " + n.crash})
	n.laps = slices.Concat(crashes[:len(crashes)-len(crashes.Since(n.revisedAt))], restarts.Since(n.revisedAt))

	// A back-off slows a loop down without ending it.
	if ended != nil {
		n.looped = n.laps.Loop() && (n.loop != nil || c.recentLaps(n).Loop())
	}
	switch last := n.laps.Last(); {
	case ended != nil && n.looped:
		n.loop = RestartLoop
		if len(crashes.Since(last[0])) > 0 || n.workedAt.Before(last[1]) {
			n.loop = CrashLoop
		}
		if len(crashes.Since(last[0])) == 0 {
			n.crashWords = ""
		}
	case !last.Loop(), n.state.ready && !c.now.Before(c.loopEnd(n)):
		n.loop = nil
	}
}

func (c *Pass) recentLaps(n *Node) health.Laps { return n.laps.Since(c.now.Add(1 - c.loopWindow)) }

// loopEnd is when a ready pod has outlived its loop: it has lasted several times as long as those before it.
func (c *Pass) loopEnd(n *Node) time.Time {
	return n.readySince.Add(min(max(health.LoopLaps*n.laps.Last().Longest(), c.Grace), c.loopWindow))
}

func (c *Pass) raiseLoop(reason *health.Reason) {
	nodes := c.pick(func(n *Node) bool { return n.loop == reason })
	if len(nodes) == 0 {
		return
	}
	var began time.Time
	for _, n := range nodes {
		began = health.Earliest(began, c.lapsOfLoop(n)[0])
		if n.state.ready {
			c.WakeAt(c.now, c.loopEnd(n))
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
	first, laps := nodes[0], c.lapsOfLoop(nodes[0])
	message := fmt.Sprintf("broker %s restarted %d times in %s", first.ID, len(laps), prose.Duration(laps[len(laps)-1].Sub(laps[0])))
	switch {
	case reason == RestartLoop:
		message += " with no change to explain it"
	case first.crashWords != "":
		message += " and does not stay up: its pod " + first.crashWords
	default:
		message += " and does not stay up: its pods are deleted soon after they start, and none was seen to crash"
	}
	c.Raise(health.Finding{Reason: reason, Window: window, Culprits: health.Blame(ids(nodes)...), Message: message + also(nodes)})
}

// lapsOfLoop leaves out the restarts from long before the last one.
func (c *Pass) lapsOfLoop(n *Node) health.Laps {
	return n.laps.Since(health.Earliest(n.laps.Last()[0], n.laps[len(n.laps)-1].Add(1-c.loopWindow)))
}
