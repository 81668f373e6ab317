package spec

import (
	"bytes"
	"cmp"
	"encoding/json"

	"github.com/tidwall/gjson"

	"github.com/headway/headway/internal/document"
	"github.com/headway/headway/internal/system"
)

// whole is an object with nothing trimmed. It may hold secrets, and goes to no sink but the Mirror.
type whole struct {
	system.Header
	json []byte
}

// UnmarshalJSON implements json.Unmarshaler.
func (w *whole) UnmarshalJSON(data []byte) error {
	w.json = bytes.Clone(data)
	return json.Unmarshal(data, &w.Header)
}

func wholeResource(judged *system.Resource, version string) *system.Resource {
	return &system.Resource{
		Group: judged.Group, Kind: judged.Kind, Plural: judged.Plural, Versions: []string{version}, ClusterScoped: judged.ClusterScoped,
		New: func() system.Object { return &whole{} },
	}
}

// scaler is an HPA or a ScaledObject.
type scaler struct {
	system.Header
	Spec struct {
		Target struct {
			Kind string `json:"kind"`
			Name string `json:"name"`
		} `json:"scaleTargetRef"`
	} `json:"spec"`
}

type scalers map[place]*scaler

func newScaler() system.Object { return &scaler{} }

var scalerResources = []*system.Resource{
	{Group: "autoscaling", Kind: "HorizontalPodAutoscaler", Plural: "horizontalpodautoscalers", Versions: []string{"v1"}, New: newScaler},
	{Group: "keda.sh", Kind: "ScaledObject", Plural: "scaledobjects", Versions: []string{"v1alpha1"}, New: newScaler},
}

func hasReplicas(manifest document.Manifest) bool {
	return gjson.GetBytes(manifest.JSON, replicasPath).Exists()
}

// isAutoscaled is needed because a scale to zero leaves no manager on the field. An autoscaler that
// Headway may not read gets the benefit of the doubt.
func (m *Mirror) isAutoscaled(c *compared) (scaled, known bool) {
	for at, s := range m.scalers {
		// KEDA's target is a Deployment unless it says otherwise.
		if at.namespace == c.Namespace && s.Spec.Target.Name == c.Name && cmp.Or(s.Spec.Target.Kind, "Deployment") == c.Manifest.Kind {
			return true, true
		}
	}
	if !hasReplicas(c.Manifest) || c.Resource.ClusterScoped {
		return true, true
	}
	known = true
	for _, resource := range scalerResources {
		switch m.states[system.Watch{Resource: resource, Scope: c.Namespace}] {
		case system.Forbidden:
			return true, true
		case system.Up, system.Absent:
		default:
			known = false
		}
	}
	return false, known
}
