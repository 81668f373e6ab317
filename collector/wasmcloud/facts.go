package wasmcloud

import (
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

var replicasMetric = &health.Metric{
	Name:   "headway_wasmcloud_workload_replicas",
	Help:   "Workloads of a WorkloadDeployment: desired, ready in any revision, and updated (ready in the current one).",
	Labels: []string{"state"},
}

var conditionMetric = &health.Metric{
	Name:   "headway_wasmcloud_workload_deployment_condition",
	Help:   "Whether each condition of a WorkloadDeployment (Artifact, Sync, Deploy, Scale, Ready) is True.",
	Labels: []string{"condition"},
}

func (e evidence) describe(a *system.Assessment) {
	a.Summary = prose.Count(e.ready(), "workload") + " ready"
	a.Gauge(replicasMetric, float64(e.desired()), "desired")
	a.Gauge(replicasMetric, float64(e.ready()), "ready")
	a.Gauge(replicasMetric, float64(e.updated()), "updated")
	for _, conditionType := range deploymentConditions {
		a.Flag(conditionMetric, e.Status.Conditions.get(conditionType).met(), conditionType)
	}
	if e.current.size() > 0 {
		a.Parts = append(a.Parts, e.current.part("current"))
	}
	if e.previous.size() > 0 {
		a.Parts = append(a.Parts, e.previous.part("previous"))
	}
}
