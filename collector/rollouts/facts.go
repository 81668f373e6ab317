package rollouts

import (
	"fmt"
	"slices"

	"github.com/headway/headway/collector/internal/autoscaler"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

var (
	phaseMetric = &health.Metric{
		Name: "headway_rollout_phase", Labels: []string{"phase"},
		Help: "1 for the Rollout's own phase (Healthy, Progressing, Paused, Degraded or Other), and 0 for the rest. Derived for releases that write none.",
	}
	desiredMetric = &health.Metric{
		Name: "headway_rollout_desired_replicas",
		Help: "The Rollout's spec.replicas, which its autoscaler sets.",
	}
	replicasMetric = &health.Metric{
		Name: "headway_rollout_replicas", Labels: []string{"role"},
		Help: "Pods of the stable revision, and of the canary or preview one (role canary; 0 outside an update).",
	}
	availableMetric = &health.Metric{
		Name: "headway_rollout_available_replicas", Labels: []string{"role"},
		Help: "Available pods of the stable revision, and of the canary or preview one. Absent if ReplicaSets cannot be read.",
	}
	stepMetric = &health.Metric{
		Name: "headway_rollout_completed_steps",
		Help: "Canary steps that the current revision has completed.",
	}
	stepsMetric = &health.Metric{
		Name: "headway_rollout_steps",
		Help: "Canary steps in the Rollout's spec.",
	}
	weightMetric = &health.Metric{
		Name: "headway_rollout_canary_weight",
		Help: "The canary's share of traffic, out of 100 unless maxTrafficWeight is set: the router's where there is one, else the step's. 0 outside an update.",
	}
)

var phases = []string{healthy, progressing, paused, degraded}

func (e *evidence) describe(a *system.Assessment) {
	a.Summary = e.availability()
	a.Gauge(desiredMetric, float64(e.desired()))
	e.describeScalers(a)
	if !e.hasStatus() {
		return
	}
	phase := e.phase()
	for _, p := range phases {
		a.Flag(phaseMetric, p == phase, p)
	}
	a.Flag(phaseMetric, !slices.Contains(phases, phase), "Other")

	stable, canary := e.sides()
	describeSide(a, "stable", stable)
	describeSide(a, "canary", canary)
	if e.Spec.Strategy.Canary != nil {
		a.Gauge(stepMetric, float64(e.stepIndex()))
		a.Gauge(stepsMetric, float64(len(e.steps())))
		a.Gauge(weightMetric, float64(e.weight()))
	}
}

// describeScalers uses the role primary: one autoscaler sizes the whole Rollout, and the
// controller shares its count out between the revisions.
func (e *evidence) describeScalers(a *system.Assessment) {
	for _, s := range e.scalers {
		s.Export(a, autoscaler.RolePrimary)
		a.Parts = append(a.Parts, system.Part{
			Group: "Autoscalers", Name: s.String(), Condition: system.PartOK,
			Detail: prose.Count(int(e.desired()), "pod") + " wanted",
			Scale:  &system.Scale{Min: s.Min, Current: int(e.desired()), Max: s.Max},
		})
	}
}

// sides fills in from the Rollout's own counts what unreadable ReplicaSets leave open.
func (e *evidence) sides() (stable, canary revision) {
	stable, canary = e.stable, e.current
	if !canary.seen {
		canary.pods = e.Status.UpdatedReplicas
	}
	if !e.updating() {
		return canary, revision{seen: canary.seen}
	}
	if !stable.seen {
		stable.pods = max(e.Status.Replicas-e.Status.UpdatedReplicas, 0)
	}
	return stable, canary
}

func describeSide(a *system.Assessment, role string, r revision) {
	a.Gauge(replicasMetric, float64(r.pods), role)
	part := system.Part{
		Group: "Revisions", Name: r.name, Condition: system.PartUnknown,
		Detail: role + ", " + prose.Count(int(r.pods), "pod"), Scale: &system.Scale{Current: int(r.pods)},
	}
	if r.seen {
		a.Gauge(availableMetric, float64(r.available), role)
		part.Condition, part.Detail = r.condition(), fmt.Sprintf("%s, %d of %d available", role, r.available, r.pods)
	}
	if r.name != "" {
		a.Parts = append(a.Parts, part)
	}
}

func (r revision) condition() system.PartCondition {
	switch {
	case r.pods == 0:
		return system.PartIdle
	case r.unready():
		return system.PartBusy
	default:
		return system.PartOK
	}
}

func (e *evidence) weight() int32 {
	steps := e.steps()
	switch w := e.Status.Canary.Weights; {
	case e.routed() && w != nil:
		return w.Canary.Weight
	case !e.updating(), e.Status.Abort:
		return 0
	case e.stepIndex() >= len(steps):
		return 100
	}
	for _, s := range slices.Backward(steps[:e.stepIndex()+1]) {
		if s.SetWeight != nil {
			return *s.SetWeight
		}
	}
	return 0
}
