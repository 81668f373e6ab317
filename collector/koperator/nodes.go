package koperator

import (
	"strconv"
	"strings"
	"time"

	"github.com/headway/headway/collector/internal/brokers"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

func podsByBroker(all []*brokers.Pod) map[string]*brokers.Pod {
	byID := make(map[string]*brokers.Pod, len(all))
	for _, pod := range all {
		if id := pod.Metadata.Labels[brokerLabel]; id != "" && pod.Supersedes(byID[id]) {
			byID[id] = pod
		}
	}
	return byID
}

// wanted returns the brokers of the spec. An excerpt without any is taken to want those of its status.
func (k *kafkaCluster) wanted() map[string]brokerSpec {
	wanted := make(map[string]brokerSpec, len(k.Spec.Brokers))
	for _, broker := range k.Spec.Brokers {
		wanted[strconv.FormatFloat(broker.ID, 'f', -1, 64)] = broker
	}
	if len(wanted) == 0 {
		for id, state := range k.Status.Brokers {
			if health.Word(id) == id && !strings.HasPrefix(state.Graceful.State, downscale) {
				wanted[id] = brokerSpec{}
			}
		}
	}
	return wanted
}

func (k *kafkaCluster) revision() string { return strconv.FormatInt(k.Metadata.Generation, 10) }

func (k *kafkaCluster) nodes(wanted map[string]brokerSpec, podOf map[string]*brokers.Pod) []brokers.Node {
	revision := k.revision()
	nodes := make([]brokers.Node, 0, len(wanted))
	for id, broker := range wanted {
		state := k.Status.Brokers[id]
		node := brokers.Node{
			ID:         id,
			Controller: k.Spec.hasRole(broker, "controller"),
			Broker:     k.Spec.hasRole(broker, "broker"),
			Pod:        podOf[id],
			Revision:   revision,
			Outdated:   state.Configuration == brokers.OutOfSync,
			Unmade:     state.blank() && len(k.Status.Brokers) > 0,
		}
		if node.Pod != nil && !node.Controller {
			roles := node.Pod.Metadata.Labels[rolesLabel]
			node.Controller, node.Broker = strings.Contains(roles, "controller"), strings.Contains(roles, "broker")
		}
		node.Broker = node.Broker || !node.Controller
		node.Joining = node.Unmade || state.Graceful.State == upscale+"Required"
		nodes = append(nodes, node)
	}
	// A broker that is being drained still holds partitions, so it counts while its pod is down.
	for id, pod := range podOf {
		if _, stays := wanted[id]; !stays && pod.Down() && health.Word(id) == id && k.Status.Brokers[id].draining() {
			nodes = append(nodes, brokers.Node{ID: id, Broker: true, Pod: pod, Revision: revision})
		}
	}
	return nodes
}

// markFresh picks out the pods that the roll under way has made, for when its start was not seen.
// They are younger than the last roll and than the pods still waiting.
func (k *kafkaCluster) markFresh(in system.Input, nodes []brokers.Node) {
	if k.Status.State != stateRolling {
		return
	}
	// lastSuccess has no zone. The operator's image runs in UTC.
	before, _ := time.Parse(time.DateTime, k.Status.RollingUpgrade.LastSuccess)
	var oldest time.Time
	for _, n := range nodes {
		oldest = health.Earliest(oldest, n.Pod.Created())
		if n.Outdated {
			before = health.Latest(before, n.Pod.Created())
		}
	}
	// The last pod of a roll is made after its lastSuccess, and those of a creation moments apart.
	before = health.Latest(before, oldest).Add(in.Windows.Grace)
	for i := range nodes {
		nodes[i].Fresh = brokers.MadeSince(nodes[i].Pod, before, in.Now)
	}
}
