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

func (p *pass) describe() {
	p.Summary = p.availability()
	p.Gauge(desiredMetric, float64(p.desired()))
	p.describeScalers()
	if !p.hasStatus() {
		return
	}
	phase := p.phase()
	for _, known := range phases {
		p.Flag(phaseMetric, known == phase, known)
	}
	p.Flag(phaseMetric, !slices.Contains(phases, phase), "Other")

	stable, canary := p.sides()
	p.describeSide("stable", stable)
	p.describeSide("canary", canary)
	if p.Spec.Strategy.Canary != nil {
		p.Gauge(stepMetric, float64(p.stepIndex()))
		p.Gauge(stepsMetric, float64(len(p.steps())))
		p.Gauge(weightMetric, float64(p.weight()))
	}
}

// describeScalers uses the role primary: one autoscaler sizes the whole Rollout, and the
// controller shares its count out between the revisions.
func (p *pass) describeScalers() {
	for _, s := range p.scalers {
		s.Export(&p.Assessment, autoscaler.RolePrimary)
		p.Parts = append(p.Parts, system.Part{
			Group: "Autoscalers", Name: s.String(), Condition: system.PartOK,
			Detail: prose.Count(int(p.desired()), "pod") + " wanted",
			Scale:  &system.Scale{Min: s.Min, Current: int(p.desired()), Max: s.Max},
		})
	}
}

// sides fills in from the Rollout's own counts what unreadable ReplicaSets leave open.
func (p *pass) sides() (stable, canary revision) {
	stable, canary = p.stable, p.current
	if !canary.seen {
		canary.pods = p.Status.UpdatedReplicas
	}
	if !p.updating() {
		return canary, revision{seen: canary.seen}
	}
	if !stable.seen {
		stable.pods = max(p.Status.Replicas-p.Status.UpdatedReplicas, 0)
	}
	return stable, canary
}

func (p *pass) describeSide(role string, r revision) {
	p.Gauge(replicasMetric, float64(r.pods), role)
	part := system.Part{
		Group: "Revisions", Name: r.name, Condition: system.PartUnknown,
		Detail: role + ", " + prose.Count(int(r.pods), "pod"), Scale: &system.Scale{Current: int(r.pods)},
	}
	if r.seen {
		p.Gauge(availableMetric, float64(r.available), role)
		part.Condition, part.Detail = r.condition(), fmt.Sprintf("%s, %d of %d available", role, r.available, r.pods)
	}
	if r.name != "" {
		p.Parts = append(p.Parts, part)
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

func (p *pass) weight() int32 {
	steps := p.steps()
	switch w := p.Status.Canary.Weights; {
	case p.routed() && w != nil:
		return w.Canary.Weight
	case !p.updating(), p.Status.Abort:
		return 0
	case p.stepIndex() >= len(steps):
		return 100
	}
	for _, s := range slices.Backward(steps[:p.stepIndex()+1]) {
		if s.SetWeight != nil {
			return *s.SetWeight
		}
	}
	return 0
}
