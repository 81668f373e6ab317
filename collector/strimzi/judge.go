package strimzi

import (
	"fmt"
	"slices"
	"strings"
	"time"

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

// The reasons of NotReady that say the spec is at fault. They are the names of Java classes,
// so each subclass needs its own.
var invalidSpec = []string{
	"InvalidResourceException", "InvalidConfigurationException", "InvalidConfigParameterException",
	"UnsupportedKafkaVersionException", "KafkaUpgradeException",
}

// The reasons of NotReady that say a node could not safely be restarted.
var blockedRoll = []string{"ForceableProblem", "UnforceableProblem"}

type judge struct {
	nodes brokers.Memory
	// sawPauseAnnotation tells a pause that was lifted from one known only by its condition.
	sawPauseAnnotation bool
}

// pass holds the inputs and the result of one call of Judge.
type pass struct {
	*brokers.Pass
	cluster
	in system.Input
	// outcome is that of the last pass to end. It stays as it is throughout a roll.
	outcome system.Condition
	// counts is empty when pods can be read.
	counts podCounts
	// advancing says that a node came back within the stall window.
	advancing bool
	// stalledAt is when that window ends or ended. It is zero if no node is known to have come back.
	stalledAt time.Time
}

func (j *judge) Judge(in system.Input) system.Assessment {
	k := readCluster(in)
	if size := k.size(); size > brokers.MaxNodes {
		return brokers.TooBig(in, size)
	}
	list := k.listNodes(in.Now)
	c := &pass{Pass: j.nodes.Observe(in, fmt.Sprint(k.generations()), list.nodes, in.Related.Readable(pods)), cluster: k, in: in, outcome: k.kafka.outcome()}
	for _, pool := range k.pools {
		if pool.Metadata.Generation > 1 {
			c.Edited = health.Latest(c.Edited, pool.Metadata.Edited.Time())
		}
	}
	c.followSteps()

	switch {
	case c.RaiseDeleting(&k.kafka.Metadata):
	case j.paused(c):
		c.raisePaused()
	case c.outcome.Type != "" && !slices.Contains(outcomes, c.outcome.Type):
		c.raiseUnknown("its condition", c.outcome.Type)
	case c.creating():
		c.RaiseCreating(&k.kafka.Metadata, c.creationNote())
		c.raisePodSetErrors()
	default:
		c.EndCreation()
		c.RaiseFaults(1)
		c.raisePodSetErrors()
		c.followRebalance()
		migrationSteps := c.migrationSteps()
		c.raiseRestarts()
		c.raiseFailedPass()
		c.raiseLeaving(list.leaving)
		c.raiseRefusals()
		c.raiseMigration(migrationSteps)
	}
	c.blameComponents()
	for _, suffix := range standbyDeployments {
		c.SpeakForStandby("Deployment", k.kafka.Metadata.Name+suffix)
	}
	c.export(list.states)
	return c.Conclude(operatorOf(&k.kafka.Metadata))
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

func (c *pass) allUp() bool { return c.AllUp() && len(c.counts.unready) == 0 }

func (c *pass) invalid() bool {
	return c.outcome.Type == notReady && slices.Contains(invalidSpec, c.outcome.Reason)
}

// paused goes by the annotation, since the condition stays until the first pass after the pause has ended.
func (j *judge) paused(c *pass) bool {
	if isTrue(c.kafka.Metadata.Annotations[pauseAnnotation]) {
		j.sawPauseAnnotation = true
		return true
	}
	return c.outcome.Type == pausedOutcome && !j.sawPauseAnnotation && c.allUp() && !c.restartsPending() && c.unreconciled() == ""
}

func (c *pass) raisePaused() {
	finding := health.Finding{
		Reason: paused, Window: c.Hold,
		Message:  "reconciliation is paused; remove the annotation " + pauseAnnotation + " to go on",
		Commands: []string{c.showConditions()},
		Fix:      "When the work that needed the pause is done, run: " + c.Kubectl("annotate", "kafka", c.kafka.Metadata.Name, pauseAnnotation+"-"),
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
func (c *pass) creating() bool {
	switch status := &c.kafka.Status; {
	case c.outcome.Type == "" || c.outcome.Reason == "Creating":
		return true
	case c.outcome.Type != notReady || c.invalid():
		return false
	case c.in.Memory.FirstSight():
		young := c.in.Now.Sub(c.kafka.Metadata.CreationTimestamp.Time) < c.Create
		return young && status.ClusterID == "" && status.LastOperator == "" && c.kafka.Metadata.Generation <= 1 && !c.allUp()
	default:
		return c.WasCreating() && (!c.allUp() || c.advancing)
	}
}

func (c *pass) creationNote() string {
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
func (c *pass) failureNote() string {
	if c.outcome.Reason == "" {
		return "the operator's last pass failed"
	}
	return "the operator's last pass failed with " + health.Word(c.outcome.Reason)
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
		slices.ContainsFunc(c.Nodes, func(n brokers.Node) bool { return n.Outdated })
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
	if slices.ContainsFunc(c.Nodes, func(n brokers.Node) bool { return n.Asked }) {
		notes = append(notes, "the restart was asked for with "+manualRollAnnotation)
	}
	if c.SeesPods {
		c.RaiseRestarts(brokers.Roll{Pending: pending, Unsure: !c.restartsPending(), Listed: c.restartsPending(), Note: strings.Join(notes, "; ")})
	} else {
		c.raiseFromCounts(pending, notes)
	}
}

// raiseFromCounts names PodSets, since nothing tells which of their pods is at fault.
func (c *pass) raiseFromCounts(pending bool, notes []string) {
	t := &c.counts
	finding := health.Finding{
		Reason: brokers.RollingUpgrade, Window: c.Stall, Counters: t.counters, ProgressAt: t.lastStep,
		Culprits: health.BlameEach(podSetWord, t.unready...),
	}
	if len(t.unready) == 0 {
		finding.Culprits = health.BlameEach(podSetWord, t.outdated...)
	}
	if c.Rollout.UnderWay = c.restartsPending(); !pending {
		finding.Reason = brokers.NotReady
	} else if len(t.outdated) > 0 {
		c.Rollout.Done, c.Rollout.Total = int(t.current), int(t.pods)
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
			finding.Culprits = c.Blame(awaited...)
		}
	}
	c.Raise(finding)
}

func (c *pass) raiseUnknown(what, word string) {
	if c.Has(brokers.UnknownState) {
		return
	}
	c.Raise(health.Finding{
		Reason: brokers.UnknownState, Window: c.Grace,
		Message: findings.UnknownWord(what+" is", word),
	})
}
