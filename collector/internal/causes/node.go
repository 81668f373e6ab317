package causes

import (
	"cmp"
	"encoding/json"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

// linkAiling files the nodes that take no new pods for a trouble of their own.
const linkAiling = "ailing"

var nodes = &system.Resource{
	Kind: "Node", Plural: "nodes", Versions: []string{"v1"}, ClusterScoped: true, Explains: true,
	BuiltIn: &system.BuiltIn{
		Object: &corev1.Node{}, Trim: trimNode,
		Unread: []string{
			system.ManagedFields, "Spec", "Status.Capacity", "Status.Allocatable", "Status.Addresses", "Status.NodeInfo",
			"Status.Images", "Status.VolumesInUse", "Status.VolumesAttached",
		},
	},
	Links: func(object system.Object) []string {
		if object.(*node).ailing() {
			return []string{linkAiling}
		}
		return nil
	},
}

// node holds nothing that a heartbeat changes, and little more than its name while it is well.
type node struct {
	system.Header
	// trouble is its worst condition, or zero.
	trouble nodeCondition
	// labels are kept only while it ails.
	labels map[string]string
}

type nodeCondition struct {
	Type    corev1.NodeConditionType `json:"type"`
	Status  corev1.ConditionStatus   `json:"status"`
	Message string                   `json:"message,omitempty"`
	Since   system.Time              `json:"lastTransitionTime,omitzero"`
}

var (
	// nodeConditions are worst first.
	nodeConditions = []corev1.NodeConditionType{
		corev1.NodeReady, corev1.NodeNetworkUnavailable, corev1.NodeDiskPressure, corev1.NodeMemoryPressure, corev1.NodePIDPressure,
	}
	kubeletPhrases = phrases(`container runtime is down|PLEG is not healthy|node is shutting down`, `cni plugin not initialized`, `runtime network not ready`)
)

func trimNode(object runtime.Object) system.Object {
	whole, n := object.(*corev1.Node), &node{}
	for _, conditionType := range nodeConditions {
		i := slices.IndexFunc(whole.Status.Conditions, func(c corev1.NodeCondition) bool {
			if c.Type == corev1.NodeReady {
				return c.Type == conditionType && (c.Status == corev1.ConditionFalse || c.Status == corev1.ConditionUnknown)
			}
			return c.Type == conditionType && c.Status == corev1.ConditionTrue
		})
		if i < 0 {
			continue
		}
		c := &whole.Status.Conditions[i]
		n.trouble = nodeCondition{Type: c.Type, Status: c.Status, Message: kubeletPhrases(c.Message), Since: system.TimeOf(c.LastTransitionTime)}
		n.labels = make(map[string]string, len(whole.Labels))
		for key, value := range whole.Labels {
			n.labels[key] = prose.WithoutSecrets(value)
		}
		break
	}
	return n
}

// MarshalJSON writes a Node that trims to this one again.
func (n *node) MarshalJSON() ([]byte, error) {
	var out struct {
		system.Header
		Status struct {
			Conditions []nodeCondition `json:"conditions"`
		} `json:"status,omitzero"`
	}
	if out.Header = n.Header; n.ailing() {
		out.Metadata.Labels, out.Status.Conditions = n.labels, []nodeCondition{n.trouble}
	}
	return json.Marshal(out)
}

func (n *node) ailing() bool { return n != nil && n.trouble.Type != "" }

// down is false of a node under pressure, whose pods run on until it evicts them.
func (n *node) down() bool {
	return n != nil && (n.trouble.Type == corev1.NodeReady || n.trouble.Type == corev1.NodeNetworkUnavailable)
}

// silent means that nothing is heard from its kubelet: it is off, or cut off.
func (n *node) silent() bool { return n.trouble.Status == corev1.ConditionUnknown }

func (n *node) matches(selector map[string]string) bool {
	for key, value := range selector {
		if n.labels[key] != value {
			return false
		}
	}
	return true
}

// words complete "the node is ...".
func (n *node) words() string {
	state, detail := "under "+string(n.trouble.Type), ""
	switch {
	case n.silent():
		state, detail = "not ready", "the kubelet stopped posting status"
	case n.trouble.Type == corev1.NodeReady:
		state, detail = "not ready", cmp.Or(n.trouble.Message, "its kubelet says so")
	case n.trouble.Type == corev1.NodeNetworkUnavailable:
		state = "without a pod network"
	}
	if since := n.trouble.Since; !since.IsZero() {
		state += " since " + since.Format("15:04 UTC")
	}
	return joined(state, detail)
}
