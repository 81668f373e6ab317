package main

import (
	"fmt"

	"github.com/grafana/grafana-foundation-sdk/go/units"
)

const (
	overdueSeconds = "finding:headway_overdue_seconds:carried"
	finding        = object + ", reason"
	// troubles are the classes that change an object's state.
	troubles = "change|fault|failure|hold|unknown"

	// The chart replaces docsURL with runbookBaseURL. inDocs lacks the host, and so is left as it is.
	docsURL = "https://github.com/headway/headway/blob/main/docs"
	inDocs  = ".+/headway/headway/blob/main/docs/(.+)"
)

// overview is the top of each kind's dashboard.
func (s scope) overview() []row {
	return s.overviewUnder(timeline("State", "The verdict of the rules on each object.", s.verdicts(), kindLegend, verdictStates))
}

func (s scope) overviewUnder(state panel) []row {
	return []row{
		{height: 6, panels: []panel{state}},
		{height: 6, panels: []panel{
			s.findings("Findings", "All that Headway has found. Time left is negative once a finding is overdue.",
				column{title: "time left", unit: units.Seconds, expr: "-" + s.overdue(".+")}),
		}},
		{height: 5, panels: []panel{s.progress()}},
		{height: 5, panels: []panel{s.ended()}},
	}
}

// overdue is the seconds past the deadline of findings of some classes.
func (s scope) overdue(classes string) string {
	return fmt.Sprintf("max by (%s, class) (%s)", finding, s.series(overdueSeconds, fmt.Sprintf("class=~%q", classes)))
}

// findings lists findings that are open now.
func (s scope) findings(title, description string, value column) panel {
	value.expr = s.labelled(s.withCulprits(value.expr))
	return s.findingsIn(memory, title, description, value)
}

// ended steps through the time range at the interval of the rules, and so sees each of their evaluations.
func (s scope) ended() panel {
	overdue := s.overdue(troubles) + " >= 0"
	last := fmt.Sprintf("max_over_time(timestamp(%s)[$__range:30s])\nunless on (%s) (%s)", s.withCulprits(overdue), finding, overdue)
	return s.findingsIn(wholeRange, "Ended", "Findings that were past their deadline in this time range and no longer are, hazards apart.",
		column{title: "last overdue", unit: units.DatetimeISO, expr: asDate(s.labelledIn(last, overdueSeconds, wholeRange)), descending: true})
}

func (s scope) findingsIn(stretch, title, description string, value column) panel {
	value.expr = s.withRunbook(value.expr, stretch)
	return objects(title, description+" Each culprit has a row. The name leads to the object, and the reason to its runbook.",
		[]string{"reason", "class", "culprit", "runbook"}, value).
		OverrideByName("runbook", hidden()).
		OverrideByName("reason", linked(dataLink{Title: "Read the runbook", URL: "${__data.fields.runbook:raw}", TargetBlank: true}))
}

// withCulprits repeats each finding for each of its culprits, and keeps those that have none.
func (s scope) withCulprits(findings string) string {
	return fmt.Sprintf("group by (%[1]s, culprit) (%[2]s)\n  * on (%[1]s) group_left (class) (%[3]s)\nor on (%[1]s) (%[3]s)",
		finding, s.series("culprit:headway_standing_timestamp_seconds:time"), findings)
}

// withRunbook takes the address from the exporter, since neither PromQL nor a link can put a reason in
// lower case. A reason without one keeps its rows, and leads to the top of the page.
func (s scope) withRunbook(findings, stretch string) string {
	runbooks := fmt.Sprintf("topk by (reason) (1, group by (reason, runbook) (%s))\n  or on (reason) group by (reason) (%s)",
		lastIn("headway_reason_runbook_info{"+inCluster+"}", stretch), lastIn(s.series(overdueSeconds), stretch))
	runbooks = fmt.Sprintf(`label_replace(%s, "runbook", %q, "runbook", %q)`, runbooks, docsURL+"/$1", inDocs)
	runbooks = fmt.Sprintf(`label_replace(%s, "runbook", %q, "runbook", "")`, runbooks, docsURL+"/reasons.md")
	return fmt.Sprintf("(%s)\n* on (reason) group_left (runbook) %s", findings, runbooks)
}

// steps is those of a rollout under way. An Argo Rollout also has headway_rollout_steps at rest.
func (s scope) steps() (done, total string) {
	const stepsDone = "headway_rollout_steps_done"
	return s.fact(stepsDone), s.merged(s.series("headway_rollout_steps") + " and " + s.series(stepsDone))
}

// progress drops the estimate of what is stalled, which a replica with younger clocks may still give.
func (s scope) progress() panel {
	done, total := s.steps()
	end := fmt.Sprintf("%s\nunless on (%s) %s", s.fact("headway_rollout_estimated_end_timestamp_seconds"), object, s.series(verdict, `state="Degraded"`))
	return objects("Progress", "Rollouts under way, and when each should end by its pace or its plan. There is no estimate before the first step, at a hold, or once stalled.", nil,
		column{title: "steps done", unit: units.NoUnit, expr: done},
		column{title: "steps", unit: units.NoUnit, expr: total},
		column{title: "estimated end", unit: units.DateTimeFromNow, expr: asDate(end)})
}
