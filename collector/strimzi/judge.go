package strimzi

import (
	"fmt"
	"slices"
	"strings"

	"github.com/headway/headway/collector/internal/brokers"
	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// The outcomes of a pass. Each is a condition type of its own, with status True.
const (
	ready         = "Ready"
	notReady      = "NotReady"
	pausedOutcome = "ReconciliationPaused"
)

var outcomes = []string{ready, notReady, pausedOutcome}

// The reasons of NotReady that say the spec is at fault. They are the names of Java classes.
var invalidSpec = []string{"InvalidResourceException", "InvalidConfigurationException", "InvalidConfigParameterException"}

type judge struct {
	nodes     brokers.Memo
	counts    counts
	rebalance string
	// sawPauseAnnotation tells a pause that was lifted from one known only by its condition.
	sawPauseAnnotation bool
	seen               bool
}

// judgement is one look at one cluster.
type judgement struct {
	*brokers.Cluster
	fleet
	in system.Input
	// outcome is that of the last pass to end. It stays as it is throughout a roll.
	outcome system.Condition
	// tally is empty when pods can be read.
	tally tally
	// advancing says that a node came back within the stall window.
	advancing bool
}

func (j *judge) Judge(in system.Input) system.Assessment {
	f := readFleet(in)
	if size := f.size(); size > brokers.MaxNodes {
		return brokers.TooBig(in, size)
	}
	census := f.census(in.Now)
	c := &judgement{Cluster: j.nodes.Observe(in, census.nodes, in.Related.Readable(pods)), fleet: f, in: in, outcome: f.kafka.outcome()}
	j.followSteps(c)

	switch {
	case c.RaiseDeleting(&f.kafka.Metadata):
	case j.paused(c):
		c.raisePaused()
	case c.outcome.Type != "" && !slices.Contains(outcomes, c.outcome.Type):
		c.raiseUnknown("its condition", c.outcome.Type)
	case c.creating(!j.seen):
		c.RaiseCreating(&f.kafka.Metadata, c.creationNote())
		c.raisePodSetErrors()
	default:
		c.EndCreation()
		c.RaiseFaults(1)
		c.raisePodSetErrors()
		j.followRebalance(c)
		c.raiseRestarts()
		c.raiseFailedPass()
		c.raiseLeaving(census.leaving)
	}
	j.seen = true
	c.export(census.states)
	return c.Conclude()
}

// outcome skips the warnings, which may come before or after the condition that matters.
func (k *kafka) outcome() system.Condition {
	var other system.Condition
	for _, c := range k.Status.Conditions {
		switch {
		case c.Type == "Warning":
		case slices.Contains(outcomes, c.Type) && isTrue(c.Status):
			return c
		case c.Type == ready:
			other, other.Type = c, notReady
		case other.Type == "" && !slices.Contains(outcomes, c.Type):
			other = c
		}
	}
	return other
}

func (j *judge) followSteps(c *judgement) {
	last := c.LastComeback()
	if !c.SeesPods {
		c.tally = j.counts.observe(&c.fleet, c.in.Now)
		last = j.counts.lastStep
		for _, mark := range c.tally.marks {
			c.Finished(mark.Name)
		}
	}
	stall := c.in.Windows.Stall
	c.advancing = !last.IsZero() && c.in.Now.Sub(last) < stall
	if c.advancing && c.outcome.Type == notReady && stall != health.Forever {
		c.WakeAt(c.in.Now, last.Add(stall))
	}
}

func (c *judgement) allUp() bool { return c.AllUp() && len(c.tally.unready) == 0 }

func (c *judgement) invalid() bool {
	return c.outcome.Type == notReady && slices.Contains(invalidSpec, c.outcome.Reason)
}

// paused goes by the annotation, since the condition stays until the first pass after the pause has ended.
func (j *judge) paused(c *judgement) bool {
	if isTrue(c.kafka.Metadata.Annotations[pauseAnnotation]) {
		j.sawPauseAnnotation = true
		return true
	}
	return c.outcome.Type == pausedOutcome && !j.sawPauseAnnotation && c.allUp() && !c.restartsPending() && c.unreconciled() == ""
}

func (c *judgement) raisePaused() {
	finding := health.Finding{
		Reason: paused, Window: c.in.Windows.Hold,
		Message: "reconciliation is paused; remove the annotation " + pauseAnnotation + " to go on",
	}
	if c.outcome.Type == pausedOutcome {
		finding.Since = c.outcome.LastTransitionTime.Time
	}
	c.Raise(finding)
	// The PodSet controller works on, and a dead broker is no less dead.
	if !c.WasCreating() {
		c.RaiseFaults(1)
	}
}

// creating outlasts NotReady/Creating, which a slow first start replaces with a timeout.
func (c *judgement) creating(firstSight bool) bool {
	switch status := &c.kafka.Status; {
	case c.outcome.Type == "" || c.outcome.Reason == "Creating":
		return true
	case c.outcome.Type != notReady || c.invalid():
		return false
	case firstSight:
		young := c.in.Now.Sub(c.kafka.Metadata.CreationTimestamp.Time) < c.in.Windows.Create
		return young && status.ClusterID == "" && status.LastOperator == "" && c.kafka.Metadata.Generation <= 1 && !c.allUp()
	default:
		return c.WasCreating() && (!c.allUp() || c.advancing)
	}
}

func (c *judgement) creationNote() string {
	switch {
	case c.outcome.Type == "":
		return "the operator has written no status yet"
	case c.outcome.Reason == "Creating":
		return "the operator has not finished its first pass"
	default:
		return c.failureNote()
	}
}

// failureNote leaves out the condition's message, which can quote the configuration.
func (c *judgement) failureNote() string {
	if c.outcome.Reason == "" {
		return "the operator's last pass failed"
	}
	return "the operator's last pass failed with " + health.Word(c.outcome.Reason)
}

// unreconciled describes an edit that the operator has not finished with, if there is one.
func (c *judgement) unreconciled() string {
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

func (c *judgement) restartsPending() bool {
	return len(c.tally.outdated) > 0 || slices.ContainsFunc(c.sets, (*podSet).askedToRoll) ||
		slices.ContainsFunc(c.Nodes, func(n brokers.Node) bool { return n.Outdated })
}

func (c *judgement) raiseRestarts() {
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
	if slices.ContainsFunc(c.Nodes, func(n brokers.Node) bool { return n.Asked }) {
		notes = append(notes, "the restart was asked for with "+manualRollAnnotation)
	}
	if c.SeesPods {
		c.RaiseRestarts(brokers.Roll{Pending: pending, Unsure: !c.restartsPending(), Note: strings.Join(notes, "; ")})
	} else {
		c.raiseFromCounts(pending, notes)
	}
}

// raiseFromCounts names PodSets, since nothing tells which of their pods is at fault.
func (c *judgement) raiseFromCounts(pending bool, notes []string) {
	t := &c.tally
	finding := health.Finding{Reason: brokers.RollingUpgrade, Window: c.in.Windows.Stall, Marks: t.marks, Culprits: health.Blame(t.unready...)}
	if len(t.unready) == 0 {
		finding.Culprits = health.Blame(t.outdated...)
	}
	if !pending {
		finding.Reason = brokers.NotReady
	}
	if t.pods > 0 {
		notes = slices.Insert(notes, 0, fmt.Sprintf("of %g pods, %g are of the new revision and %g ready", t.pods, t.current, t.ready))
	}
	finding.Message = strings.Join(append(notes, "pods are not readable"), "; ")
	if pending || len(t.unready) > 0 {
		c.RaiseChange(finding)
	}
}

// raiseFailedPass is for a NotReady that neither a later edit has overtaken nor a slow broker explains.
func (c *judgement) raiseFailedPass() {
	if c.outcome.Type != notReady || behind(&c.kafka.Metadata, c.kafka.Status.ObservedGeneration) {
		return
	}
	finding := health.Finding{
		Reason: passFailing, Window: c.in.Windows.Grace,
		Message: c.failureNote() + "; the NotReady condition has the details",
	}
	// lastTransitionTime is reset by any change of status, so the failure is at least that old.
	switch {
	case c.invalid() && (!c.advancing || !c.restartsPending()):
		finding.Reason, finding.Since = brokers.ConfigRejected, c.outcome.LastTransitionTime.Time
	case c.advancing || !c.allUp():
		return
	case c.SeesPods:
		finding.Since = c.outcome.LastTransitionTime.Time
		if c.restartsPending() {
			finding.Culprits = health.Blame(c.Awaited()...)
		}
	}
	c.Raise(finding)
}

func (c *judgement) raiseUnknown(what, word string) {
	c.Raise(health.Finding{
		Reason: brokers.UnknownState, Window: c.in.Windows.Grace,
		Message: findings.UnknownWord(what+" is", word),
	})
}
