package metrics

import (
	"slices"
	"time"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/series"
)

var finishedLabels = []string{"rollout", "outcome"}

var (
	rolloutSteps = &health.Metric{
		Name: "headway_rollout_steps",
		Help: "The number of steps in the rollout that is under way. For a canary Rollout it is always the steps in its spec, at rest too.",
	}
	rolloutStepsDone = &health.Metric{
		Name: "headway_rollout_steps_done",
		Help: "How many of those steps are done. Absent while a canary Rollout has no steps to take, as on its first revision.",
	}
	rolloutEstimatedEnd = &health.Metric{
		Name: "headway_rollout_estimated_end_timestamp_seconds",
		Help: "When the rollout should end, by its pace or its plan. Absent until there is one, at a hold, and once stalled.",
	}
	rolloutFinished = &health.Metric{
		Name:   "headway_rollout_finished_timestamp_seconds",
		Help:   "When a rollout ended. The outcome is succeeded or failed.",
		Labels: finishedLabels,
	}
	rolloutDuration = &health.Metric{
		Name:   "headway_rollout_duration_seconds",
		Help:   "How long a finished rollout took, holds included.",
		Labels: finishedLabels,
	}
	rolloutLongestGap = &health.Metric{
		Name:   "headway_rollout_longest_gap_seconds",
		Help:   "The longest that a finished rollout went without progress.",
		Labels: finishedLabels,
	}
	rolloutGapWindow = &health.Metric{
		Name:   "headway_rollout_gap_window_seconds",
		Help:   "The window that applied to that gap. A gap as long as its window was a stall.",
		Labels: finishedLabels,
	}
	rolloutRecovery = &health.Metric{
		Name:   "headway_rollout_recovery_seconds",
		Help:   "How long the object had been Degraded, if this rollout ended that.",
		Labels: finishedLabels,
	}
)

// RolloutMetrics lists the metrics of rollouts under way and finished, for objects of every kind.
func RolloutMetrics() []*health.Metric {
	return []*health.Metric{
		rolloutSteps, rolloutStepsDone, rolloutEstimatedEnd,
		rolloutFinished, rolloutDuration, rolloutLongestGap, rolloutGapWindow, rolloutRecovery,
	}
}

// isSteps finds the fact that Argo Rollouts has under the same name. The format allows each name once.
func isSteps(metric *health.Metric) bool { return metric.Name == rolloutSteps.Name }

func stepsOf(object *engine.Object) (steps float64, known bool) {
	if at := slices.IndexFunc(object.Facts, func(f series.Series) bool { return isSteps(f.Metric) }); at >= 0 {
		return object.Facts[at].Value, true
	}
	if object.Progress == nil {
		return 0, false
	}
	return float64(object.Progress.Total), true
}

func writeSteps(text *exposition, objects []*engine.Object, identities []identity) {
	rolling := indexesWhere(objects, func(o *engine.Object) bool { return o.Progress != nil })
	for i, object := range objects {
		if steps, known := stepsOf(object); known {
			text.sample(rolloutSteps, identities[i], steps)
		}
	}
	for _, i := range rolling {
		// A canary Rollout that skips its steps counts pods, which are no share of those steps.
		if steps, _ := stepsOf(objects[i]); steps == float64(objects[i].Progress.Total) {
			text.sample(rolloutStepsDone, identities[i], float64(objects[i].Progress.Done))
		}
	}
	for _, i := range rolling {
		if eta := objects[i].Progress.ETA; !eta.IsZero() {
			text.sample(rolloutEstimatedEnd, identities[i], timestamp(eta))
		}
	}
}

// writeFinished gives each rollout series of its own, and keeps no counter. Replicas and restarted
// exporters name a rollout alike, so Prometheus can count it once however many saw it.
func writeFinished(text *exposition, objects []*engine.Object, identities []identity) {
	finished := indexesWhere(objects, func(o *engine.Object) bool { return len(o.Finished) > 0 })
	write := func(metric *health.Metric, value func(health.FinishedRollout) (float64, bool)) {
		for _, i := range finished {
			for _, rollout := range objects[i].Finished {
				if v, known := value(rollout); known {
					text.sample(metric, identities[i], v, rollout.ID, string(rollout.Outcome))
				}
			}
		}
	}
	whole := func(d time.Duration) float64 { return d.Round(time.Second).Seconds() }
	write(rolloutFinished, func(r health.FinishedRollout) (float64, bool) { return timestamp(r.At), true })
	write(rolloutDuration, func(r health.FinishedRollout) (float64, bool) { return whole(r.Duration), true })
	write(rolloutLongestGap, func(r health.FinishedRollout) (float64, bool) { return whole(r.Gap.Length), true })
	write(rolloutGapWindow, func(r health.FinishedRollout) (float64, bool) { return seconds(r.Gap.Window), r.Gap.Length > 0 })
	write(rolloutRecovery, func(r health.FinishedRollout) (float64, bool) { return whole(r.Recovery), r.Recovery > 0 })
}
