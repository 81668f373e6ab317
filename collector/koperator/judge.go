package koperator

import (
	"fmt"
	"slices"

	"github.com/headway/headway/collector/internal/brokers"
	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

type judge struct {
	Brokers brokers.Memory `json:"brokers,omitzero"`
	// Setbacks holds the unfinished tasks that have failed.
	Setbacks map[string]setback `json:"setbacks,omitempty"`
}

// pass holds the inputs and the result of one call of Judge.
type pass struct {
	*brokers.Pass
	in    system.Input
	kafka *kafkaCluster
	tasks taskList
}

func (j *judge) Judge(in system.Input) system.Assessment {
	kafka := in.Object.(*kafkaCluster)
	all := system.Linked[*pods.Pod](in, podResource, kafka.Metadata.Name)
	if size := max(len(kafka.Spec.Brokers), len(kafka.Status.Brokers), len(all)); size > brokers.MaxNodes {
		return brokers.TooBig(in, size)
	}
	wanted, podOf := kafka.wanted(), podsByBroker(all)
	cluster := brokers.Cluster{
		Edit: fmt.Sprint(kafka.Metadata.Generation), Nodes: kafka.nodes(wanted, podOf),
		SeesPods: in.Related.Readable(podResource), RollAfter: kafka.rollAfter(all, in.Windows),
	}
	c := &pass{Pass: j.Brokers.Observe(in, cluster), in: in, kafka: kafka}
	c.tasks = j.followTasks(c, wanted)

	switch state := kafka.Status.State; {
	case state != "" && !slices.Contains(clusterStates, state):
		c.RaiseUnknown("status.state is", state)
	case c.RaiseDeleting():
	case c.creating():
		c.raiseCreating()
	default:
		c.EndCreation()
		c.judgeRunning()
		c.RaiseLeaving(c.leaving(wanted, podOf))
	}
	c.export()
	c.Change = kafka.change()
	// Kafka serves without Cruise Control.
	c.SpeakForStandby("Deployment", kafka.Metadata.Name+cruiseControlSuffix)
	return c.Conclude(operatorOf(kafka.Metadata.Name))
}

// creating holds until the first pass ends. The status fills in long before that, and then looks
// like that of any other pass but for what only a working broker can supply.
func (c *pass) creating() bool {
	status := &c.kafka.Status
	if status.State != stateReconciling {
		return status.State == ""
	}
	if !c.in.Memory.FirstSight() {
		return c.WasCreating()
	}
	made := false
	for _, broker := range status.Brokers {
		made = made || !broker.blank()
	}
	if !made && len(status.Brokers) > 0 {
		return true
	}
	// The operator itself raises the generation in its first good pass.
	meta := &c.kafka.Metadata
	young := meta.Generation <= 1 && c.in.Now.Sub(meta.CreationTimestamp.Time) < c.Create
	hasRun := status.anyAnswered() || status.Topic == topicReady || status.RollingUpgrade.LastSuccess != ""
	return !hasRun && (young || !made)
}

func (c *pass) raiseCreating() {
	message := "the operator has not finished its first pass"
	if c.kafka.Status.State == "" {
		message = "the operator has written no status yet"
	}
	c.RaiseCreating(message, c.kafka.Status.State == "")
	c.RaiseAbandoned()
}

func (c *pass) judgeRunning() {
	c.RaiseFaults(c.kafka.Spec.concurrency())
	c.raiseUnknownWords()
	c.raiseTasks()
	applied := c.followDynamicConfiguration()

	outdated := c.Nodes.Any(func(n *brokers.Node) bool { return n.Outdated })
	pending := c.kafka.Status.State == stateRolling || outdated
	// A disk removal ends every pass before it reaches the pods, so a roll can only wait for it.
	// A broker that is down, or that may be, gets no such patience.
	pending = pending && (!c.tasks.removalUnderWay() || !c.SeesPods || !c.AllUp())
	roll := brokers.Roll{Pending: pending, Marks: c.tasks.removals}
	if !c.SeesPods && !outdated {
		roll.Note = "pods are not readable, so only brokers that come into sync count"
	}
	rolling := c.RaiseRestarts(roll)
	if pending {
		c.raiseRollBlocked()
	}
	if !rolling && !c.Has(brokers.ConfigRejected) && c.AllUp() {
		c.raiseReconciling(applied)
	}
}

func (c *pass) raiseRollBlocked() {
	errors, threshold := c.kafka.Status.RollingUpgrade.ErrorCount, c.kafka.Spec.failureThreshold()
	if errors >= threshold {
		c.Raise(health.Finding{
			Reason: rollBlocked, Window: c.Grace, Culprits: c.Awaited().Blame(),
			Message: fmt.Sprintf("the operator restarts no broker while errorCount (%g) is at or above failureThreshold (%g)", errors, threshold),
			Fix: fmt.Sprintf("Resolve the alerts labelled rollingupgrade. The count can outlive them: "+
				"if none fires, set spec.rollingUpgradeConfig.failureThreshold to %g.", errors+1),
			Commands: []string{prose.Command("amtool", "alert", "query", `rollingupgrade=~".+"`)},
		})
	}
}

func (c *pass) inDynamicState(states ...string) brokers.Nodes {
	return c.Nodes.Pick(func(n *brokers.Node) bool { return slices.Contains(states, c.kafka.Status.Brokers[n.ID].Dynamic) })
}

// followDynamicConfiguration raises the refusals, and returns a step for each broker that has just come into sync.
func (c *pass) followDynamicConfiguration() []health.Mark {
	if rejected := c.inDynamicState(dynamicError); len(rejected) > 0 {
		c.ShowWork(rejected, system.PartBad, "dynamic configuration refused")
		c.Raise(health.Finding{
			Reason: brokers.ConfigRejected, Window: c.Grace, Culprits: rejected.Blame(),
			Message: "Kafka refused the dynamic configuration of " + rejected.String() + "; the operator's log names the setting",
		})
	}
	return c.TrackSteps("configuration of", c.inDynamicState(dynamicOutOfSync, dynamicError).IDs()...)
}

// raiseReconciling is for a pass that does not end, when nothing else explains it.
func (c *pass) raiseReconciling(applied []health.Mark) {
	behind := c.inDynamicState(dynamicOutOfSync)
	var message string
	switch {
	case c.tasks.started():
		return
	case len(behind) > 0:
		message = "the dynamic configuration of " + behind.String() + " is not applied yet"
	case c.kafka.Status.Topic == topicNotReady:
		message = "Cruise Control's metrics topic is not ready"
	case c.kafka.Status.State == stateReconciling:
		message = "the operator's pass has not ended; if it is failing, only the operator's log says why"
	default:
		return
	}
	window := c.Stall
	if len(c.tasks.waiting) > 0 {
		window = max(window, c.Create)
	}
	c.RaiseChange(health.Finding{
		Reason: reconciling, Window: c.WithMinReady(window), Quiet: c.Grace,
		Marks: slices.Concat(c.Steps(), applied, c.tasks.successes), Counters: c.tasks.phases,
		Culprits: append(behind, c.Nodes.Pick((*brokers.Node).Looped)...).Blame(), Message: message,
	})
}

// leaving lists the brokers that have a pod but no place in the spec, unless Cruise Control has them in hand.
func (c *pass) leaving(wanted map[string]brokerSpec, podOf map[string]*pods.Pod) (nodes brokers.Nodes) {
	for id, pod := range podOf {
		if _, stays := wanted[id]; !stays && !c.tasks.busy[id] {
			nodes = append(nodes, c.kafka.node(health.Word(id), brokerSpec{}, pod))
		}
	}
	return nodes
}
