package brokers

import (
	"fmt"
	"slices"
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

// Roll is what an operator says of a roll.
type Roll struct {
	// Pending says that the operator has restarts left to do.
	Pending bool
	// Unsure says that the pending work may need no restart at all. Until one is seen, Note is the
	// whole message and no rollout is under way.
	Unsure bool
	// Listed says that the nodes which are Outdated or Asked are all that the roll has left to restart.
	Listed bool
	// Marks are steps besides those of the nodes.
	Marks []health.Mark
	// Note ends the message.
	Note string
}

// RaiseRestarts raises the finding for a roll, or else for nodes that are down without one.
// It reports whether there is a roll.
func (c *Pass) RaiseRestarts(roll Roll) bool {
	// Operators call a roll done before its last pod is ready.
	rolling := roll.Pending || (c.kept.rolling && !c.AllUp())
	if rolling && !c.kept.rolling && (c.firstSight || c.now.Sub(c.kept.rolledAt) >= c.Grace) {
		c.kept.rollBegan, c.kept.listedAt = c.now, time.Time{}
		// A pod that an outage hid is the roll's work only if it is younger than the edit.
		earliest := c.memory.When(health.Latest(c.Edited, longAgo))
		for _, n := range c.Nodes {
			n.replaced = !n.replacedAt.Before(earliest) || (c.firstSight && n.Fresh)
		}
	}
	if rolling || c.kept.rolling {
		c.kept.rolledAt = c.now
	}
	c.kept.rolling = rolling
	if rolling {
		c.raiseRoll(roll)
	} else {
		c.raiseNotReady()
	}
	return rolling
}

func (n *Node) restarted() bool { return n.replaced && !n.down() && !n.Outdated }

// madeUnseen reports whether the roll made the node's pod before first sight, or in an outage that has just ended.
func (c *Pass) madeUnseen(n *Node) bool {
	unseenSince := c.memory.UnseenSince()
	return n.Fresh && (c.firstSight || (unseenSince.Before(c.now) && n.Pod.Created().After(unseenSince)))
}

// listed reports whether the operator has named the nodes to restart. A later edit may concern any of them.
func (c *Pass) listed() bool {
	return !c.kept.listedAt.IsZero() && !c.kept.listedAt.Before(c.LastEdit())
}

func (c *Pass) raiseRoll(roll Roll) {
	c.Rollout = health.Rollout{Done: len(c.pick((*Node).restarted)), Total: len(c.Nodes)}
	if roll.Listed {
		c.kept.listedAt = c.now
	}
	if c.listed() {
		c.Rollout.Total = len(c.pick(func(n *Node) bool { return n.replaced || n.Outdated || n.Asked || n.down() }))
	}
	for _, n := range c.pick(func(n *Node) bool { return n.Fresh }) {
		c.Rollout.Began = health.Earliest(c.Rollout.Began, n.Pod.Created())
	}
	message := fmt.Sprintf("%d of %s restarted", c.Rollout.Done, prose.Count(c.Rollout.Total, "broker"))
	awaited := c.Awaited()
	if len(awaited) > 0 {
		message += ", waiting on " + prose.List(awaited)
	}
	if down := c.pick((*Node).down); len(down) == 1 {
		message += ", whose pod " + down[0].podWords()
	} else if len(down) > 1 {
		message += "; " + describePods(down[:1])
	}
	if roll.Note != "" {
		message += "; " + roll.Note
	}
	if roll.Unsure && !slices.ContainsFunc(c.Nodes, func(n Node) bool { return n.down() || n.replaced }) {
		message, awaited, c.Rollout = roll.Note, nil, health.Rollout{}
	}
	c.RaiseChange(health.Finding{
		Reason:   RollingUpgrade,
		Window:   c.WithMinReady(c.Stall),
		Since:    c.stuckSince(c.pick(func(n *Node) bool { return n.down() || c.madeUnseen(n) })),
		Marks:    append(c.stepsAwaiting(c.pick((*Node).down)), roll.Marks...),
		Culprits: c.Blame(awaited...),
		Message:  message,
	})
}

// Awaited names the nodes that a roll is waiting on. One that is down holds up all the others,
// even if the operator calls it in sync and them not.
func (c *Pass) Awaited() []string {
	// An edit starts the count of restarts again, but frees no roll that is stuck on its last broker.
	inRoll := func(n *Node) bool { return n.replaced || !n.replacedAt.Before(c.kept.rollBegan) }
	var latest time.Time
	for _, n := range c.pick(inRoll) {
		latest = health.Latest(latest, n.replacedAt)
	}
	for _, suspect := range []func(*Node) bool{
		(*Node).down,
		func(n *Node) bool { return n.looped && !n.replacedAt.Before(latest) },
		func(n *Node) bool { return n.Outdated },
		func(n *Node) bool { return c.SeesPods && (n.Asked || !c.listed()) && !n.replaced },
		func(n *Node) bool { return inRoll(n) && n.replacedAt.Equal(latest) },
	} {
		if nodes := c.pick(suspect); len(nodes) > 0 {
			return ids(nodes)
		}
	}
	return nil
}

// Looped names the nodes that have been in a loop since the cluster was last at rest.
func (c *Pass) Looped() []string {
	return ids(c.pick(func(n *Node) bool { return n.looped }))
}

// longestRoll is the age past which a pod may as well have been evicted before a roll as made by it.
const longestRoll = 6 * time.Hour

// MadeSince reports whether the pod is young enough to be the work of a roll that began after earliest.
func MadeSince(pod *Pod, earliest, now time.Time) bool {
	return pod.Created().After(earliest) && now.Sub(pod.Created()) < longestRoll
}
