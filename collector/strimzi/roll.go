package strimzi

import (
	"fmt"
	"slices"
	"strings"

	"github.com/headway/headway/collector/internal/brokers"
	"github.com/headway/headway/internal/health"
)

func (c *pass) followSteps() {
	last := c.LastComeback()
	if !c.SeesPods {
		c.counts = c.countPods()
		last = c.counts.lastComeback
	}
	c.advancing = !last.IsZero() && c.in.Now.Sub(last) < c.Stall
	if !last.IsZero() && c.Stall != health.Forever {
		c.stalledAt = last.Add(c.Stall)
	}
	if c.outcome.Type == notReady {
		c.WakeAt(c.in.Now, c.stalledAt)
	}
}

// unreconciled describes an edit that the operator has not finished with, if there is one.
func (c *pass) unreconciled() string {
	if meta := &c.kafka.Metadata; behind(meta, c.kafka.Status.ObservedGeneration) {
		return fmt.Sprintf("the operator has not finished with generation %d", meta.Generation)
	}
	for _, pool := range c.pools {
		isNew := pool.Metadata.Generation > 0 && pool.Status.ObservedGeneration == 0 && len(pool.Status.NodeIDs) == 0
		if isNew || behind(&pool.Metadata, pool.Status.ObservedGeneration) {
			return fmt.Sprintf("the operator has not taken up generation %d of node pool %s", pool.Metadata.Generation, pool.Metadata.Name)
		}
	}
	return ""
}

func (c *pass) restartsPending() bool {
	return len(c.counts.outdated) > 0 || slices.ContainsFunc(c.sets, (*podSet).askedToRoll) ||
		c.Nodes.Any(func(n *brokers.Node) bool { return n.Outdated })
}

func (c *pass) raiseRestarts() {
	var notes []string
	if note := c.unreconciled(); note != "" {
		notes = append(notes, note)
	} else if c.outcome.Type == pausedOutcome {
		notes = append(notes, "the operator has not finished a pass since the pause")
	}
	// A slow roll fails its pass, and the next pass carries on.
	failed := c.outcome.Type == notReady
	pending := c.restartsPending() || len(notes) > 0 || (failed && c.advancing && !c.invalid())
	if failed {
		notes = append(notes, c.failureNote())
	}
	// A restart that was asked for, and is not safe, is put off with only a line in the log.
	asked := c.Nodes.Any(func(n *brokers.Node) bool { return n.Asked })
	if asked {
		notes = append(notes, "the restart was asked for with "+manualRollAnnotation)
	}
	if c.SeesPods {
		c.RaiseRestarts(brokers.Roll{
			Pending: pending, Unsure: !c.restartsPending(), Listed: c.restartsPending(), Unhindered: !failed && !asked, Note: strings.Join(notes, "; "),
		})
	} else {
		c.raiseFromCounts(pending, notes)
	}
}

// raiseFailedPass is for a NotReady that neither a later edit has overtaken nor a slow broker explains.
func (c *pass) raiseFailedPass() {
	if c.outcome.Type != notReady || behind(&c.kafka.Metadata, c.kafka.Status.ObservedGeneration) {
		return
	}
	finding := health.Finding{
		Reason: passFailing, Window: c.Grace,
		Message: c.failureNote() + "; the NotReady condition has the details", Commands: []string{c.showConditions()},
	}
	// lastTransitionTime is reset by any change of status, so the failure is at least that old.
	switch {
	case c.invalid() && (!c.advancing || !c.restartsPending()):
		finding.Reason, finding.Since = brokers.ConfigRejected, c.outcome.LastTransitionTime.Time
	case c.advancing || !c.allUp():
		return
	case c.SeesPods:
		if failed := c.outcome.LastTransitionTime.Time; !failed.IsZero() {
			finding.Since = health.Latest(failed, c.stalledAt)
		}
		// A change of settings is in no revision, so only the restarts so far tell which nodes are left.
		if awaited := c.Awaited(); c.restartsPending() || (slices.Contains(blockedRoll, c.outcome.Reason) && len(awaited) < len(c.Nodes)) {
			finding.Culprits = awaited.Blame()
		}
	}
	c.Raise(finding)
}
