package autoscaler

import (
	"cmp"
	"strings"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// The values of the role label.
const (
	RoleCanary  = "canary"
	RolePrimary = "primary"
)

var scalerLabels = []string{"role", "scaler", "scaler_kind"}

var (
	minReplicas = &health.Metric{
		Name:   "headway_canary_autoscaler_min_replicas",
		Help:   "The live autoscaler's minimum replicas.",
		Labels: scalerLabels,
	}
	maxReplicas = &health.Metric{
		Name:   "headway_canary_autoscaler_max_replicas",
		Help:   "The live autoscaler's maximum replicas.",
		Labels: scalerLabels,
	}
	currentReplicas = &health.Metric{
		Name:   "headway_canary_autoscaler_current_replicas",
		Help:   "The replicas that the autoscaler last saw. Absent for a ScaledObject that has no HPA.",
		Labels: scalerLabels,
	}
	desiredReplicas = &health.Metric{
		Name:   "headway_canary_autoscaler_desired_replicas",
		Help:   "The replicas that the autoscaler last asked for. Absent for a ScaledObject that has no HPA.",
		Labels: scalerLabels,
	}
	pausedScaler = &health.Metric{
		Name:   "headway_canary_autoscaler_paused",
		Help:   "1 while a ScaledObject is paused in both directions, else 0. Absent for an HPA, which cannot be paused.",
		Labels: scalerLabels,
	}
	metricTarget = &health.Metric{
		Name:   "headway_canary_autoscaler_metric_target",
		Help:   "The target of an HPA's metric or a ScaledObject's trigger: percent for Utilization, else the metric's own unit.",
		Labels: []string{"role", "scaler", "scaler_kind", "metric", "target_type"},
	}
)

// Metrics lists what Export can emit.
var Metrics = []*health.Metric{minReplicas, maxReplicas, currentReplicas, desiredReplicas, pausedScaler, metricTarget}

// Export adds the scaler's facts.
func (s *Scaler) Export(a *system.Assessment, role string) {
	labels := []string{role, s.Name, s.Kind}
	a.Gauge(minReplicas, float64(s.Min), labels...)
	a.Gauge(maxReplicas, float64(s.Max), labels...)
	if s.hpa != nil {
		a.Gauge(currentReplicas, float64(s.hpa.Status.CurrentReplicas), labels...)
		a.Gauge(desiredReplicas, float64(s.hpa.Status.DesiredReplicas), labels...)
	}
	if s.keda == nil {
		s.exportMetricTargets(a, role)
		return
	}
	a.Flag(pausedScaler, s.Paused, labels...)
	for _, t := range s.keda.Spec.Triggers {
		if t.Target != nil {
			s.exportTarget(a, role, cmp.Or(t.Name, t.Type), cmp.Or(t.MetricType, "AverageValue"), *t.Target)
		}
	}
}

func (s *Scaler) exportMetricTargets(a *system.Assessment, role string) {
	for i := range s.hpa.Spec.Metrics {
		switch name, target := describeMetric(&s.hpa.Spec.Metrics[i]); {
		case target == nil:
		case target.AverageUtilization != nil:
			s.exportTarget(a, role, name, "Utilization", float64(*target.AverageUtilization))
		case target.AverageValue != nil:
			s.exportTarget(a, role, name, "AverageValue", target.AverageValue.AsApproximateFloat64())
		case target.Value != nil:
			s.exportTarget(a, role, name, "Value", target.Value.AsApproximateFloat64())
		}
	}
}

// Adapters for cloud metrics put these in their metrics' names.
var separators = strings.NewReplacer("|", "_", "/", "_", ":", "_", "@", "_")

func (s *Scaler) exportTarget(a *system.Assessment, role, metric, targetType string, value float64) {
	a.Gauge(metricTarget, value, role, s.Name, s.Kind, health.Word(separators.Replace(metric)), health.Word(targetType))
}
