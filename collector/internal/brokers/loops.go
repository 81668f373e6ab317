package brokers

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

// soundRolls is how often a cluster can roll in a row with no edit: three times for a new CA key,
// and once more for an upgrade of the operator.
const soundRolls = 4

// loopMemory is what is remembered of a node's restarts.
type loopMemory struct {
	// restart and crash name the last run to end in that way, for the core to count.
	restart, crash string
	// crashWords says how that run crashed, and workedAt is when one last ended after earning its step.
	crashWords string
	workedAt   time.Time
	// laps are the restarts that no change of revision explains. Nothing explains a crash.
	laps health.Laps
	// foundCrashes stand in for the crashes from before first sight.
	foundCrashes health.Laps
	// loop is the reason of the loop that the node is in, if any.
	loop *health.Reason
	// looped outlasts the loop, until the node is next replaced or the cluster is at rest.
	looped bool
}

// followLoop is given the run that has just ended, unless none has or a person asked for that.
// It returns how often the node has been restarted for its revision lately, crashes aside.
func (c *Pass) followLoop(n *Node, ended *run) int {
	if ended != nil {
		if c.now.Sub(c.kept.lastRestart) >= c.rest() {
			c.kept.restartsBegan = c.now
		}
		c.kept.lastRestart = c.now
		n.restart = fmt.Sprint(ended.pod, "/", ended.restarts)
		if ended.crash != "" {
			n.crash, n.crashWords = n.restart, ended.crash
		}
		if ended.stepped {
			n.workedAt = c.now
		}
	}
	restarts := slices.Concat(n.foundCrashes, c.memory.Laps(n.key("restarts"), health.Lap{Attempt: "after " + n.restart}))
	crashes := slices.Concat(n.foundCrashes, c.memory.Laps(n.key("crashes"), health.Lap{Attempt: "after " + n.crash}))
	forRevision := restarts.Since(n.revisedAt)
	// The last two rolls for a new CA key share a revision, and must not use up two laps.
	if c.hasNewCAKey(n) && len(forRevision) > 0 {
		forRevision = forRevision[1:]
	}
	n.laps = slices.Concat(crashes[:len(crashes)-len(crashes.Since(n.revisedAt))], forRevision)
	// An operator can also come up with a new revision for each lap.
	if unedited := restarts.Since(health.Latest(c.kept.restartsBegan, c.LastEdit())); len(unedited) > max(soundRolls, len(n.laps)) {
		n.laps = unedited
	}

	// A back-off slows a loop down without ending it.
	if ended != nil {
		n.looped = n.laps.Loop() && (n.loop != nil || c.recentLaps(n).Loop() || c.rollRepeats(n))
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
	from := health.Latest(n.revisedAt, c.kept.restartsBegan)
	return len(restarts.Since(from)) - len(crashes.Since(from))
}

// hasNewCAKey reports whether the node's key changed in the last stretch of restarts, or just before it.
func (c *Pass) hasNewCAKey(n *Node) bool {
	return n.CAKey != "" && len(c.memory.Laps(n.key("keys"), health.Lap{Attempt: n.CAKey}).Since(c.kept.restartsBegan.Add(-c.rest()))) > 0
}

// rollRepeats finds the loop of a cluster that is too large to roll three times in loopWindow: the
// same other nodes were restarted in each of the node's last two laps, with no long pause.
func (c *Pass) rollRepeats(n *Node) bool {
	last, others := n.laps.Last(), false
	for _, other := range c.kept.nodes {
		if other == n.nodeMemory {
			continue
		}
		second := len(other.laps.Since(last[1]))
		if first := len(other.laps.Since(last[0])) - second; (first > 0) != (second > 0) {
			return false
		}
		others = others || second > 0
	}
	return others && !last[0].Before(c.kept.restartsBegan)
}

// findLoop reads a crash loop from a pod at first sight. Only a pod that outlives its containers
// shows one, as Strimzi's do.
func (c *Pass) findLoop(n *Node) {
	if n.Pod.restarts() < health.LoopLaps {
		return
	}
	last, backingOff := n.Pod.lastCrash()
	started, ended := health.Earliest(last.StartedAt.Time, c.now), health.Earliest(last.FinishedAt.Time, c.now)
	brief := !last.FinishedAt.IsZero() && c.now.Sub(ended) < c.loopWindow && ended.Sub(started) < c.loopWindow/health.LoopLaps
	young := c.now.Sub(n.Pod.Created()) < c.loopWindow
	// The brokers of a new cluster die freely until the quorum is up.
	recovered := n.state.ready && (!brief || c.now.Sub(c.meta.CreationTimestamp.Time) < c.Create)
	if (backingOff || brief || young) && !recovered {
		started = health.Earliest(started, ended)
		n.foundCrashes, n.loop, n.looped = health.Laps{started, started, ended}, CrashLoop, true
		n.crashWords = cmp.Or(n.Pod.crashWords(), "had a container restart")
	}
}

// rest is the pause after which a restart has nothing to do with those before it.
func (c *Pass) rest() time.Duration {
	if c.Stall == health.Forever {
		return c.loopWindow
	}
	return max(c.loopWindow, c.Stall)
}

func (c *Pass) recentLaps(n *Node) health.Laps { return n.laps.Since(c.now.Add(1 - c.loopWindow)) }

// loopEnd is when a ready pod has outlived its loop: it has lasted several times as long as those before it.
func (c *Pass) loopEnd(n *Node) time.Time {
	last := n.laps.Last()
	outlast := health.LoopLaps * last.Longest()
	// The first run after an edit is likely to be the fix, and those before it say little about it.
	// It need not be a new pod: a Strimzi container reads its settings each time it starts.
	if n.readySince.After(n.revisedAt) && n.revisedAt.After(last[len(last)-2]) {
		outlast = 0
	}
	return n.readySince.Add(min(max(outlast, c.Grace), c.loopWindow))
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
	message := fmt.Sprintf("%s restarted %d times in %s", first.name(), len(laps), prose.Duration(laps[len(laps)-1].Sub(laps[0])))
	if len(first.foundCrashes) > 0 && first.run.found {
		message = fmt.Sprintf("%s restarted %d times", first.name(), first.run.restarts)
	}
	switch {
	case reason == RestartLoop:
		message += " with no change to explain it"
	case first.crashWords != "":
		message += " and does not stay up: its pod " + first.crashWords
	default:
		message += " and does not stay up: its pods are deleted soon after they start, and none was seen to crash"
	}
	c.Raise(health.Finding{Reason: reason, Window: window, Culprits: c.blameSinceDown(nodes), Message: message + also(nodes)})
}

// lapsOfLoop leaves out the restarts from long before the last one.
func (c *Pass) lapsOfLoop(n *Node) health.Laps {
	return n.laps.Since(health.Earliest(n.laps.Last()[0], n.laps[len(n.laps)-1].Add(1-c.loopWindow)))
}
