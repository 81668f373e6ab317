package koperator

import (
	"fmt"
	"slices"

	"github.com/headway/headway/collector/internal/brokers"
	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

type judge struct {
	nodes brokers.Memo
	tasks taskMemo
	// dynamicBehind holds the brokers whose dynamic configuration is not in sync.
	dynamicBehind map[string]bool
	seen          bool
}

// judgement is one look at one cluster.
type judgement struct {
	*brokers.Cluster
	in    system.Input
	kafka *kafkaCluster
	tasks taskList
}

func (j *judge) Judge(in system.Input) system.Assessment {
	kafka := in.Object.(*kafkaCluster)
	all := system.Linked[*brokers.Pod](in, pods, kafka.Metadata.Name)
	if size := max(len(kafka.Spec.Brokers), len(kafka.Status.Brokers), len(all)); size > brokers.MaxNodes {
		return brokers.TooBig(in, size)
	}
	wanted, podOf := kafka.wanted(), podsByBroker(all)
	nodes := kafka.nodes(wanted, podOf)
	kafka.markFresh(in, nodes)
	c := &judgement{Cluster: j.nodes.Observe(in, nodes, in.Related.Readable(pods)), in: in, kafka: kafka}
	c.tasks = j.tasks.observe(c, wanted)

	switch state := kafka.Status.State; {
	case state != "" && !slices.Contains(clusterStates, state):
		c.Raise(health.Finding{
			Reason: brokers.UnknownState, Window: in.Windows.Grace,
			Message: findings.UnknownWord("status.state is", state),
		})
	case c.RaiseDeleting(&kafka.Metadata):
	case c.creating(!j.seen):
		c.raiseCreating()
	default:
		c.EndCreation()
		j.judgeRunning(c)
		c.RaiseLeaving(c.leaving(wanted, podOf))
	}
	j.seen = true
	c.export()
	return c.Conclude()
}

// creating holds until the first pass ends. The status fills in long before that, and then looks
// like that of any other pass but for what only a working broker can supply.
func (c *judgement) creating(firstSight bool) bool {
	status := &c.kafka.Status
	if status.State != stateReconciling {
		return status.State == ""
	}
	if !firstSight {
		return c.WasCreating()
	}
	made, answered := false, false
	for _, broker := range status.Brokers {
		made = made || !broker.blank()
		answered = answered || broker.Version != ""
	}
	if !made && len(status.Brokers) > 0 {
		return true
	}
	// The operator itself raises the generation in its first good pass.
	meta := &c.kafka.Metadata
	young := meta.Generation <= 1 && c.in.Now.Sub(meta.CreationTimestamp.Time) < c.in.Windows.Create
	hasRun := answered || status.Topic == topicReady || status.RollingUpgrade.LastSuccess != ""
	return !hasRun && (young || !made)
}

func (c *judgement) raiseCreating() {
	message := "the operator has not finished its first pass"
	if c.kafka.Status.State == "" {
		message = "the operator has written no status yet"
	}
	c.RaiseCreating(&c.kafka.Metadata, message)
	c.RaiseAbandoned()
}

func (j *judge) judgeRunning(c *judgement) {
	c.RaiseFaults(c.kafka.Spec.concurrency())
	c.raiseUnknownWords()
	c.raiseTasks()
	rejected, applied := j.followDynamicConfiguration(c)

	outdated := slices.ContainsFunc(c.Nodes, func(n brokers.Node) bool { return n.Outdated })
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
	if !rolling && !rejected && c.AllUp() {
		c.raiseReconciling(applied)
	}
}

func (c *judgement) raiseRollBlocked() {
	errors, threshold := c.kafka.Status.RollingUpgrade.ErrorCount, c.kafka.Spec.failureThreshold()
	if errors >= threshold {
		c.Raise(health.Finding{
			Reason: rollBlocked, Window: c.in.Windows.Grace, Culprits: health.Blame(c.Awaited()...),
			Message: fmt.Sprintf("the operator restarts no broker while errorCount (%g) is at or above failureThreshold (%g)", errors, threshold),
		})
	}
}

// followDynamicConfiguration raises the refusals, and returns a mark for each broker that has just come into sync.
func (j *judge) followDynamicConfiguration(c *judgement) (anyRejected bool, applied []health.Mark) {
	var rejected []string
	behind := map[string]bool{}
	for i := range c.Nodes {
		n := &c.Nodes[i]
		switch c.kafka.Status.Brokers[n.ID].Dynamic {
		case dynamicError:
			behind[n.ID], rejected = true, append(rejected, n.ID)
			n.Work = &brokers.Work{Condition: system.PartBad, Detail: "dynamic configuration refused"}
		case dynamicOutOfSync:
			behind[n.ID] = true
		default:
			if j.dynamicBehind[n.ID] {
				mark := health.Mark{Name: "broker " + n.ID + " configured at " + n.Target}
				applied = append(applied, mark)
				c.Finished(mark.Name)
			}
		}
	}
	j.dynamicBehind = behind
	if len(rejected) > 0 {
		c.Raise(health.Finding{
			Reason: brokers.ConfigRejected, Window: c.in.Windows.Grace, Culprits: health.Blame(rejected...),
			Message: "Kafka refused the dynamic configuration of " + brokers.Name(rejected) + "; the operator's log names the setting",
		})
	}
	return len(rejected) > 0, applied
}

// raiseReconciling is for a pass that does not end, when nothing else explains it.
func (c *judgement) raiseReconciling(applied []health.Mark) {
	var behind []string
	for _, n := range c.Nodes {
		if c.kafka.Status.Brokers[n.ID].Dynamic == dynamicOutOfSync {
			behind = append(behind, n.ID)
		}
	}
	var message string
	switch {
	case c.tasks.started():
		return
	case len(behind) > 0:
		message = "the dynamic configuration of " + brokers.Name(behind) + " is not applied yet"
	case c.kafka.Status.Topic == topicNotReady:
		message = "Cruise Control's metrics topic is not ready"
	case c.kafka.Status.State == stateReconciling:
		message = "the operator's pass has not ended; if it is failing, only the operator's log says why"
	default:
		return
	}
	window := c.in.Windows.Stall
	if len(c.tasks.waiting) > 0 {
		window = max(window, c.in.Windows.Create)
	}
	c.RaiseChange(health.Finding{
		Reason: reconciling, Window: c.WithProofTime(window), Quiet: c.in.Windows.Grace,
		Marks:    slices.Concat(c.Steps(), applied, c.tasks.advances),
		Culprits: health.Blame(append(behind, c.Looped()...)...), Message: message,
	})
}

// leaving lists the brokers that have a pod but no place in the spec, unless Cruise Control has them in hand.
func (c *judgement) leaving(wanted map[string]brokerSpec, podOf map[string]*brokers.Pod) []string {
	var ids []string
	for id := range podOf {
		if _, stays := wanted[id]; !stays && !c.tasks.busy[id] {
			ids = append(ids, health.Word(id))
		}
	}
	return ids
}

func (c *judgement) raiseUnknownWords() {
	var culprits []string
	var message string
	for _, n := range c.Nodes {
		if word := c.kafka.Status.Brokers[n.ID].unknownWord(); word != "" {
			culprits = append(culprits, n.ID)
			if message == "" {
				message = findings.UnknownWord("broker "+n.ID+" is in state", word)
			}
		}
	}
	if len(culprits) > 0 {
		c.Raise(health.Finding{Reason: brokers.UnknownState, Window: c.in.Windows.Grace, Culprits: health.Blame(culprits...), Message: message})
	}
}

func (b brokerState) unknownWord() string {
	if !slices.Contains([]string{"", brokers.InSync, brokers.OutOfSync}, b.Configuration) {
		return b.Configuration
	}
	if !slices.Contains([]string{"", dynamicInSync, dynamicOutOfSync, dynamicError}, b.Dynamic) {
		return b.Dynamic
	}
	unknown := ""
	for _, state := range b.taskStates() {
		if _, _, known := parseTask(state); !known {
			unknown = max(unknown, state)
		}
	}
	return unknown
}
