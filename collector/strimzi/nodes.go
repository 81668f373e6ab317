package strimzi

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/headway/headway/collector/internal/brokers"
	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// cluster is a Kafka with all that belongs to it.
type cluster struct {
	kafka *kafka
	pools []*nodePool
	sets  []*podSet
	// pods are those of Kafka's nodes, and otherPods those of ZooKeeper, Cruise Control and the like.
	pods, otherPods []*pods.Pod
}

func readCluster(in system.Input) cluster {
	name := in.Object.Head().Metadata.Name
	k := cluster{
		kafka: in.Object.(*kafka),
		pools: system.Linked[*nodePool](in, nodePools, name),
		sets:  system.Linked[*podSet](in, podSets, name),
	}
	for _, pod := range system.Linked[*pods.Pod](in, podResource, name) {
		if linkKafkaNodes(pod) != nil {
			k.pods = append(k.pods, pod)
		} else {
			k.otherPods = append(k.otherPods, pod)
		}
	}
	return k
}

func (k *cluster) size() int {
	inPools, inSets := 0, 0
	for _, pool := range k.pools {
		inPools += len(pool.Status.NodeIDs)
	}
	for _, set := range k.sets {
		inSets += len(set.Spec.Pods)
	}
	return max(inPools, inSets, len(k.pods))
}

// wantedPod is one pod that the cluster should have.
type wantedPod struct {
	name      string
	roles     roles
	revisions revisions
	// set is nil if it was not read from a PodSet.
	set *podSet
}

// wantedPods reads the best source there is. Only PodSets have revisions, and pods alone cannot show one missing.
func (k *cluster) wantedPods() []wantedPod {
	var wanted []wantedPod
	for _, set := range k.sets {
		for _, pod := range set.Spec.Pods {
			wanted = append(wanted, wantedPod{pod.Metadata.Name, pod.Metadata.Labels, pod.Metadata.Annotations, set})
		}
	}
	if len(wanted) > 0 {
		return wanted
	}
	for _, pool := range k.pools {
		has := func(role string) string { return strconv.FormatBool(slices.Contains(pool.Spec.Roles, role)) }
		for _, id := range pool.Status.NodeIDs {
			name := k.kafka.Metadata.Name + "-" + pool.Metadata.Name + "-" + formatID(id)
			wanted = append(wanted, wantedPod{name: name, roles: roles{has("broker"), has("controller")}})
		}
	}
	if len(wanted) > 0 {
		return wanted
	}
	for _, pod := range k.pods {
		wanted = append(wanted, wantedPod{name: pod.Metadata.Name})
	}
	return wanted
}

func formatID(id float64) string { return strconv.FormatFloat(id, 'f', -1, 64) }

// nodeID reads the number that ends a pod's name.
func nodeID(podName string) string {
	return health.Word(podName[strings.LastIndexByte(podName, '-')+1:])
}

// isTrue reads a label or an annotation as Java's Boolean.parseBoolean does.
func isTrue(value string) bool { return strings.EqualFold(value, "true") }

// nodeList is the nodes that a cluster should have, and the pods that it should not.
type nodeList struct {
	nodes brokers.Nodes
	// states holds each node's configuration state, by id.
	states  map[string]string
	leaving brokers.Nodes
}

func (k *cluster) listNodes(in system.Input) nodeList {
	unclaimed := make(map[string]*pods.Pod, len(k.pods))
	for _, pod := range k.pods {
		unclaimed[nodeID(pod.Metadata.Name)] = pod
	}
	wanted := k.wantedPods()
	c := nodeList{nodes: make(brokers.Nodes, 0, len(wanted)), states: make(map[string]string, len(wanted))}
	bySet := map[*podSet]brokers.Nodes{}
	for _, w := range wanted {
		id := nodeID(w.name)
		if _, taken := c.states[id]; taken {
			continue
		}
		c.states[id] = w.configurationState(unclaimed[id])
		node := w.node(id, unclaimed[id])
		c.nodes, bySet[w.set] = append(c.nodes, node), append(bySet[w.set], node)
		delete(unclaimed, id)
	}
	for id, pod := range unclaimed {
		c.leaving = append(c.leaving, wantedPod{}.node(id, pod))
	}
	for set, nodes := range bySet {
		markJoining(nodes, set, in)
	}
	return c
}

// generations changes with every edit of the Kafka or of a node pool.
func (k *cluster) generations() int64 {
	sum := k.kafka.Metadata.Generation
	for _, pool := range k.pools {
		sum += pool.Metadata.Generation
	}
	return sum
}

func (w wantedPod) node(id string, pod *pods.Pod) *brokers.Node {
	node := &brokers.Node{ID: id, Pod: pod, Outdated: w.configurationState(pod) == brokers.OutOfSync}
	role := w.roles
	if pod != nil {
		role = cmp.Or(role, roles{pod.Metadata.Labels[brokerLabel], pod.Metadata.Labels[controllerLabel]})
		node.Revision = health.Word(pod.Metadata.Annotations[revisionAnnotation] + "." +
			pod.Metadata.Annotations[resourceRevisionAnnotation] + "." + pod.Metadata.Annotations[caKeyAnnotation])
		node.Asked = isTrue(pod.Metadata.Annotations[manualRollAnnotation])
		node.Outdated = node.Outdated || node.Asked
	}
	// The annotation of a PodSet stays until all its pods are done, so it tells nothing of any one.
	node.Asked = node.Asked || (w.set != nil && w.set.askedToRoll())
	node.Controller = isTrue(role.Controller)
	node.Broker = isTrue(role.Broker) || !node.Controller
	return node
}

// configurationState is empty where there is nothing to compare.
func (w wantedPod) configurationState(pod *pods.Pod) string {
	if pod == nil || w.revisions == (revisions{}) {
		return ""
	}
	has := pod.Metadata.Annotations
	differs := func(annotation, want string) bool { return want != "" && has[annotation] != want }
	if has[revisionAnnotation] != w.revisions.Pod || differs(resourceRevisionAnnotation, w.revisions.Resources) || differs(caKeyAnnotation, w.revisions.CAKey) {
		return brokers.OutOfSync
	}
	return brokers.InSync
}

func (s *podSet) askedToRoll() bool { return isTrue(s.Metadata.Annotations[manualRollAnnotation]) }

// behind reports whether the operator has yet to finish with an edit. An excerpt may have no observedGeneration.
func behind(meta *system.Meta, observed float64) bool {
	return observed > 0 && float64(meta.Generation) > observed
}
