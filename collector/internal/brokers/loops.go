package brokers

import (
	"fmt"
	"time"

	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

// findLoops applies the core's rule to each node's laps, and tells the nodes that crash from those that work.
func (c *Pass) findLoops() {
	repeats := c.rollRepeats()
	for _, n := range c.Nodes {
		l, rule := n.life, health.LoopRule{Within: c.loopWindow, MinProof: c.Grace, MaxProof: c.loopWindow}
		// An operator's back-off can slow a crash loop down to any pace.
		if repeats || n.crashing() {
			rule.Within = health.Forever
		}
		n.loop = rule.Find(n.laps, c.readySince(l), c.now)
		c.WakeAt(c.now, n.loop.Ends)
		switch {
		case c.kept.Creating:
			// Brokers die freely until ZooKeeper or the quorum is up.
		case c.crashesInPlace(n):
			l.CrashingSince = health.Earliest(l.CrashingSince, n.reading.Exits[0])
		case n.loop.Looping() && (l.Crash != "" || l.Unproven >= health.LoopLaps):
			l.CrashingSince = health.Earliest(l.CrashingSince, n.loop.Began())
		case n.crashing() && !n.loop.Looping() && (n.ready() || n.outlivedItsCrashes()):
			c.endCrashLoop(l, rule)
		}
	}
}

// repeatedPerOther is how many nodes must have been restarted again for each one that was restarted only once.
const repeatedPerOther = 4

// rollRepeats is true of a cluster that is rolled over and over, which may take it any time. In a drain, most nodes go once.
func (c *Pass) rollRepeats() bool {
	once := c.Nodes.Pick(func(n *Node) bool { return len(n.laps) == 1 })
	again := c.Nodes.Pick(func(n *Node) bool { return len(n.laps) > 1 })
	return len(again) > 1 && len(again) >= repeatedPerOther*len(once)
}

// crashesInPlace is true of a crash loop in a pod that outlives its containers, as Strimzi's do.
// One that ended with the cluster's first start is no news.
func (c *Pass) crashesInPlace(n *Node) bool {
	if n.reading.Trouble != pods.CrashLooping || !n.reading.Exits.Loop() {
		return false
	}
	return !n.ready() || !health.Latest(n.reading.Container.RunningSince(), n.Pod.ReadinessChanged()).Before(c.kept.Created)
}

// outlivedItsCrashes is true once the pod that crashed in place is merely not ready, as in a long recovery of its logs.
func (n *Node) outlivedItsCrashes() bool {
	return n.Pod != nil && n.reading.Container != nil && n.reading.Trouble <= pods.LostReadiness && n.Pod.Created().Before(n.life.CrashingSince)
}

// endCrashLoop ends a crash loop of which there is no more sign, since its laps went with a pod or an edit.
func (c *Pass) endCrashLoop(l *life, rule health.LoopRule) {
	began, ready := health.Laps{l.CrashingSince}, c.readySince(l)
	if loop := rule.Follow(began, ready, c.now); loop.Looping() && began.Established(ready, c.Grace) {
		c.WakeAt(c.now, loop.Ends)
		return
	}
	l.CrashingSince, l.Crash, l.Unproven = time.Time{}, "", 0
}

func (c *Pass) raiseLoops() {
	if crashing := c.Nodes.Pick((*Node).crashing); len(crashing) > 0 {
		why := "its pods are deleted soon after they start, and none was seen to crash"
		if crash := crashing[0].life.Crash; crash != "" {
			why = crash
		}
		c.raiseLoop(CrashLoop, crashing, "does not stay up: "+why)
	}
	if restarting := c.Nodes.Pick(func(n *Node) bool { return n.loop.Looping() && !n.crashing() }); len(restarting) > 0 {
		c.raiseLoop(RestartLoop, restarting, "with no change to explain it")
	}
}

func (c *Pass) raiseLoop(reason *health.Reason, looping Nodes, words string) {
	if laps := looping[0].laps.Last(); laps.Loop() {
		if reason == CrashLoop {
			words = "and " + words
		}
		words = fmt.Sprintf("restarted %d times in %s %s", len(laps), prose.Duration(laps[len(laps)-1].Sub(laps[0])), words)
	}
	var began time.Time
	for _, n := range looping {
		began = health.Earliest(began, health.Earliest(n.loop.Began(), n.life.CrashingSince))
	}
	// The loop began before it could be told from bad luck, and that time counts towards its grace.
	c.Raise(health.Finding{
		Reason: reason, Window: c.Grace, BudgetEnds: health.After(began, c.Grace),
		Culprits: c.blameSinceDown(looping), Message: fmt.Sprintf("%s %s%s", looping[0], words, looping.also()),
	})
}

// Looped reports whether the node has been in a loop since the cluster was last edited or at rest.
func (n *Node) Looped() bool { return n.laps.Loop() }
