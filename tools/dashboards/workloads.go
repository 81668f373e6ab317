package main

import (
	"fmt"

	"github.com/grafana/grafana-foundation-sdk/go/common"
	"github.com/grafana/grafana-foundation-sdk/go/units"
)

func workloads() board {
	s := scope{workloadKinds}
	const (
		desired   = "headway_workload_pods_desired"
		available = "headway_workload_pods_available"
	)
	// A cluster has thousands of workloads, so each graph draws only those with something to show.
	short := fmt.Sprintf("%s - %s > 0", s.series(desired), s.series(available))
	done, total := s.steps()
	return board{
		uid: workloadsUID, title: "Workloads", scope: s,
		description: "Deployments, StatefulSets, DaemonSets, Jobs and CronJobs. One that a judged object owns is shown as part of that object.",
		rows: append(s.overviewUnder(s.unsettled()), []row{
			{heading: "Pods", height: 8, panels: []panel{
				graph("Pods in all", "The pods that the chosen Deployments, StatefulSets and DaemonSets want and have available. Choose a name to see one of them.", units.Short,
					line{expr: "sum by (cluster) (" + s.fact(available) + ")", legend: "{{cluster}} available"},
					line{expr: "sum by (cluster) (" + s.fact(desired) + ")", legend: "{{cluster}} wanted", bound: true}),
				graph("Pods missing", "Pods that are wanted and not available. A workload with all of its pods has no line.", units.Short,
					line{expr: s.merged(short), legend: kindLegend}).ShowPoints(common.VisibilityModeAuto),
			}},
			{height: 8, panels: []panel{
				graph("Steps", "Available pods of the new revision, or a Job's completions. A flat line below the total is a rollout that has stopped.", units.Short,
					line{expr: done, legend: kindLegend + " done"},
					line{expr: total, legend: kindLegend + " total", bound: true}).ShowPoints(common.VisibilityModeAuto),
				graph("Job pods", "The pods of each Job that has not finished, and belongs to no CronJob.", units.Short,
					line{expr: s.merged(s.series("headway_workload_job_pods")+" > 0", "state"), legend: objectLegend + " {{state}}"}).ShowPoints(common.VisibilityModeAuto),
			}},
		}...),
	}
}
