// Package autoscaler reads HorizontalPodAutoscalers and KEDA's ScaledObjects, gives one view of
// both, and knows the hazards that any workload's scaler can have.
package autoscaler

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"github.com/headway/headway/internal/system"
)

// The kinds of scaler.
const (
	KindHPA          = "HorizontalPodAutoscaler"
	KindScaledObject = "ScaledObject"
)

const (
	notPinned = -1

	maxScalers = 20
	maxMetrics = 100
)

// Scaler is an HPA, or a ScaledObject together with the HPA that KEDA made for it.
type Scaler struct {
	Kind, Name string
	// Min and Max have their kind's defaults applied.
	Min, Max int
	// Paused means that KEDA does not scale in either direction.
	Paused bool
	Meta   *system.Meta

	pinnedAt int
	// hpa is nil for a ScaledObject that has none, as when it is paused.
	hpa  *hpa
	keda *scaledObject
}

type targetRef struct {
	Kind string `json:"kind,omitempty"`
	Name string `json:"name"`
}

func (t targetRef) link() string { return cmp.Or(t.Kind, "Deployment") + "/" + t.Name }

// ResourceOf returns the resource of a kind of scaler, or nil.
func ResourceOf(kind string) *system.Resource {
	switch kind {
	case KindHPA:
		return HPAs
	case KindScaledObject:
		return ScaledObjects
	default:
		return nil
	}
}

// Targeting returns the scalers of a workload: ScaledObjects and then HPAs, each in order of name.
func Targeting(in system.Input, kind, name string) []*Scaler {
	link := targetRef{kind, name}.link()
	var scalers []*Scaler
	byName, byHPAName := map[string]*Scaler{}, map[string]*Scaler{}
	for _, object := range in.Related.Linked(ScaledObjects, link) {
		s := fromScaledObject(object.(*scaledObject))
		scalers = append(scalers, s)
		byName[s.Name], byHPAName[cmp.Or(s.keda.Status.HPAName, "keda-hpa-"+s.Name)] = s, s
	}
	for _, object := range in.Related.Linked(HPAs, link) {
		h := object.(*hpa)
		if owner := cmp.Or(byName[h.Metadata.OwnerOfKind(KindScaledObject)], byHPAName[h.Metadata.Name]); owner != nil {
			owner.hpa = h
		} else {
			scalers = append(scalers, fromHPA(h))
		}
	}
	return scalers
}

// Named returns a scaler whatever it targets, or nil. A ScaledObject comes without its HPA.
func Named(in system.Input, kind, name string) *Scaler {
	resource := ResourceOf(kind)
	if resource == nil {
		return nil
	}
	switch object := in.Related.Named(resource, name).(type) {
	case *hpa:
		return fromHPA(object)
	case *scaledObject:
		return fromScaledObject(object)
	default:
		return nil
	}
}

func fromHPA(h *hpa) *Scaler {
	return &Scaler{
		Kind: KindHPA, Name: h.Metadata.Name, Meta: &h.Metadata, hpa: h, pinnedAt: notPinned,
		Min: int(h.Spec.MinReplicas), Max: int(h.Spec.MaxReplicas),
	}
}

func fromScaledObject(so *scaledObject) *Scaler {
	s := &Scaler{
		Kind: KindScaledObject, Name: so.Metadata.Name, Meta: &so.Metadata, keda: so,
		Min: int(valueOr(so.Spec.MinReplicaCount, 0)), Max: int(valueOr(so.Spec.MaxReplicaCount, 100)),
	}
	s.Paused, s.pinnedAt = so.pause()
	return s
}

// PastLimit says what is too large to judge, for a health.Unreadable finding. It is "" if nothing is.
func PastLimit(scalers []*Scaler) string {
	if len(scalers) > maxScalers {
		return fmt.Sprintf("%d autoscalers target one workload; the limit is %d", len(scalers), maxScalers)
	}
	for _, s := range scalers {
		if n := s.metricCount(); n > maxMetrics {
			return fmt.Sprintf("%s has %d metrics; the limit is %d", s, n, maxMetrics)
		}
	}
	return ""
}

func (s *Scaler) metricCount() int {
	if s.keda != nil {
		return len(s.keda.Spec.Triggers)
	}
	return len(s.hpa.Spec.Metrics)
}

// String names the scaler for people: "HPA checkout".
func (s *Scaler) String() string { return Describe(s.Kind, s.Name) }

// Describe names a scaler that may not exist.
func Describe(kind, name string) string {
	if kind == KindHPA {
		return "HPA " + name
	}
	return kind + " " + name
}

// Target is the kind and name of what the scaler scales: "Deployment/web".
func (s *Scaler) Target() string {
	if s.keda != nil {
		return s.keda.Spec.ScaleTargetRef.link()
	}
	return s.hpa.Spec.ScaleTargetRef.link()
}

// PinnedAtZero reports a pause that removes every pod.
func (s *Scaler) PinnedAtZero() bool { return s.pinnedAt == 0 }

// Downscaled reports that kube-downscaler has paused the scaler on a schedule.
func (s *Scaler) Downscaled() bool {
	_, ok := s.Meta.Annotations[downscalerAnnotation]
	return ok
}

// MayRestAtZero reports whether the scaler removes every pod by design when there is no demand.
func (s *Scaler) MayRestAtZero() bool {
	if s.keda == nil {
		// KEDA's own HPA never has a minimum below 1, whatever its ScaledObject says.
		return s.Min == 0 || s.Meta.OwnerOfKind(KindScaledObject) != ""
	}
	return s.Min == 0 || valueOr(s.keda.Spec.IdleReplicaCount, 1) == 0
}

// MayRest reports whether any of a workload's scalers can put it at zero on purpose.
func MayRest(scalers []*Scaler) bool {
	return slices.ContainsFunc(scalers, func(s *Scaler) bool { return s.MayRestAtZero() || s.Downscaled() })
}

// MayHaveWoken reports a workload that may rest and wants no more than its first replicas. If it has
// none available at first sight, it is more likely to be starting than to have broken.
func MayHaveWoken(scalers []*Scaler, wanted int) bool {
	return slices.ContainsFunc(scalers, func(s *Scaler) bool { return s.MayRestAtZero() && wanted <= max(s.Min, 1) })
}

// Differences names the settings, bounds aside, in which two scalers of one kind differ.
func (s *Scaler) Differences(other *Scaler) []string {
	var fields []string
	compare := func(field string, a, b any) {
		if !reflect.DeepEqual(a, b) {
			fields = append(fields, field)
		}
	}
	switch {
	case s.Kind != other.Kind:
	case s.keda == nil:
		compare("metrics", &s.hpa.Spec.Metrics, &other.hpa.Spec.Metrics)
		compare("behavior", s.hpa.Spec.Behavior, other.hpa.Spec.Behavior)
	default:
		a, b := &s.keda.Spec, &other.keda.Spec
		compare("triggers", &a.Triggers, &b.Triggers)
		compare("pollingInterval", valueOr(a.PollingInterval, 30), valueOr(b.PollingInterval, 30))
		compare("cooldownPeriod", valueOr(a.CooldownPeriod, 300), valueOr(b.CooldownPeriod, 300))
		compare("idleReplicaCount", a.IdleReplicaCount, b.IdleReplicaCount)
		compare("fallback", &a.Fallback, &b.Fallback)
		compare("behavior", a.Advanced.HPA.Behavior, b.Advanced.HPA.Behavior)
	}
	return fields
}
