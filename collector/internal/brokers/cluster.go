// Package brokers is what the judges of Kafka operators share: pods, the steps by which a roll
// advances, loops, and the reasons and metrics that go with them.
package brokers

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

// MaxNodes bounds the brokers, and the pods, of one cluster.
const MaxNodes = 5000

// Node is one broker or KRaft controller that the cluster should have.
type Node struct {
	ID                 string
	Broker, Controller bool
	// Pod is nil if the node has none, or if pods cannot be read.
	Pod *Pod
	// Target names what the node is being brought to. A node earns one step per target.
	Target string
	// Outdated says that the operator means to restart the node.
	Outdated bool
	// Asked says that a person asked for the restart, which then counts towards no loop.
	Asked bool
	// Joining says that the node has never served, so that its absence hurts nobody.
	// It is read only at first sight.
	Joining bool
	// Unmade says that the operator has made no pod for it yet. It is read only without pods.
	Unmade bool
	// Fresh says that the roll under way made its pod. It is read only at first sight.
	Fresh bool
	// Work is drawn on the node if it has nothing worse to show. It may be set until Conclude.
	Work *Work

	state   podState
	history *history
}

// timing holds the durations that follow from an object's windows.
type timing struct {
	health.Windows
	now time.Time
	// proof is how long a pod must stay ready to count as a step. Koperator's brokers have no
	// readiness probe, so one that crashes is ready for a few seconds each time.
	proof time.Duration
	// churn is how long a replacement counts towards a loop.
	churn time.Duration
}

func timingOf(in system.Input) timing {
	return timing{
		Windows: in.Windows,
		now:     in.Now,
		proof:   min(time.Minute, in.Windows.Grace/2),
		churn:   2 * min(15*time.Minute, in.Windows.Stall),
	}
}

// Memo is what a judge remembers of a cluster's nodes. The zero value has seen nothing.
type Memo struct {
	nodes   map[string]*history
	sawPods bool
	leaving []string

	creating bool
	rolling  bool
	// rollBegan and rolledAt are the first and the latest sight of the last roll.
	rollBegan, rolledAt time.Time

	// finished holds the pieces of work that ended lately.
	finished map[string]time.Time
	// changes holds the change reasons that the last judgement raised.
	changes []*health.Reason
}

// Cluster is one judgement in the making.
type Cluster struct {
	system.Assessment
	// Nodes are in order of id.
	Nodes    []Node
	SeesPods bool

	timing
	memo       *Memo
	firstSight bool
}

// Observe brings the memo up to date, and starts a judgement. It sorts and keeps nodes.
func (m *Memo) Observe(in system.Input, nodes []Node, seesPods bool) *Cluster {
	slices.SortFunc(nodes, func(a, b Node) int { return health.CompareNames(a.ID, b.ID) })
	c := &Cluster{
		Nodes: nodes, SeesPods: seesPods, timing: timingOf(in), memo: m,
		firstSight: m.nodes == nil || seesPods != m.sawPods,
	}
	known := make(map[string]*history, len(nodes))
	for id, h := range m.nodes {
		if c.Node(id) == nil {
			h.leftAt, h.life.gone = health.Earliest(h.leftAt, c.now), true
		}
		// A node that only its pod makes known is unlisted between two pods, and is still the same node.
		if h.leftAt.IsZero() || c.now.Sub(h.leftAt) < min(c.Grace, c.churn) {
			known[id] = h
		}
	}
	for i := range nodes {
		n := &nodes[i]
		n.history = known[n.ID]
		if n.history == nil {
			n.history = &history{joining: !c.firstSight || n.Joining}
			known[n.ID] = n.history
		}
		c.observe(n)
	}
	m.nodes, m.sawPods = known, seesPods
	maps.DeleteFunc(m.finished, func(_ string, at time.Time) bool { return in.Now.Sub(at) > c.Grace })
	return c
}

func (c *Cluster) observe(n *Node) {
	h := n.history
	h.retarget(n.Target)
	if c.SeesPods {
		n.state = n.Pod.state()
		if c.firstSight {
			h.find(n, c.timing)
		}
		h.follow(n, c.timing)
	} else {
		n.state = podState{ready: true}
		if n.Unmade {
			n.state = podState{words: "has not been made"}
		}
		h.followBlind(n, c.timing)
	}
	h.outdated, h.leftAt = n.Outdated, time.Time{}
	h.joining = h.joining && !n.state.ready
}

// Finished notes that a piece of work has just ended well. A change that begins soon after
// inherits that work's clock, and must not be charged for its time.
func (c *Cluster) Finished(work string) {
	if c.memo.finished == nil {
		c.memo.finished = map[string]time.Time{}
	}
	c.memo.finished[work] = c.now
}

// RaiseChange raises a finding of class change.
func (c *Cluster) RaiseChange(finding health.Finding) {
	if !slices.Contains(c.memo.changes, finding.Reason) {
		finding.Marks = slices.Clip(finding.Marks)
		for work, at := range c.memo.finished {
			finding.Marks = append(finding.Marks, health.Mark{Name: work, At: at})
		}
	}
	c.Raise(finding)
}

// Conclude adds the facts and the picture that all operators share, and ends the judgement.
func (c *Cluster) Conclude() system.Assessment {
	c.memo.changes = c.memo.changes[:0]
	for _, finding := range c.Findings {
		if finding.Reason.Class == health.ClassChange {
			c.memo.changes = append(c.memo.changes, finding.Reason)
		}
	}
	for i := range c.Nodes {
		h := c.Nodes[i].history
		if len(c.Findings) == 0 {
			h.looped = false
			// The rollout is over, so the next must not wait for this pod's proof.
			if h.life.stepAt.After(c.now) {
				h.life.stepAt = c.now
			}
		}
		c.WakeAt(c.now, h.life.stepAt)
	}
	c.describe()
	return c.Assessment
}

// TooBig is the judgement on a cluster with more than MaxNodes of something.
func TooBig(in system.Input, count int) system.Assessment {
	return system.Assessment{Findings: []health.Finding{{
		Reason:  health.Unreadable,
		Window:  in.Windows.Grace,
		Message: fmt.Sprintf("it has %d brokers or pods, and Headway reads at most %d", count, MaxNodes),
	}}}
}

// pick returns the nodes that match.
func (c *Cluster) pick(matches func(*Node) bool) []*Node {
	var nodes []*Node
	for i := range c.Nodes {
		if matches(&c.Nodes[i]) {
			nodes = append(nodes, &c.Nodes[i])
		}
	}
	return nodes
}

// AllUp reports whether no node is known to be down or crashing.
func (c *Cluster) AllUp() bool { return len(c.pick((*Node).down)) == 0 }

// down holds for a crashing node even in the moments when its pod is ready.
func (n *Node) down() bool { return !n.state.ready || n.history.loop == CrashLoop }

func ids(nodes []*Node) []string {
	names := make([]string, len(nodes))
	for i, n := range nodes {
		names[i] = n.ID
	}
	return names
}

// Name writes "broker 101" or "brokers 101, 102".
func Name(ids []string) string {
	if len(ids) == 1 {
		return "broker " + ids[0]
	}
	return "brokers " + prose.List(ids)
}

// plight says what is wrong with the first of nodes, and names the others.
func plight(nodes []*Node) string {
	first := nodes[0]
	text := "the pod of broker " + first.ID + " " + first.podWords()
	if len(nodes) > 1 {
		text += "; also " + Name(ids(nodes[1:]))
	}
	return text
}

func (n *Node) podWords() string {
	if n.history.loop == CrashLoop {
		return "does not stay up"
	}
	return n.state.words
}

// Node returns the node with that id, or nil.
func (c *Cluster) Node(id string) *Node {
	i, found := slices.BinarySearchFunc(c.Nodes, id, func(n Node, id string) int { return health.CompareNames(n.ID, id) })
	if !found {
		return nil
	}
	return &c.Nodes[i]
}
