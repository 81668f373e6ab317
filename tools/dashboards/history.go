package main

import (
	"fmt"

	"github.com/grafana/grafana-foundation-sdk/go/common"
	"github.com/grafana/grafana-foundation-sdk/go/dashboard"
	"github.com/grafana/grafana-foundation-sdk/go/units"
)

const (
	finishedAt = "headway_rollout_finished_timestamp_seconds"
	duration   = "headway_rollout_duration_seconds"
	longestGap = "headway_rollout_longest_gap_seconds"
	gapWindow  = "headway_rollout_gap_window_seconds"
	recovery   = "headway_rollout_recovery_seconds"

	// rollout is the labels that tell rollouts apart, whichever replicas saw them.
	rollout = object + ", rollout"
	// closestShown is how many objects the table of gaps lists.
	closestShown = 20
)

func history() board {
	var s scope
	all, failed := s.finished(), s.finished(`outcome="failed"`)
	// Where Headway has judged nothing, the counts say "No data" and not that nothing happened.
	count := func(rollouts string) string {
		return fmt.Sprintf("count(%s)\nor 0 * count(%s)", rollouts, s.series(verdict))
	}
	return board{
		uid: historyUID, title: "History", scope: s, lookBack: true,
		description: "How the rollouts of this time range went. Each counts once, however many replicas of Headway saw it.",
		rows: []row{
			{height: 4, panels: []panel{
				counter("Rollouts", "Rollouts that ended in this time range.", count(all), blue),
				counter("Failed", "Rollouts that ended in a failure, or that were Degraded when another revision replaced them.", count(failed), red),
				figure("Failure rate", "The share of the rollouts that failed.", units.PercentUnit,
					fmt.Sprintf("(count(%s) or vector(0))\n/ count(%s)", failed, all)).Decimals(1),
				counter("Stalled", "Rollouts that went a whole window without progress, however they ended.", count("("+s.windowUsed()+") >= 1"), orange),
				figure("Time to recover", "The median time from Degraded to the end of the rollout that put it right.", units.Seconds,
					"quantile(0.5, "+s.measured(recovery)+")"),
				figure("Duration", "The median length of a rollout, holds included.", units.Seconds, "quantile(0.5, "+s.measured(duration)+")"),
			}},
			{height: 7, panels: []panel{s.rolloutsOverTime()}},
			{height: 9, panels: []panel{s.closest()}},
			{height: 12, panels: []panel{s.finishedRollouts()}},
		},
	}
}

// finished is when each rollout ended. A replica that was blind at the time reports it late, so the
// earliest wins. The comparison drops those that ended before the range and were still exported in it.
func (s scope) finished(matchers ...string) string {
	return s.labelledIn(fmt.Sprintf("min by (%s) (%s) > time() - $__range_s", rollout, lastIn(s.series(finishedAt, matchers...), wholeRange)),
		finishedAt, wholeRange)
}

// measured takes the largest value, since a replica that restarted or went blind saw only a part.
func (s scope) measured(metric string) string {
	return s.largest(lastIn(s.series(metric), wholeRange))
}

func (s scope) largest(expr string) string {
	return fmt.Sprintf("max by (%[1]s) (%[2]s)\nand on (%[1]s) (%[3]s)", rollout, expr, s.finished())
}

// rolloutsOverTime counts a rollout in the first bar that has a sample of it.
func (s scope) rolloutsOverTime() panel {
	seen := func(stretch string, matchers ...string) string {
		return fmt.Sprintf("group by (%s) (last_over_time(%s%s))", rollout, s.series(finishedAt, matchers...), stretch)
	}
	bar, failed := "[$__interval]", `outcome="failed"`
	count := func(rollouts string) string {
		return "count(" + s.labelledIn(rollouts+" unless "+seen("[1h] offset $__interval"), finishedAt, "$__interval") + ")"
	}
	return graph("Rollouts over time", "Rollouts by when they ended. The bar that is not yet complete is left out.", units.Short,
		line{expr: count(seen(bar) + " unless " + seen(bar, failed)), legend: "succeeded"},
		line{expr: count(seen(bar, failed)), legend: "failed"}).
		Interval("1h").DrawStyle(common.GraphDrawStyleBars).BarAlignment(common.BarAlignmentBefore).FillOpacity(80).LineWidth(0).
		Stacking(common.NewStackingConfigBuilder().Mode(common.StackingModeNormal)).
		OverrideByName("succeeded", colored(green)).OverrideByName("failed", colored(red))
}

func colored(color string) []dashboard.DynamicConfigValue {
	return []dashboard.DynamicConfigValue{set("color", dashboard.FieldColor{Mode: dashboard.FieldColorModeIdFixed, FixedColor: &color})}
}

// windowUsed is each rollout's longest gap without progress, as a share of its window.
func (s scope) windowUsed(matchers ...string) string {
	return s.largest(lastIn(s.series(longestGap, matchers...), wholeRange) + " / " + lastIn(s.series(gapWindow, matchers...), wholeRange))
}

// closest leaves out failed rollouts, whose gap says nothing of the window that a sound one needs.
func (s scope) closest() panel {
	shares := fmt.Sprintf("topk(%d, topk by (%s) (1, %s))", closestShown, object, s.windowUsed(`outcome="succeeded"`))
	return objects("Closest to their window",
		"For each object, the successful rollout that used the most of its window without progress. At 100% it alerted; near that, the window may be too short.",
		[]string{"rollout"}, column{title: "of its window", unit: units.PercentUnit, expr: shares, descending: true})
}

func (s scope) finishedRollouts() panel {
	// Replicas may differ on whether an object was Degraded. The one that knew wins.
	outcomes := fmt.Sprintf("group by (%[1]s, outcome) (%[2]s)\n  or on (%[1]s) group by (%[1]s, outcome) (%[3]s)", rollout,
		lastIn(s.series(finishedAt, `outcome="failed"`), wholeRange), lastIn(s.series(finishedAt), wholeRange))
	withOutcome := func(expr string) string {
		return fmt.Sprintf("(%s)\n* on (%s) group_left (outcome) (%s)", expr, rollout, outcomes)
	}
	return objects("Finished rollouts", "Each rollout that ended in this time range.", []string{"rollout", "outcome"},
		column{title: "ended", unit: units.DatetimeISO, expr: asDate(withOutcome(s.finished())), descending: true},
		column{title: "took", unit: units.Seconds, expr: withOutcome(s.measured(duration))},
		column{title: "longest gap", unit: units.Seconds, expr: withOutcome(s.measured(longestGap))},
		column{title: "its window", unit: units.Seconds, expr: withOutcome(s.measured(gapWindow))},
		column{title: "recovered after", unit: units.Seconds, expr: withOutcome(s.measured(recovery))})
}
