package brokers

import (
	"slices"
	"time"

	"github.com/headway/headway/internal/health"
)

// Steps returns a mark for each node that has lately reached up, or did in an outage that has just ended.
func (c *Pass) Steps() []health.Mark { return c.stepsAwaiting(nil) }

// stepsAwaiting is Steps for a change that waits for nodes. Others coming back earn no time for one that was down all along.
func (c *Pass) stepsAwaiting(awaited Nodes) (marks []health.Mark) {
	var limit time.Time
	for _, n := range awaited {
		if !n.ready() {
			limit = health.Earliest(limit, n.life.Since.Add(c.minReady))
		}
	}
	for _, n := range c.Nodes {
		// An old step must not use up the name that its node would earn in a new episode.
		if l := n.life; l.State == up && !l.Since.IsZero() && !n.crashing() && c.memory.UnseenSince().Sub(l.Since) <= c.Grace {
			marks = append(marks, health.Mark{Name: l.Step, At: health.Earliest(l.Since, limit)})
		}
	}
	return marks
}

// WithMinReady lengthens a window while a ready pod waits out minReady, so that the wait costs none of it.
func (c *Pass) WithMinReady(window time.Duration) time.Duration {
	waiting := c.Nodes.Any(func(n *Node) bool { return n.life.State == proving && !n.crashing() && !n.loop.Looping() })
	if waiting && window < health.Forever-c.minReady {
		return window + c.minReady
	}
	return window
}

// lastStep is when one of the nodes last reached up, or will.
func (c *Pass) lastStep(among Nodes) (last time.Time) {
	for _, n := range among {
		last = health.Latest(last, c.provenAt(n.life))
	}
	return last
}

// LastComeback is the last step of a node that is ready, or zero. Coming up with a cluster that has since been created is none.
func (c *Pass) LastComeback() time.Time {
	return c.lastStep(c.Nodes.Pick(func(n *Node) bool {
		return c.kept.Creating || !n.life.Restarted.IsZero() || c.readySince(n.life).After(c.kept.Created)
	}))
}

// downSince is when the first of the nodes went down, among those whose pods say. It is zero if none does.
func (all Nodes) downSince() (since time.Time) {
	for _, n := range all {
		if !n.ready() && !n.reading.Since.IsZero() {
			since = health.Earliest(since, n.life.Since)
		}
	}
	return since
}

// Track takes the work of one sort that is under way, and returns the pieces that have just ended, sorted.
func (c *Pass) Track(sort string, open ...string) (ended []string) {
	open = slices.Sorted(slices.Values(open))
	for _, work := range c.kept.Open[sort] {
		if _, still := slices.BinarySearch(open, work); !still {
			ended = append(ended, work)
			c.Finish()
		}
	}
	delete(c.kept.Open, sort)
	if len(open) > 0 {
		if c.kept.Open == nil {
			c.kept.Open = map[string][]string{}
		}
		c.kept.Open[sort] = open
	}
	return ended
}

// TrackSteps is Track for work of which each piece is a step, once for each edit.
func (c *Pass) TrackSteps(sort string, open ...string) (steps []health.Mark) {
	for _, work := range c.Track(sort, open...) {
		steps = append(steps, health.Mark{Name: sort + " " + work + " after edit " + c.Edit, At: c.now})
	}
	return steps
}

// Finish notes that a piece of work has just ended. A change that begins soon after inherits that
// work's clock, and must not be charged for its time.
func (c *Pass) Finish() { c.kept.Finished = c.now }
