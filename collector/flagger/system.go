// Package flagger judges Flagger's Canaries, with their workloads and autoscalers.
package flagger

import (
	"slices"

	"github.com/headway/headway/collector/internal/autoscaler"
	"github.com/headway/headway/collector/workloads"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

var canaries = &system.Resource{
	Group: "flagger.app", Kind: "Canary", Plural: "canaries", Versions: []string{"v1beta1"},
	New: func() system.Object { return &canary{} },
}

var flagger = &system.System{
	Name:     "Flagger",
	Operator: "flagger",
	Manual:   "systems/flagger.md",
	Primary:  canaries,
	Related:  []*system.Resource{deployments, daemonSets, autoscaler.HPAs, autoscaler.ScaledObjects},
	Reasons:  slices.Concat(stateReasons, hazardReasons, autoscaler.Reasons),
	Metrics:  slices.Concat(metrics, autoscaler.Metrics),

	Weighs:             []*health.Reason{workloads.Shortfall()},
	IgnoresAnnotations: true,

	NewJudge: func() system.Judge { return &judge{} },
}

// System declares Flagger to Headway's core.
func System() *system.System { return flagger }
