// Package rollouts judges Argo Rollouts' Rollouts, with their ReplicaSets, AnalysisRuns and autoscalers.
package rollouts

import (
	"slices"

	"github.com/headway/headway/collector/internal/autoscaler"
	"github.com/headway/headway/collector/internal/causes"
	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/collector/internal/replicas"
	"github.com/headway/headway/collector/workloads"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// System declares Argo Rollouts.
func System() *system.System { return argoRollouts }

// SystemWithPods is System for a run that watches all pods anyway. Its findings also name the pod and the cause.
func SystemWithPods() *system.System {
	sys := *argoRollouts
	sys.Related = slices.Concat(sys.Related, causes.With(workloads.Pods()))
	sys.NewJudge = func() system.Judge { return &judge{readsPods: true} }
	return &sys
}

var argoRollouts = &system.System{
	Name:     "Argo Rollouts",
	Operator: "argo-rollouts",
	Manual:   "systems/rollouts.md",
	Primary:  rollouts,
	Related:  []*system.Resource{replicaSets, analysisRuns, replicas.Deployments, autoscaler.HPAs, autoscaler.ScaledObjects},
	Reasons: slices.Concat([]*health.Reason{
		rolloutUpdating, rolloutAnalyzing, rolloutTimedPause, rolloutScaling, rolloutSpecUnobserved,
		rolloutAborted, rolloutDegraded, rolloutInvalidSpec, rolloutUnavailable,
		rolloutAwaitingPromotion, rolloutInconclusive, rolloutPaused, rolloutPhaseUnknown, health.Deleting,
		findings.Loop, findings.LeftRunning, findings.Untested,
	}, autoscaler.Reasons),
	Metrics: slices.Concat(autoscaler.Metrics, []*health.Metric{
		phaseMetric, desiredMetric, replicasMetric, availableMetric, stepMetric, stepsMetric, weightMetric,
	}),
	IgnoresAnnotations: true,
	NewJudge:           func() system.Judge { return &judge{} },
}

const group = "argoproj.io"

var versions = []string{"v1alpha1"}
