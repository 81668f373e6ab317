package main

import (
	"fmt"

	"github.com/grafana/grafana-foundation-sdk/go/units"
)

var canaryPhases = states{
	other,
	{"Initialized|Succeeded|Healthy", "At rest", green},
	{"Initializing", "Initializing", yellow},
	{"Progressing", "Progressing", blue},
	{"Promoting|Finalising", "Promoting", "light-blue"},
	{"Waiting|WaitingPromotion|Paused", "Waiting", purple},
	{"Failed|Degraded", "Failed", red},
}

func canaries() board {
	s := scope{canaryKinds}
	share := func(done, all string) string { return fmt.Sprintf("%s / (%s > 0)", s.series(done), s.series(all)) }
	return board{
		uid: canariesUID, title: "Canaries", scope: s,
		description: "Releases of Flagger's Canaries and Argo's Rollouts, and their autoscalers.",
		rows: append(s.overview(), []row{
			{heading: "The release", height: 6, panels: []panel{
				timeline("Phase", "What the operator reports.",
					s.merged(canaryPhases.numbered(s, "headway_canary_phase|headway_rollout_phase", "phase")), kindLegend, canaryPhases),
			}},
			{height: 8, panels: []panel{
				graph("Canary weight", "The canary's share of traffic, and the weight at which Flagger promotes it. Blue/green and A/B runs have none.", units.Percent,
					line{expr: s.fact("headway_canary_weight_percent|headway_rollout_canary_weight"), legend: kindLegend},
					line{expr: s.fact("headway_canary_max_weight_percent"), legend: objectLegend + " promoted at", bound: true}),
				graph("Analysis done", "The share of its weight steps, iterations or Rollout steps that the release has passed.", units.PercentUnit,
					line{expr: s.merged(either(
						share("headway_canary_weight_percent", "headway_canary_max_weight_percent"),
						share("headway_canary_iterations", "headway_canary_max_iterations"),
						share("headway_rollout_completed_steps", "headway_rollout_steps"),
					)), legend: kindLegend}),
				graph("Failed checks", "Flagger only: it rolls back when the failed checks reach the threshold.", units.Short,
					line{expr: s.fact("headway_canary_failed_checks"), legend: objectLegend},
					line{expr: s.fact("headway_canary_failed_checks_threshold"), legend: objectLegend + " threshold", bound: true}),
			}},
			{heading: "Replicas within their bounds", height: 9, panels: []panel{
				replicas(s, "Canary replicas", "canary", "It should be back at zero after a release."),
				replicas(s, "Primary replicas", "primary|stable", "A drop at promotion is the canary's count or bounds being copied over. A Rollout's one autoscaler shows here."),
			}},
		}...),
	}
}

func replicas(s scope, title, roles, advice string) panel {
	of := func(metric, word string, bound bool) line {
		return line{s.merged(s.series(metric, fmt.Sprintf("role=~%q", roles))), kindLegend + " " + word, bound}
	}
	return graph(title, "Pods that are wanted and available, between the autoscaler's dashed bounds. "+advice, units.Short,
		of("headway_canary_desired_replicas|headway_rollout_replicas", "wanted", false),
		of("headway_canary_available_replicas|headway_rollout_available_replicas", "available", false),
		of("headway_canary_autoscaler_min_replicas", "minimum", true),
		of("headway_canary_autoscaler_max_replicas", "maximum", true))
}
