package brokers

import (
	"cmp"
	"time"

	"github.com/headway/headway/internal/health"
)

// state is where a node is in its life:
//
//	joining ──> proving ──> up
//	              ↑ ↓       │
//	              down <────┘
type state uint8

const (
	// joining has never served, so its absence hurts nobody.
	joining state = iota
	// down has served, and has no ready pod.
	down
	// proving has a pod that has been ready for less than minReady.
	proving
	// up has a pod that has stayed ready. Getting here is a step.
	up
)

// noPod is the Pod of a life that has had one, and has none now.
const noPod = "none"

// life is what is remembered of one node.
type life struct {
	State state `json:"state,omitempty"`
	// Since is when it entered that state. It is zero for a node that was up at first sight, and did not say since when.
	Since time.Time `json:"since,omitzero"`
	// Pod is the identity of its pod, and Step names the step which that earns. Each name counts once.
	Pod  string `json:"pod,omitempty"`
	Step string `json:"step,omitempty"`
	// Added and Restarted are when it got its first pod and its latest other one, if that is known.
	Added     time.Time `json:"added,omitzero"`
	Restarted time.Time `json:"restarted,omitzero"`
	restarts
}

func (l *life) enter(s state, at time.Time) { l.State, l.Since = s, at }

// adopt takes the first pod that the node is seen with.
func (l *life) adopt(n *Node) {
	l.Pod, l.Step, l.Revision = n.Pod.Identity(), n.Pod.Identity(), n.Revision
}

// find begins the life of a node at first sight, from its pod's own timestamps.
func (c *Pass) find(n *Node) {
	l, since := n.life, health.Earliest(n.reading.Since, c.now)
	l.enter(down, since)
	switch {
	case n.Pod != nil && n.Pod.Ready() && n.Pod.ReadinessChanged().IsZero():
		l.enter(up, time.Time{})
	case n.Pod != nil && n.Pod.Ready():
		l.enter(proving, health.Earliest(n.Pod.ReadinessChanged(), c.now))
	case n.Joining:
		l.State = joining
	default:
		l.Pod = noPod
	}
	if n.Pod != nil {
		l.adopt(n)
	}
	if n.fresh {
		l.Restarted = health.Earliest(n.Pod.Created(), c.now)
	}
}

// replaced reports whether the node has a pod in place of the one that it was last seen with.
func (n *Node) replaced() bool {
	return n.Pod != nil && n.life.Pod != "" && n.life.Pod != n.Pod.Identity()
}

// followPod moves the node's life on by what its pod does.
func (c *Pass) followPod(n *Node) {
	l := n.life
	// Its last pod was ready for as long as it was watched, whatever this pass finds.
	c.prove(l, c.memory.UnseenSince())
	replaced := n.replaced()
	switch {
	case replaced:
		c.countRestart(n)
		l.Pod, l.Restarted = n.Pod.Identity(), c.memory.When(n.Pod.Created())
	case n.Pod == nil && l.Pod != "":
		l.Pod = noPod
	case n.Pod != nil && l.Pod == "":
		l.adopt(n)
		l.Added = c.memory.When(n.Pod.Created())
	}

	switch ready := n.Pod != nil && n.Pod.Ready(); {
	case ready && (replaced || !n.ready()):
		// A pod that does not say since when it is ready may have proved itself during an outage.
		l.enter(proving, c.memory.When(cmp.Or(n.Pod.ReadinessChanged(), c.now.Add(-c.minReady))))
	case !ready && n.ready():
		l.enter(down, c.memory.When(n.reading.Since))
	}
	c.prove(l, c.now)
	c.noteEnd(n)
}

// followStatus is for when pods cannot be read. Coming into sync is then the only sign of a restart.
func (c *Pass) followStatus(n *Node, synced bool) {
	switch l := n.life; {
	case n.Unmade:
		l.State = joining
	case synced:
		l.enter(up, c.now)
		l.Restarted, l.Step = c.now, n.ID+" in sync after edit "+c.kept.Edit
	case l.State != up:
		l.enter(up, time.Time{})
	}
}

func (c *Pass) prove(l *life, by time.Time) {
	if at := c.provenAt(l); l.State == proving && !at.After(by) {
		l.settle(at)
	}
}

// settle ends the proof of a pod, and what was held against those before it.
func (l *life) settle(at time.Time) {
	l.enter(up, at)
	if l.Unproven = 0; l.CrashingSince.IsZero() {
		l.Crash = ""
	}
}

// provenAt is when the node reached up, or will. It is zero for one that is not ready, or was up all along.
func (c *Pass) provenAt(l *life) time.Time {
	switch l.State {
	case proving:
		return l.Since.Add(c.minReady)
	case up:
		return l.Since
	default:
		return time.Time{}
	}
}

// readySince is zero for a node that is not ready, or was up all along.
func (c *Pass) readySince(l *life) time.Time {
	if at := c.provenAt(l); !at.IsZero() {
		return at.Add(-c.minReady)
	}
	return time.Time{}
}

// recallLives gives each node its life, and drops those of the nodes that have left.
func (c *Pass) recallLives() {
	lives := make(map[string]*life, len(c.Nodes))
	for id, l := range c.kept.Lives {
		// A node that only its pod makes known is unlisted between two pods, and is still the same node.
		left := c.memory.Since("absence of "+id, c.Node(id) == nil)
		if forgetAt := left.Add(min(c.Grace, c.loopWindow)); left.IsZero() || c.now.Before(forgetAt) {
			lives[id] = l
			c.WakeAt(c.now, forgetAt)
		} else {
			c.memory.Forget("absence of " + id)
			c.memory.Forget(lapsKey(id))
		}
	}
	for _, n := range c.Nodes {
		if lives[n.ID] == nil {
			lives[n.ID] = &life{Since: c.now}
		}
		n.life = lives[n.ID]
	}
	c.kept.Lives = lives
}
