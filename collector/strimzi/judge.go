package strimzi

import (
	"fmt"
	"slices"
	"time"

	"github.com/headway/headway/collector/internal/brokers"
	"github.com/headway/headway/collector/internal/causes"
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
	Brokers brokers.Memory `json:"brokers,omitzero"`
	// Components is for the pods of ZooKeeper, Cruise Control and the like.
	Components causes.Memory `json:"components,omitzero"`
	// SawPauseAnnotation tells a pause that was lifted from one known only by its condition.
	SawPauseAnnotation bool `json:"sawPauseAnnotation,omitempty"`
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
	list := k.listNodes(in)
	described := brokers.Cluster{Edit: fmt.Sprint(k.generations()), Nodes: list.nodes, SeesPods: in.Related.Readable(podResource)}
	for _, pool := range k.pools {
		described.OtherSpecs = append(described.OtherSpecs, &pool.Metadata)
	}
	described.RollAfter = k.rollAfter(list.nodes)
	c := &pass{Pass: j.Brokers.Observe(in, described), cluster: k, in: in, outcome: k.kafka.outcome()}
	c.followSteps()

	switch {
	case c.RaiseDeleting():
	case j.paused(c):
		c.raisePaused()
	case c.outcome.Type != "" && !slices.Contains(outcomes, c.outcome.Type):
		c.RaiseUnknown("its condition is", c.outcome.Type)
	case c.creating():
		c.RaiseCreating(c.creationNote(), c.outcome.Type == "")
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
	c.blameComponents(j.readComponents(c))
	for _, suffix := range standbyDeployments {
		c.SpeakForStandby("Deployment", k.kafka.Metadata.Name+suffix)
	}
	c.export(list.states)
	c.Change = k.kafka.change()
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

func (c *pass) allUp() bool { return c.AllUp() && len(c.counts.unready) == 0 }

func (c *pass) invalid() bool {
	return c.outcome.Type == notReady && slices.Contains(invalidSpec, c.outcome.Reason)
}

// paused goes by the annotation, since the condition stays until the first pass after the pause has ended.
func (j *judge) paused(c *pass) bool {
	if isTrue(c.kafka.Metadata.Annotations[pauseAnnotation]) {
		j.SawPauseAnnotation = true
		return true
	}
	return c.outcome.Type == pausedOutcome && !j.SawPauseAnnotation && c.allUp() && !c.restartsPending() && c.unreconciled() == ""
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
