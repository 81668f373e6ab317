package brokers

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/headway/headway/internal/health"
)

// Node is one broker or KRaft controller that the cluster should have.
type Node struct {
	ID                 string
	Broker, Controller bool
	// Pod is nil if the node has none, or if pods cannot be read.
	Pod *Pod
	// Revision names what the node is being brought to. A node earns a step for each.
	Revision string
	// CAKey names the key that its certificates are to have, if the operator says so.
	CAKey string
	// Outdated says that the operator means to restart the node.
	Outdated bool
	// Asked says that a person asked for the restart, which then counts towards no loop.
	Asked bool
	// Joining says that the node has never served, so that its absence hurts nobody.
	// It is read only at first sight.
	Joining bool
	// Unmade says that the operator has made no pod for it yet. It is read only without pods.
	Unmade bool
	// Fresh says that the roll under way made its pod. It counts only if that was not seen.
	Fresh bool
	// Work is drawn on the node if it has nothing worse to show. It may be set until Conclude.
	Work *Work

	state podState
	// One of readySince and downSince is set, if pods can be read.
	readySince, downSince time.Time
	*nodeMemory
}

// nodeMemory is what is remembered of one node.
type nodeMemory struct {
	revision  string
	revisedAt time.Time
	outdated  bool
	// askedAt is when a person last asked for a restart. Each request may earn a step.
	askedAt time.Time
	// joining lasts from a node's arrival in the spec until it is first ready.
	joining bool
	// replaced says that the node got a new pod in the present roll.
	replaced   bool
	replacedAt time.Time

	run run
	loopMemory
}

// run is what is remembered of a node's latest pod, since its containers last restarted.
type run struct {
	pod      string
	restarts int32
	gone     bool
	asked    bool
	// crash says how the pod failed, if it has.
	crash string
	// step names the mark that the pod earns by staying ready. A crash, or a restart too many for
	// one revision, gives a name that was used before, and so earns nothing.
	step string
	// stepAt is when the pod will have been ready for minReady. It is zero while the pod is not ready.
	stepAt time.Time
	// stepped says that stepAt has been reached at some time.
	stepped bool
	// found says that the pod was there at first sight, so that only its own timestamps are known.
	found bool
	// cameUp says that the pod was seen to become ready.
	cameUp bool
}

// longAgo stands in for the timestamp of a pod that was ready at first sight, and has none.
var longAgo = time.Unix(1, 0)

func (c *Pass) observe(n *Node) {
	// If a node is outdated after an outage, its restart in that time was for the revision before. The new one waits a pass.
	restartedBefore := n.Outdated && !c.firstSight && c.memory.UnseenSince().Before(c.now)
	if n.revision != n.Revision && !restartedBefore {
		n.revision, n.revisedAt, n.replaced = n.Revision, c.now, false
		if c.firstSight {
			n.revisedAt = health.Earliest(health.Latest(c.Edited, longAgo), c.now)
		}
	}
	if c.SeesPods {
		n.state = n.Pod.state()
		c.followPod(n)
	} else {
		c.followWithoutPod(n)
	}
	n.outdated = n.Outdated
	n.joining = n.joining && !n.state.ready
}

// followPod times a change by when it is seen. A pod's own timestamps count only at first sight and after an outage.
func (c *Pass) followPod(n *Node) {
	r, changed := &n.run, c.memory.When(n.Pod.lastChange())
	if n.state.ready && n.Pod.lastChange().IsZero() {
		// It may have earned its step during the outage.
		changed = c.memory.When(c.now.Add(-c.minReady))
	}
	if c.firstSight {
		*r, changed = run{}, n.Pod.lastChange()
		if n.Pod != nil {
			*r = run{pod: n.Pod.identity(), restarts: n.Pod.restarts(), step: "pod " + n.Pod.identity() + " ready", found: true}
			c.findLoop(n)
		}
		if changed.IsZero() && n.state.ready {
			changed = longAgo
		}
	}
	r.stepped = r.stepped || (!r.stepAt.IsZero() && !r.stepAt.After(c.now))
	var ended *run
	replaced := false
	switch last := *r; {
	case n.Pod == nil:
		r.gone = true
	case r.gone || r.pod != n.Pod.identity():
		if r.pod != "" && !r.asked {
			ended = &last
		}
		c.replace(n)
		r.pod, r.restarts, replaced = n.Pod.identity(), n.Pod.restarts(), true
	case n.Pod.restarts() > r.restarts:
		last.crash, ended = cmp.Or(r.crash, "had a container restart"), &last
		*r = run{pod: r.pod, restarts: n.Pod.restarts(), step: r.step, found: r.found}
	}
	r.asked = r.asked || n.Asked
	n.askedAt = health.Latest(n.askedAt, c.memory.Since(n.key("asked"), n.Asked))
	r.crash = cmp.Or(r.crash, n.Pod.crashWords())

	if r.stepAt.IsZero() {
		c.memory.Forget(n.key("ready"))
	}
	n.readySince = c.memory.SinceAt(n.key("ready"), n.state.ready, changed)
	n.downSince = c.memory.SinceAt(n.key("down"), !n.state.ready, changed)
	if !n.state.ready {
		r.stepAt = time.Time{}
	} else if r.stepAt.IsZero() {
		r.stepAt, r.cameUp = n.readySince.Add(c.minReady), !c.firstSight
	}
	// Some changes need more than one roll, as a new CA key does.
	if restarts := c.followLoop(n, ended); replaced {
		r.step += fmt.Sprint(", restart ", min(max(restarts, 1), health.LoopLaps-1))
	}
}

// followWithoutPod takes coming into sync for a restart, of which there is no other sign.
func (c *Pass) followWithoutPod(n *Node) {
	n.state, n.loop = podState{ready: true}, nil
	if n.Unmade {
		n.state = podState{words: "has not been made"}
	}
	if n.outdated && !n.Outdated {
		c.replace(n)
		n.run.stepAt = c.now
	}
}

func (c *Pass) replace(n *Node) {
	step := fmt.Sprintf("broker %s ready at %s, last asked %d", n.ID, n.revision, n.askedAt.UnixNano())
	n.replaced, n.replacedAt, n.run = true, c.memory.When(n.Pod.Created()), run{step: step}
}

// key names one of the node's entries in the core's memory.
func (n *Node) key(what string) string { return what + " " + n.ID }

// down holds for a crashing node even in the moments when its pod is ready.
func (n *Node) down() bool { return !n.state.ready || n.loop == CrashLoop }

func (n *Node) name() string {
	if n.Broker {
		return "broker " + n.ID
	}
	return "controller " + n.ID
}

func (n *Node) podWords() string {
	if n.loop == CrashLoop {
		return "does not stay up"
	}
	return n.state.words
}

// Node returns the node with that id, or nil.
func (c *Pass) Node(id string) *Node {
	i, found := slices.BinarySearchFunc(c.Nodes, id, func(n Node, id string) int { return health.CompareNames(n.ID, id) })
	if !found {
		return nil
	}
	return &c.Nodes[i]
}
