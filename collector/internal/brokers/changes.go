package brokers

import (
	"fmt"
	"slices"

	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

// RaiseDeleting raises the finding for a cluster that is being deleted, and reports whether it is.
func (c *Pass) RaiseDeleting(meta *system.Meta) bool {
	if meta.DeletionTimestamp.IsZero() {
		return false
	}
	c.Raise(findings.Deleting(meta, c.Stall, "the cluster is being deleted, and a finalizer still holds it"))
	return true
}

// WasCreating reports whether the last pass found the cluster being created.
func (c *Pass) WasCreating() bool { return c.kept.creating }

// RaiseCreating raises the finding for a first start. What else to say is for when no pod explains the wait.
func (c *Pass) RaiseCreating(meta *system.Meta, otherwise string) {
	c.kept.creating = true
	for _, n := range c.Nodes {
		// Brokers die freely until ZooKeeper or the quorum is up.
		c.memory.Forget(n.key("restarts"))
		c.memory.Forget(n.key("crashes"))
		n.loopMemory = loopMemory{restart: n.restart, crash: n.crash}
	}
	down := c.pick((*Node).down)
	finding := health.Finding{
		Reason: Creating, Window: c.WithMinReady(c.Create), Marks: c.Steps(),
		Culprits: c.Blame(ids(down)...), Message: otherwise,
	}
	if created := meta.CreationTimestamp.Time; !created.IsZero() {
		finding.Since = health.Latest(created, c.LastStep())
	}
	if c.SeesPods && slices.ContainsFunc(c.Nodes, func(n Node) bool { return n.Pod != nil }) && len(down) > 0 {
		finding.Message = c.readyCount() + "; " + describePods(down)
	}
	c.creditEdits(&finding)
	c.Raise(finding)
}

// EndCreation notes that the first start, if one was seen, is over.
func (c *Pass) EndCreation() {
	if c.kept.creating {
		c.Finished("created")
		for _, n := range c.Nodes {
			n.joining = !n.state.ready
		}
	}
	c.kept.creating = false
}

func (c *Pass) raiseNotReady() {
	nodes := c.pick(func(n *Node) bool { return !n.state.ready && n.fault() == nil })
	if len(nodes) == 0 {
		return
	}
	c.RaiseChange(health.Finding{
		Reason: NotReady, Window: c.WithMinReady(c.Stall), Since: c.stuckSince(nodes), Marks: c.stepsAwaiting(nodes),
		Culprits: c.Blame(ids(nodes)...),
		Message:  c.readyCount() + "; " + describePods(nodes),
	})
}

// RaiseLeaving raises the finding for nodes that have left the spec and still have a pod.
func (c *Pass) RaiseLeaving(leaving []string) {
	slices.SortFunc(leaving, health.CompareNames)
	leaving = slices.Compact(leaving)
	marks := c.Track("removal of", "", leaving...)
	for _, id := range leaving {
		c.ShowLeaving(id, Work{system.PartBusy, "waiting to be removed"})
	}
	if len(leaving) > 0 {
		c.RaiseChange(health.Finding{
			Reason: RemovalPending, Window: c.Stall, Marks: marks, Culprits: c.Blame(leaving...),
			Message: Name(leaving) + " left the spec, and the operator has yet to remove " + prose.Count(len(leaving), "pod"),
		})
	}
}

func (c *Pass) readyCount() string {
	ready := c.pick(func(n *Node) bool { return n.state.ready })
	if !c.SeesPods {
		return fmt.Sprintf("%d of %s made", len(ready), prose.Count(len(c.Nodes), "broker"))
	}
	return fmt.Sprintf("%d of %s ready", len(ready), prose.Count(len(c.Nodes), "broker"))
}
