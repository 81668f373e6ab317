package strimzi

import (
	"fmt"
	"slices"
	"time"

	"github.com/headway/headway/collector/internal/brokers"
	"github.com/headway/headway/collector/internal/causes"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

const (
	rebalanceIdle = "Idle"
	rebalanceUp   = "RebalanceOnScaleUp"
	rebalanceDown = "RebalanceOnScaleDown"
)

var rebalanceStates = []string{rebalanceIdle, rebalanceUp, rebalanceDown}

func (c *pass) rebalancing() bool {
	state := c.kafka.Status.AutoRebalance.State
	return state == rebalanceUp || state == rebalanceDown
}

// followRebalance cannot tell success from failure: both end in Idle.
func (c *pass) followRebalance() {
	status := &c.kafka.Status.AutoRebalance
	var open []string
	if c.rebalancing() {
		open = []string{status.State}
	}
	marks := c.TrackSteps("auto-rebalance", open...)
	if !c.rebalancing() {
		if status.State != "" && status.State != rebalanceIdle {
			c.RaiseUnknown("autoRebalance.state is", status.State)
		}
		return
	}

	mode, direction := "add-brokers", "onto"
	if status.State == rebalanceDown {
		mode, direction = "remove-brokers", "off"
	}
	var ids []string
	if i := slices.IndexFunc(status.Modes, func(m rebalanceMode) bool { return m.Mode == mode }); i >= 0 {
		for _, number := range status.Modes[i].Brokers {
			ids = append(ids, formatID(number))
		}
	}
	busy, message := c.Named(ids...), "an auto-rebalance is moving partitions"
	if c.ShowWork(busy, system.PartBusy, "partitions moving "+direction+" it"); len(busy) > 0 {
		message += " " + direction + " " + busy.String()
	}
	c.RaiseChange(health.Finding{
		Reason: brokers.MovingData, Window: c.Move, Marks: marks, Culprits: busy.Blame(), Message: message,
		Commands: []string{c.Kubectl("get", "kafkarebalances", "-l", clusterLabel+"="+c.kafka.Metadata.Name, "-o", "yaml")},
	})
}

// raiseLeaving also covers a scale-down that Strimzi undoes in every pass, with only a warning,
// because the brokers still hold partitions.
func (c *pass) raiseLeaving(strays brokers.Nodes) {
	c.RaiseLeaving(strays)
	if len(strays) > 0 || c.rebalancing() || c.unreconciled() != "" {
		return
	}
	var names []string
	var message string
	for _, pool := range slices.Backward(c.pools) {
		if wanted, has := pool.Spec.Replicas, len(pool.Status.NodeIDs); wanted != nil && *wanted < float64(has) {
			names = append(names, pool.Metadata.Name)
			role := "broker"
			if slices.Equal(pool.Spec.Roles, []string{"controller"}) {
				role = "controller"
			}
			message = fmt.Sprintf("node pool %s should have %g of its %s; Strimzi keeps those that still hold partitions",
				pool.Metadata.Name, *wanted, prose.Count(has, role))
		}
	}
	var since time.Time
	if warnings(c.kafka.Status.Conditions, inUseWarning) > 0 {
		since = c.outcome.LastTransitionTime.Time
		if len(c.pools) == 0 {
			message = "Strimzi keeps brokers that the spec no longer wants, because they still hold partitions"
		}
	}
	if message != "" {
		c.RaiseChange(health.Finding{
			Reason: brokers.RemovalPending, Window: c.Stall, Since: since, Culprits: health.BlameEach("node pool", names...), Message: message,
			Fix:      "Move the partitions off those brokers with a remove-brokers KafkaRebalance, or revert the scale-down.",
			Commands: []string{c.showConditions()},
		})
	}
}

func (c *pass) raisePodSetErrors() {
	var names []string
	var cause, says string
	for _, set := range slices.Backward(c.sets) {
		if failure := set.Status.Conditions.Get("Error"); isTrue(failure.Status) {
			names = append(names, set.Metadata.Name)
			cause = fmt.Sprintf("the operator cannot make the pods of %s (%s)", set.Metadata.Name, health.Word(failure.Reason))
			says = failure.Message
		}
	}
	if len(names) > 0 {
		f := health.Finding{
			Reason: podSetFailing, Window: c.Grace, Culprits: health.BlameEach(podSetWord, names...),
			Commands: []string{c.Kubectl("get", "strimzipodset", names[len(names)-1], "-o", "jsonpath={.status.conditions}")},
			Message:  cause + "; the PodSet's Error condition has the details",
		}
		if says != "" {
			f.Message = cause
			causes.Attach(&f, causes.Refused(c.in, causes.Subject{Kind: podSets.Kind, Name: names[len(names)-1]}, says))
		}
		c.Raise(f)
	}
}
