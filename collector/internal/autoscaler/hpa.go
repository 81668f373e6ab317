package autoscaler

import (
	"slices"
	"unique"

	autoscalingv2 "k8s.io/api/autoscaling/v2"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/headway/headway/internal/system"
)

// HPAs is the watch of HorizontalPodAutoscalers.
var HPAs = &system.Resource{
	Group: "autoscaling", Kind: KindHPA, Plural: "horizontalpodautoscalers", Versions: []string{"v2"},
	BuiltIn: &system.BuiltIn{
		Object: &autoscalingv2.HorizontalPodAutoscaler{},
		Trim:   trimHPA,
		Unread: []string{system.ManagedFields, "Status.CurrentMetrics"},
	},
	Links: func(object system.Object) []string { return []string{object.(*hpa).Spec.ScaleTargetRef.link()} },
}

// hpa leaves out the current metric values: they change at every sync, and no verdict rests on them.
type hpa struct {
	system.Header
	Spec   hpaSpec   `json:"spec"`
	Status hpaStatus `json:"status,omitzero"`
}

type hpaSpec struct {
	ScaleTargetRef targetRef                  `json:"scaleTargetRef"`
	MinReplicas    int32                      `json:"minReplicas"`
	MaxReplicas    int32                      `json:"maxReplicas"`
	Metrics        []autoscalingv2.MetricSpec `json:"metrics,omitempty"`
	Behavior       *behavior                  `json:"behavior,omitempty"`
}

type hpaStatus struct {
	CurrentReplicas int32       `json:"currentReplicas,omitempty"`
	DesiredReplicas int32       `json:"desiredReplicas,omitempty"`
	Conditions      []condition `json:"conditions,omitempty"`
}

type behavior = autoscalingv2.HorizontalPodAutoscalerBehavior

// condition has no dates. They move only when the status flips, so False for a harmless reason
// would date False for a harmful one.
type condition struct {
	Type   string `json:"type"`
	Status string `json:"status"`
	Reason string `json:"reason,omitempty"`
}

func find(conditions []condition, conditionType string) condition {
	for _, c := range conditions {
		if c.Type == conditionType {
			return c
		}
	}
	return condition{}
}

func trimHPA(object runtime.Object) system.Object {
	whole := object.(*autoscalingv2.HorizontalPodAutoscaler)
	spec := whole.Spec.DeepCopy()
	h := &hpa{
		Spec: hpaSpec{
			ScaleTargetRef: targetRef{Kind: intern(spec.ScaleTargetRef.Kind), Name: spec.ScaleTargetRef.Name},
			MinReplicas:    valueOr(spec.MinReplicas, 1),
			MaxReplicas:    spec.MaxReplicas,
			Behavior:       trimBehavior(spec.Behavior),
		},
		Status: hpaStatus{CurrentReplicas: whole.Status.CurrentReplicas, DesiredReplicas: whole.Status.DesiredReplicas},
	}
	for _, metric := range spec.Metrics {
		if _, target := describeMetric(&metric); target != nil {
			canonicalize(target.Value)
			canonicalize(target.AverageValue)
		}
		h.Spec.Metrics = append(h.Spec.Metrics, metric)
	}
	h.Status.Conditions = slices.Grow(h.Status.Conditions, len(whole.Status.Conditions))
	for _, c := range whole.Status.Conditions {
		h.Status.Conditions = append(h.Status.Conditions, condition{intern(string(c.Type)), intern(string(c.Status)), intern(c.Reason)})
	}
	return h
}

// trimBehavior drops the tolerance, which an operator built on an older API loses when it copies a scaler.
func trimBehavior(b *behavior) *behavior {
	if b == nil || (b.ScaleUp == nil && b.ScaleDown == nil) {
		return nil
	}
	for _, rules := range []*autoscalingv2.HPAScalingRules{b.ScaleUp, b.ScaleDown} {
		if rules != nil {
			rules.Tolerance = nil
			rules.Policies = append([]autoscalingv2.HPAScalingPolicy(nil), rules.Policies...)
		}
	}
	return b
}

// canonicalize makes 0.5 and 500m the same value, as writing them out would.
func canonicalize(quantity *resource.Quantity) {
	if quantity == nil {
		return
	}
	if canonical, err := resource.ParseQuantity(quantity.String()); err == nil {
		*quantity = canonical
	}
}

// describeMetric returns a nil target for a type of metric that it does not know.
func describeMetric(m *autoscalingv2.MetricSpec) (name string, target *autoscalingv2.MetricTarget) {
	switch {
	case m.Resource != nil:
		return string(m.Resource.Name), &m.Resource.Target
	case m.ContainerResource != nil:
		return m.ContainerResource.Container + "." + string(m.ContainerResource.Name), &m.ContainerResource.Target
	case m.Pods != nil:
		return m.Pods.Metric.Name, &m.Pods.Target
	case m.Object != nil:
		return m.Object.Metric.Name, &m.Object.Target
	case m.External != nil:
		return m.External.Metric.Name, &m.External.Target
	default:
		return "", nil
	}
}

func intern(word string) string { return unique.Make(word).Value() }

func valueOr[T any](value *T, fallback T) T {
	if value == nil {
		return fallback
	}
	return *value
}
