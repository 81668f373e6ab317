package brokers

import (
	"maps"
	"slices"
	"time"

	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

const (
	// editsPerStep is how many edits can restart a window with no step between them. More than
	// that are fixing nothing, and must not hide the wedge.
	editsPerStep = 2
	// editAfterParts is 2 for a half: an edit restarts a window only once that much of it has passed.
	// The edits of one deploy come in a burst, and must not use up those two.
	editAfterParts = 2
)

// change is what is remembered of one finding of class change.
type change struct {
	// From is when its window last started, and Edits how many edits have restarted it since its last step.
	From  time.Time `json:"from,omitzero"`
	Edits int       `json:"edits,omitempty"`
}

// mendable leaves out what an edit does nothing for: a move under way, and a broker that went down by itself.
func mendable(reason string) bool { return reason != MovingData.Name && reason != NotReady.Name }

// RaiseChange raises a finding of class change. Besides its own steps, work that finished just before it
// restarts its window, and so does an edit that may be the fix.
func (c *Pass) RaiseChange(f health.Finding) {
	ch, known := c.changesBefore[f.Reason.Name]
	if !known {
		ch = c.beginChange(&f)
	}
	for _, step := range f.Marks {
		if step.At.After(ch.From) {
			ch = change{From: step.At}
		}
	}
	if c.edited && mendable(f.Reason.Name) && ch.Edits < editsPerStep && c.now.Sub(ch.From) >= f.Window/editAfterParts {
		ch, f.ProgressAt = change{From: c.now, Edits: ch.Edits + 1}, c.now
	}
	if c.kept.Changes == nil {
		c.kept.Changes = map[string]change{}
	}
	c.kept.Changes[f.Reason.Name] = ch
	c.Raise(f)
}

func (c *Pass) beginChange(f *health.Finding) change {
	if c.firstSight && !f.Since.IsZero() {
		if mendable(f.Reason.Name) {
			f.Since = health.Latest(f.Since, c.Edited)
		}
		return change{From: health.Earliest(f.Since, c.now)}
	}
	if c.memory.UnseenSince().Sub(c.kept.Finished) <= c.Grace {
		f.ProgressAt = health.Latest(f.ProgressAt, c.kept.Finished)
	}
	// It takes over the clock of a change that it follows, as the roll for a revert does.
	for _, reason := range slices.Sorted(maps.Keys(c.changesBefore)) {
		if c.edited && mendable(reason) {
			return c.changesBefore[reason]
		}
	}
	return change{From: c.now}
}

// LastEdit is when the spec last changed, or zero if that was not seen and the objects do not say.
func (c *Pass) LastEdit() time.Time { return health.Latest(c.Edited, c.kept.EditedAt) }

// RaiseDeleting raises the finding for a cluster that is being deleted, and reports whether it is.
func (c *Pass) RaiseDeleting() bool {
	if c.meta.DeletionTimestamp.IsZero() {
		return false
	}
	c.Raise(findings.Deleting(c.meta, c.Stall, "the cluster is being deleted, and a finalizer still holds it"))
	return true
}

// WasCreating reports whether the last pass found the cluster being created.
func (c *Pass) WasCreating() bool { return c.kept.Creating }

// RaiseCreating raises the finding for a first start. What else to say is for when no pod explains the wait.
// An unseen cluster is one for which the operator has written no status.
func (c *Pass) RaiseCreating(otherwise string, unseen bool) {
	c.kept.Creating = true
	// Brokers die freely until ZooKeeper or the quorum is up, and none of them serves before that.
	c.forgetRestarts()
	for _, n := range c.Nodes {
		n.laps, n.loop, n.life.CrashingSince = nil, health.Loop{}, time.Time{}
		if n.life.State == down {
			n.life.State = joining
		}
	}
	awaited := c.Nodes.Pick((*Node).down)
	finding := health.Finding{
		Reason: Creating, Window: c.WithMinReady(c.Create), Marks: c.Steps(), Culprits: awaited.Blame(), Message: otherwise,
		Unattended: unseen && !c.Nodes.Any(func(n *Node) bool { return n.Pod != nil }),
	}
	if created := c.meta.CreationTimestamp.Time; !created.IsZero() {
		finding.Since = health.Latest(created, c.lastStep(c.Nodes))
	}
	if len(awaited) > 0 && c.Nodes.Any(func(n *Node) bool { return n.Pod != nil }) {
		finding.Message = c.readyCount() + "; " + awaited.describePods()
	}
	c.RaiseChange(finding)
}

// EndCreation notes that the first start, if one was seen, is over.
func (c *Pass) EndCreation() {
	if c.kept.Creating {
		c.kept.Creating, c.kept.Created = false, c.now
		c.Finish()
	}
}

// raiseNotReady is for the nodes that are down with no roll, and for no fault that their pods show.
func (c *Pass) raiseNotReady() {
	if awaited := c.Nodes.Pick(func(n *Node) bool { return !n.ready() && n.fault() == nil }); len(awaited) > 0 {
		c.RaiseChange(health.Finding{
			Reason: NotReady, Window: c.WithMinReady(c.Stall), Since: awaited.downSince(), Marks: c.stepsAwaiting(awaited),
			Culprits: awaited.Blame(), Message: c.readyCount() + "; " + awaited.describePods(),
		})
	}
}

// RaiseLeaving raises the finding for nodes that have left the spec and still have a pod.
func (c *Pass) RaiseLeaving(leaving Nodes) {
	leaving = leaving.sorted()
	steps := c.TrackSteps("removal of", leaving.IDs()...)
	c.ShowWork(leaving, system.PartBusy, "waiting to be removed")
	if len(leaving) > 0 {
		c.RaiseChange(health.Finding{
			Reason: RemovalPending, Window: c.Stall, Marks: steps, Culprits: leaving.Blame(),
			Message: leaving.String() + " left the spec, and the operator has yet to remove " + prose.Count(len(leaving), "pod"),
		})
	}
}

func (c *Pass) readyCount() string {
	if !c.SeesPods {
		return c.Nodes.share((*Node).ready) + " made"
	}
	return c.Nodes.share((*Node).ready) + " ready"
}
