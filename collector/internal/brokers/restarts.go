package brokers

import (
	"cmp"
	"fmt"
	"time"

	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/internal/health"
)

const (
	// stepsPerEdit is how many unexplained restarts earn a node a step, since some changes need a second roll.
	stepsPerEdit = 2
	// ownRevisions is how many revisions the operator can soundly make in a row with no edit: two for a new CA key.
	// It can also make one for each lap of a loop, so more explain nothing.
	ownRevisions = 2
)

// restarts is what is remembered of why a node's pods are replaced. A restart that nothing explains is a lap.
type restarts struct {
	// Laps counts those, and Revised the restarts for a revision of the operator's own, since the last edit or rest.
	Laps    int `json:"laps,omitempty"`
	Revised int `json:"revised,omitempty"`
	// Revision is that of its pod.
	Revision string `json:"revision,omitempty"`
	// Excuse explains its next restart: a person's request, or an eviction.
	Excuse string `json:"excuse,omitempty"`
	// Unproven counts its pods in a row that have not stayed ready, and Crash says how the last one failed.
	Unproven int    `json:"unproven,omitempty"`
	Crash    string `json:"crash,omitempty"`
	// CrashingSince is the start of the crash loop that it is in. That outlasts its pods, and any edit.
	CrashingSince time.Time `json:"crashingSince,omitzero"`
}

func lapsKey(id string) string { return "restarts of " + id }

// countRestart finds what explains a node's new pod, and names the pod's step for that.
func (c *Pass) countRestart(n *Node) {
	l := n.life
	editedSince := c.kept.EditedAt.After(l.Restarted)
	if l.Excuse == "" && l.Revision != n.Revision && !editedSince && l.Revised < ownRevisions {
		l.Excuse = "revision " + n.Revision
		l.Revised++
	}
	if l.Excuse == "" {
		l.Laps++
	}
	cause := cmp.Or(l.Excuse, fmt.Sprintf("restart %d for revision %s", min(l.Laps, stepsPerEdit), n.Revision))
	l.Step = fmt.Sprintf("%s back from %s after edit %s", n.ID, cause, c.kept.Edit)
	l.Revision, l.Excuse = n.Revision, ""
	l.Unproven++
}

// noteEnd keeps what tells why the node's pod will be replaced. The pod is gone by the time that it has been.
func (c *Pass) noteEnd(n *Node) {
	l, lap := n.life, health.Lap{Count: n.life.Laps, At: n.life.Restarted, CountedFrom: n.life.Restarted}
	asked := c.memory.Since("request for "+n.ID, n.Asked)
	switch {
	case n.Asked:
		l.Excuse = fmt.Sprint("the request of ", asked.UnixMilli())
	case n.Pod != nil && n.Pod.Evicted():
		// The core tells a drain from evictions without end.
		l.Excuse, lap.Lost = "an eviction from "+n.Pod.Node(), []health.Loss{n.Pod.Loss()}
	case n.ready():
		l.Excuse = ""
	}
	if t := n.reading.Trouble; t == pods.Exited || t == pods.Ended || t == pods.CrashLooping {
		l.Crash = n.reading.Failure()
	}
	if !l.Restarted.IsZero() || len(lap.Lost) > 0 {
		n.laps = c.memory.Laps(lapsKey(n.ID), lap)
	}
}

// forgetRestarts starts every node's count again.
func (c *Pass) forgetRestarts() {
	for id, l := range c.kept.Lives {
		l.Laps, l.Revised = 0, 0
		c.memory.Forget(lapsKey(id))
	}
}

// rested reports whether no node has restarted for so long that the next to do so has nothing to do with those before.
func (c *Pass) rested() bool {
	rest := c.loopWindow
	if c.Stall != health.Forever {
		rest = max(rest, c.Stall)
	}
	var last time.Time
	for _, l := range c.kept.Lives {
		if !l.CrashingSince.IsZero() || (l.Excuse != "" && l.State == down) {
			return false
		}
		last = health.Latest(last, l.Restarted)
	}
	return c.now.Sub(last) >= rest
}
