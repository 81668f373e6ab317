package brokers

import (
	"slices"
	"strings"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// The values of ConfigurationState that both operators have. They are Koperator's words.
const (
	InSync    = "ConfigInSync"
	OutOfSync = "ConfigOutOfSync"
)

// ConfigurationState is exported by each judge, from what its operator knows.
var ConfigurationState = &health.Metric{
	Name: "headway_kafka_broker_configuration_state",
	Help: "1 for the broker's configuration state: ConfigInSync, ConfigOutOfSync or Unset. " +
		"Koperator reports it; for Strimzi it compares the pod's revision with the desired one.",
	Labels: []string{"broker", "state"},
}

var (
	clusterState = &health.Metric{
		Name:   "headway_kafka_cluster_state",
		Help:   "1 for the state that the operator reports, 0 for its other states.",
		Labels: []string{"state"},
	}
	brokersWanted = &health.Metric{
		Name: "headway_kafka_brokers",
		Help: "Brokers that the cluster should have, KRaft controllers included.",
	}
	brokersRestarted = &health.Metric{
		Name: "headway_kafka_brokers_restarted",
		Help: "Brokers that the roll under way has restarted and that are back; 0 without a roll.",
	}
	podReady = &health.Metric{
		Name:   "headway_kafka_broker_pod_ready",
		Help:   "1 if the broker has a pod that is ready and not being deleted, else 0. Absent if pods cannot be read.",
		Labels: []string{"broker"},
	}
	recentRestarts = &health.Metric{
		Name:   "headway_kafka_broker_recent_restarts",
		Help:   "Restarts of the broker that count towards a loop; 3 make one. Absent if pods cannot be read.",
		Labels: []string{"broker"},
	}
)

// Metrics lists the shared metrics, and then an operator's own.
func Metrics(own ...*health.Metric) []*health.Metric {
	return append([]*health.Metric{clusterState, brokersWanted, brokersRestarted, ConfigurationState, podReady, recentRestarts}, own...)
}

// ExportState exports the operator's word for the cluster, with zeros for its other words.
func (c *Pass) ExportState(state string, known []string) {
	for _, word := range known {
		c.Flag(clusterState, word == state, word)
	}
	if !slices.Contains(known, state) {
		c.Gauge(clusterState, 1, health.Word(state))
	}
}

func (c *Pass) describe() {
	restarted := 0
	if c.Has(RollingUpgrade) {
		restarted = len(c.Nodes.Pick(c.done))
	}
	c.Gauge(brokersWanted, float64(len(c.Nodes)))
	c.Gauge(brokersRestarted, float64(restarted))

	switch {
	case !c.SeesPods:
		c.Summary = c.Nodes.count() + "; pods are not readable"
	case c.AllUp():
		c.Summary = c.Nodes.count() + " ready"
	default:
		c.Summary = c.readyCount()
	}

	parts := make([]system.Part, len(c.Nodes), len(c.Nodes)+len(c.Parts))
	for i, n := range c.Nodes {
		if parts[i] = c.partOf(n); !c.SeesPods {
			continue
		}
		recent := n.laps.Since(c.now.Add(1 - c.loopWindow))
		if len(recent) > 0 {
			c.WakeAt(c.now, recent[0].Add(c.loopWindow))
		}
		c.Flag(podReady, n.ready(), n.ID)
		c.Gauge(recentRestarts, float64(len(recent)+len(n.reading.Exits)), n.ID)
	}
	c.Parts = append(parts, c.Parts...)
	slices.SortStableFunc(c.Parts, func(a, b system.Part) int { return strings.Compare(a.Group, b.Group) })
}

func (c *Pass) partOf(n *Node) system.Part {
	part := system.Part{Group: "Brokers", Name: n.ID, Condition: system.PartOK, Detail: "ready"}
	if !n.Broker {
		part.Group = "Controllers"
	}
	switch rolling := c.kept.Roll.underWay(); {
	case n.fault() != nil:
		part.Condition, part.Detail = system.PartBad, "pod "+n.podWords()
	case n.loop.Looping():
		part.Condition, part.Detail = system.PartBad, "restarted again and again"
	case n.down():
		part.Condition, part.Detail = system.PartBusy, "pod "+n.podWords()
	case n.Outdated:
		part.Condition, part.Detail = system.PartBusy, "waiting for its restart"
	case n.work != nil:
		part.Condition, part.Detail = n.work.Condition, n.work.Detail
	case rolling && c.done(n):
		part.Detail = "restarted"
	case rolling && c.due(n):
		part.Condition, part.Detail = system.PartIdle, "not restarted yet"
	case !c.SeesPods:
		part.Detail = "in sync"
	}
	return part
}

// ShowWork draws what nodes are doing besides restarting, unless they have worse or earlier work to show.
func (c *Pass) ShowWork(busy Nodes, condition system.PartCondition, detail string) {
	for _, n := range busy {
		work := system.Part{Group: "Leaving", Name: n.ID, Condition: condition, Detail: detail}
		if c.Node(n.ID) == nil {
			c.Parts = append(c.Parts, work)
		} else if n.work == nil {
			n.work = &work
		}
	}
}
