package wasmcloud

import (
	"github.com/headway/headway/collector/internal/autoscaler"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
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

func (p *pass) describe() {
	p.Summary = prose.Count(p.ready(), "workload") + " ready"
	p.Gauge(replicasMetric, float64(p.desired()), "desired")
	p.Gauge(replicasMetric, float64(p.ready()), "ready")
	p.Gauge(replicasMetric, float64(p.updated()), "updated")
	for _, conditionType := range deploymentConditions {
		p.Flag(conditionMetric, p.Status.Conditions.get(conditionType).met(), conditionType)
	}
	for _, scaler := range p.scalers {
		scaler.Export(&p.Assessment, autoscaler.RolePrimary)
	}
	if p.current.size() > 0 {
		p.Parts = append(p.Parts, p.current.part("current"))
	}
	if p.previous.size() > 0 {
		p.Parts = append(p.Parts, p.previous.part("previous"))
	}
}
