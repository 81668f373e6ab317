// Package brokers is what the judges of Kafka operators share: pods, the steps by which a roll
// advances, loops, and the reasons and metrics that go with them.
package brokers

import (
	"fmt"
	"slices"
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

const (
	// MaxNodes bounds the brokers, and the pods, of one cluster.
	MaxNodes = 5000
	// longestMinReady is how long a pod must stay ready to earn a step. Koperator's brokers have no
	// readiness probe, so one that crashes is ready for a few seconds each time.
	longestMinReady = time.Minute
	// longestLoopWindow is how long a restart counts towards a loop.
	longestLoopWindow = 30 * time.Minute
	// These shorten the two above for an object with short windows.
	minReadiesPerGrace, stallsPerLoopWindow = 2, 2
)

// Memory is what a judge remembers of a cluster's nodes. The zero value has seen nothing.
type Memory struct {
	nodes   map[string]*nodeMemory
	sawPods bool

	creating, rolling bool
	// rollBegan and rolledAt are the first and the latest sight of the last roll.
	rollBegan, rolledAt time.Time

	// restartsBegan and lastRestart bound the last stretch of restarts that had no long pause in it.
	restartsBegan, lastRestart time.Time
	lastStep                   time.Time
	// listedAt is when the operator last named the nodes that the present roll restarts.
	listedAt time.Time

	// open holds the work of each sort that was under way in the last pass, and finished what ended lately.
	open     map[string][]string
	finished []health.Mark
	// changes holds the change reasons that the last pass raised.
	changes []*health.Reason
}

// Pass holds the inputs and the result of one call of Judge.
type Pass struct {
	system.Assessment
	health.Windows
	// Nodes are in order of id.
	Nodes    []Node
	SeesPods bool

	now                  time.Time
	minReady, loopWindow time.Duration
	firstSight           bool
	meta                 *system.Meta
	revision             string
	edits                health.Laps
	kept                 *Memory
	memory               *health.Memory
}

// Observe brings the memory up to date, and starts a pass. It sorts and keeps nodes.
// The revision changes with each edit of the cluster's spec.
func (m *Memory) Observe(in system.Input, revision string, nodes []Node, seesPods bool) *Pass {
	slices.SortFunc(nodes, func(a, b Node) int { return health.CompareNames(a.ID, b.ID) })
	c := &Pass{
		Windows: in.Windows, Nodes: nodes, SeesPods: seesPods, now: in.Now, kept: m, memory: in.Memory,
		minReady:   min(longestMinReady, in.Windows.Grace/minReadiesPerGrace),
		loopWindow: stallsPerLoopWindow * min(longestLoopWindow/stallsPerLoopWindow, in.Windows.Stall),
		firstSight: m.nodes == nil || seesPods != m.sawPods,
		meta:       &in.Object.Head().Metadata, revision: revision, edits: in.Memory.Laps("edits", health.Lap{Attempt: revision}),
	}
	if c.meta.Generation > 1 {
		c.Edited = c.meta.Edited.Time()
	}
	if m.sawPods = seesPods; m.nodes == nil {
		m.nodes, m.open = map[string]*nodeMemory{}, map[string][]string{}
	}
	for id, node := range m.nodes {
		// A node that only its pod makes known is unlisted between two pods, and is still the same node.
		if left := c.memory.Since("unlisted "+id, c.Node(id) == nil); !left.IsZero() {
			if node.run.gone = true; c.now.Sub(left) >= min(c.Grace, c.loopWindow) {
				delete(m.nodes, id)
			}
		}
	}
	for i := range nodes {
		n := &nodes[i]
		if n.nodeMemory = m.nodes[n.ID]; n.nodeMemory == nil {
			n.nodeMemory = &nodeMemory{joining: !c.firstSight || n.Joining}
			m.nodes[n.ID] = n.nodeMemory
			for _, what := range []string{"unlisted", "down", "restarts", "crashes", "keys"} {
				c.memory.Forget(n.key(what))
			}
		}
		c.observe(n)
	}
	m.finished = slices.DeleteFunc(m.finished, func(work health.Mark) bool { return c.now.Sub(work.At) > c.Grace })
	return c
}

// Finished notes that a piece of work has just ended well, and returns the step. A change that begins
// soon after inherits that work's clock, and must not be charged for its time.
func (c *Pass) Finished(work string) health.Mark {
	step := health.Mark{Name: work, At: c.now}
	c.kept.finished = append(c.kept.finished, step)
	return step
}

// Track takes the work of one sort that is under way, and returns a step for each piece that has just ended.
func (c *Pass) Track(sort, revision string, open ...string) (steps []health.Mark) {
	open = slices.Sorted(slices.Values(open))
	for _, work := range c.kept.open[sort] {
		if _, still := slices.BinarySearch(open, work); !still {
			steps = append(steps, c.Finished(sort+" "+work+" at "+revision))
		}
	}
	c.kept.open[sort] = open
	return steps
}

// RaiseChange raises a finding of class change.
func (c *Pass) RaiseChange(finding health.Finding) {
	if !slices.Contains(c.kept.changes, finding.Reason) {
		finding.Marks = slices.Concat(finding.Marks, c.kept.finished)
	}
	// An edit does nothing for a move under way, or for a broker that went down by itself.
	if finding.Reason != MovingData && finding.Reason != NotReady {
		c.creditEdits(&finding)
	}
	c.Raise(finding)
}

// Conclude adds the facts and the picture that all operators share, and ends the pass.
func (c *Pass) Conclude(operator Operator) system.Assessment {
	for _, reason := range c.kept.changes {
		if !c.Has(reason) {
			c.memory.Forget(reason.Name)
		}
	}
	c.kept.changes = c.kept.changes[:0]
	for _, finding := range c.Findings {
		if finding.Reason.Class == health.ClassChange {
			c.kept.changes = append(c.kept.changes, finding.Reason)
		}
	}
	var newest *Pod
	for _, n := range c.Nodes {
		if n.Pod != nil && (newest == nil || !n.Pod.Created().Before(newest.Created())) {
			newest = n.Pod
		}
		// The rollout is over, so the next must not wait for this pod's step.
		if len(c.Findings) == 0 {
			if n.looped = false; n.run.stepAt.After(c.now) {
				n.run.stepAt = c.now
			}
		}
		c.WakeAt(c.now, n.run.stepAt)
	}
	if c.Rollout.ID, c.Rollout.Revision = c.revision, c.revision; newest != nil {
		c.Rollout.ID += "/" + newest.identity()
	}
	c.describe()
	c.advise(operator)
	return c.Assessment
}

// Has reports whether the pass has raised the reason.
func (c *Pass) Has(reason *health.Reason) bool {
	return slices.ContainsFunc(c.Findings, func(f health.Finding) bool { return f.Reason == reason })
}

// TooBig is the assessment of a cluster with more than MaxNodes of something.
func TooBig(in system.Input, count int) system.Assessment {
	return system.Assessment{Findings: []health.Finding{{
		Reason:  health.Unreadable,
		Window:  in.Windows.Grace,
		Message: fmt.Sprintf("it has %d brokers or pods, and Headway reads at most %d", count, MaxNodes),
	}}}
}

// pick returns the nodes that match.
func (c *Pass) pick(matches func(*Node) bool) []*Node {
	var nodes []*Node
	for i := range c.Nodes {
		if matches(&c.Nodes[i]) {
			nodes = append(nodes, &c.Nodes[i])
		}
	}
	return nodes
}

// AllUp reports whether no node is known to be down or crashing.
func (c *Pass) AllUp() bool { return len(c.pick((*Node).down)) == 0 }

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

// describePods says what is wrong with the first of nodes, and names the others.
func describePods(nodes []*Node) string {
	return "the pod of " + nodes[0].name() + " " + nodes[0].podWords() + also(nodes)
}

// also names the nodes after the first.
func also(nodes []*Node) string {
	if len(nodes) == 1 {
		return ""
	}
	return "; also " + Name(ids(nodes[1:]))
}
