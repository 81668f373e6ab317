package workloads

import (
	"fmt"

	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

var (
	desiredMetric = &health.Metric{
		Name: "headway_workload_pods_desired",
		Help: "The pods that a Deployment, StatefulSet or DaemonSet wants. A DaemonSet's leaves out nodes that have stopped reporting.",
	}
	availableMetric = &health.Metric{
		Name: "headway_workload_pods_available",
		Help: "The workload's available pods, of any revision.",
	}
	updatedMetric = &health.Metric{
		Name: "headway_workload_pods_updated",
		Help: "The available pods of the wanted revision. Present only during a rollout.",
	}
	jobPodsMetric = &health.Metric{
		Name:   "headway_workload_job_pods",
		Help:   "A Job's pods that are active, have succeeded or have failed. Absent once the Job has finished.",
		Labels: []string{"state"},
	}
)

// describe adds the metrics, the steps and the parts.
func (p *replicatedPass) describe() {
	a := &p.result
	a.Gauge(desiredMetric, float64(p.Wanted))
	a.Gauge(availableMetric, float64(p.Available))
	a.Rollout.ID, a.Rollout.Revision = p.survey.rolloutID, p.survey.revision
	if change := changeOf(p.Input); change.Revision != "" {
		a.Change = p.meta.Complete(change)
	}
	if p.stand.Rolling {
		a.Gauge(updatedMetric, float64(p.Updated))
		a.Rollout.Done, a.Rollout.Total = p.stand.Steps(0)
		a.Rollout.Began = p.firstUpdated
	}
	a.Summary = p.tally()
	if p.Wanted == 0 {
		a.Summary = "wants no pods"
	}
	a.Parts = partsOf(p.awaited)
}

// partsOf draws the pods that are waited for. Drawing the others would keep a second copy of every name.
func partsOf(awaited []pods.Reading) []system.Part {
	var parts []system.Part
	for _, s := range awaited[:min(len(awaited), maxCulprits)] {
		part := system.Part{Group: "Pods waited for", Name: s.Metadata.Name, Condition: system.PartBad, Detail: predicateOf(s)}
		if s.Routine() {
			part.Condition = system.PartBusy
		}
		parts = append(parts, part)
	}
	return parts
}

func countOf(some, all int) string {
	if all == 1 {
		return fmt.Sprintf("%d of 1 pod", some)
	}
	return fmt.Sprintf("%d of %d pods", some, all)
}
