package koperator

import (
	"strconv"
	"strings"
	"time"

	"github.com/headway/headway/collector/internal/brokers"
	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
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

func (k *kafkaCluster) nodes(wanted map[string]brokerSpec, podOf map[string]*pods.Pod) []*brokers.Node {
	anyAnswered := k.Status.anyAnswered()
	nodes := make([]*brokers.Node, 0, len(wanted))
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

// markFresh picks out the pods that the roll under way has made, for when its start was not seen.
// They are younger than the last roll and than the pods still waiting.
func (k *kafkaCluster) markFresh(in system.Input, nodes []*brokers.Node) {
	if k.Status.State != stateRolling {
		return
	}
	// lastSuccess has no zone. The operator's image runs in UTC.
	before, _ := time.Parse(time.DateTime, k.Status.RollingUpgrade.LastSuccess)
	edited := brokers.LastEdited(&k.Metadata)
	var oldest, firstAfterEdit time.Time
	for _, n := range nodes {
		if n.Pod == nil {
			continue
		}
		if oldest = health.Earliest(oldest, n.Pod.Created()); n.Outdated {
			before = health.Latest(before, n.Pod.Created())
		}
		if !n.Pod.Created().Before(edited) {
			firstAfterEdit = health.Earliest(firstAfterEdit, n.Pod.Created())
		}
	}
	// The last pod of a roll is made after its lastSuccess, and those of a creation moments apart.
	earliest := health.Latest(before, oldest).Add(in.Windows.Grace)
	if !edited.IsZero() {
		// Unless the last edit began this roll, nothing tells its pods from those that were evicted before it.
		if edited.Before(before) || firstAfterEdit.Sub(edited) >= in.Windows.Stall {
			return
		}
		earliest = edited
	}
	for _, n := range nodes {
		n.Fresh = brokers.MadeSince(n.Pod, earliest, in.Now)
	}
}
