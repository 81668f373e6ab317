package koperator

import (
	"strconv"
	"strings"
	"time"

	"github.com/headway/headway/collector/internal/brokers"
	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/internal/health"
)

func podsByBroker(all []*pods.Pod) map[string]*pods.Pod {
	byID := make(map[string]*pods.Pod, len(all))
	for _, pod := range all {
		if id := pod.Metadata.Labels[brokerLabel]; id != "" && brokers.Supersedes(pod, byID[id]) {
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

func (k *kafkaCluster) nodes(wanted map[string]brokerSpec, podOf map[string]*pods.Pod) brokers.Nodes {
	anyAnswered := k.Status.anyAnswered()
	nodes := make(brokers.Nodes, 0, len(wanted))
	for id, broker := range wanted {
		n, state := k.node(id, broker, podOf[id]), k.Status.Brokers[id]
		n.Outdated, n.Unmade = state.Configuration == brokers.OutOfSync, state.blank() && len(k.Status.Brokers) > 0
		// With an external Cruise Control, only its lack of a version tells a new broker.
		unheardOf := anyAnswered && state.Version == "" && n.Pod != nil && !n.Pod.HasServed()
		n.Joining = n.Unmade || unheardOf || state.Graceful.State == upscale+"Required"
		nodes = append(nodes, n)
	}
	// A broker that is being drained still holds partitions, so it counts while its pod is down.
	for id, pod := range podOf {
		if _, stays := wanted[id]; !stays && !pod.Ready() && health.Word(id) == id && k.Status.Brokers[id].draining() {
			nodes = append(nodes, k.node(id, brokerSpec{}, pod))
		}
	}
	return nodes
}

func (k *kafkaCluster) node(id string, broker brokerSpec, pod *pods.Pod) *brokers.Node {
	n := &brokers.Node{ID: id, Pod: pod, Controller: k.Spec.hasRole(broker, "controller"), Broker: k.Spec.hasRole(broker, "broker")}
	if pod != nil && !n.Controller {
		roles := pod.Metadata.Labels[rolesLabel]
		n.Controller, n.Broker = strings.Contains(roles, "controller"), strings.Contains(roles, "broker")
	}
	n.Broker = n.Broker || !n.Controller
	return n
}

// rollAfter is the edit that began the roll under way. Nothing tells the pods of a roll that no edit
// began from those that were evicted before it.
func (k *kafkaCluster) rollAfter(all []*pods.Pod, windows health.Windows) time.Time {
	// lastSuccess has no zone. The operator's image runs in UTC.
	lastRoll, _ := time.Parse(time.DateTime, k.Status.RollingUpgrade.LastSuccess)
	edited := brokers.LastEdited(&k.Metadata)
	var oldest, first time.Time
	for _, pod := range all {
		if oldest = health.Earliest(oldest, pod.Created()); !pod.Created().Before(edited) {
			first = health.Earliest(first, pod.Created())
		}
	}
	switch {
	case k.Status.State != stateRolling:
		return time.Time{}
	case edited.IsZero(), edited.After(lastRoll) && first.IsZero():
		// A file may not date its edits, and the last edit may have come once the roll was stuck.
		// The last pod of a roll is made after its lastSuccess, and those of a creation moments apart.
		return health.Latest(lastRoll, oldest).Add(windows.Grace)
	case edited.After(lastRoll) && first.Sub(edited) < windows.Stall:
		return edited
	default:
		return time.Time{}
	}
}
