package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

const (
	inCluster   = `cluster=~"$cluster"`
	inNamespace = inCluster + `, namespace=~"$namespace"`

	// object is the labels that tell objects apart, and objectLegend shows them.
	object       = "cluster, kind, namespace, name"
	objectLegend = "{{cluster}} {{namespace}}/{{name}}"

	verdict = "object:headway_state:verdict"
)

// scope is the objects that a dashboard's variables choose. One without kinds has a variable for the kind.
type scope struct{ kinds string }

// series selects a metric of the chosen objects, or several kinds' metrics written as "a|b".
func (s scope) series(metric string, matchers ...string) string {
	chosen := []string{inNamespace}
	if strings.Contains(metric, "|") {
		metric, chosen = "", []string{fmt.Sprintf("__name__=~%q", metric), inNamespace}
	}
	chosen = append(chosen, `name=~"$name"`, s.kindMatcher())
	return metric + "{" + strings.Join(append(chosen, matchers...), ", ") + "}"
}

func (s scope) kindMatcher() string { return fmt.Sprintf("kind=~%q", cmp.Or(s.kinds, "$kind")) }

// merged gives one series for each object and value of the labels, however many replicas export it.
// A replica that has lost sight of an object goes on exporting what it saw last, so it has no say.
func (s scope) merged(expr string, labels ...string) string {
	return fmt.Sprintf("max by (%s) (\n  (%s)\n  and on (job, instance, %s) %s == 1\n)",
		strings.Join(slices.Concat([]string{object}, labels), ", "), expr, object, s.series("headway_object_observed"))
}

// fact is one metric, merged.
func (s scope) fact(metric string, labels ...string) string {
	return s.merged(s.series(metric), labels...)
}

// either joins series of different kinds or states.
func either(exprs ...string) string { return strings.Join(exprs, "\n  or ") }

// state is one band of a state timeline.
type state struct {
	// pattern matches the values of the label that says it.
	pattern, text, color string
}

// states are numbered from 1 by position. Where several hold at once, the later one wins.
type states []state

// numbered turns each series above zero into the number of its state, which a timeline can draw.
func (ss states) numbered(s scope, metric, label string) string {
	var terms []string
	for i, state := range ss {
		terms = append(terms, fmt.Sprintf("%d * sgn(%s > 0)", i+1, s.series(metric, fmt.Sprintf("%s=~%q", label, state.pattern))))
	}
	// "or" keeps the first term that matches a series, so a first state of ".+" takes only what is left.
	slices.Reverse(terms)
	return either(terms...)
}

// other comes first in a set that upstream may add to.
var other = state{".+", "Other", grey}

var verdictStates = states{
	{"Healthy", "Healthy", green},
	{"Suspended", "Suspended", purple},
	{"Progressing", "Progressing", blue},
	{"Unknown", "Unknown", orange},
	{"Degraded", "Degraded", red},
}

func (s scope) verdicts() string {
	return fmt.Sprintf("max by (%s) (\n  %s\n)", object, verdictStates.numbered(s, verdict, "state"))
}

// overdue is the seconds past the deadline of findings of some classes.
func (s scope) overdue(classes string) string {
	return fmt.Sprintf("max by (%s, reason, class) (%s)", object,
		s.series("finding:headway_overdue_seconds:carried", fmt.Sprintf("class=~%q", classes)))
}

// withCulprits repeats each finding for each of its culprits, and keeps those that have none.
func (s scope) withCulprits(findings string) string {
	const finding = object + ", reason"
	return fmt.Sprintf("group by (%[1]s, culprit) (%[2]s)\n  * on (%[1]s) group_left (class) (%[3]s)\nor on (%[1]s) (%[3]s)",
		finding, s.series("culprit:headway_standing_timestamp_seconds:time"), findings)
}

// withDashboard adds the UID of the dashboard that shows each object's kind.
func withDashboard(expr string) string {
	for _, d := range [][2]string{{kafkaUID, kafkaKinds}, {canariesUID, canaryKinds}, {wasmCloudUID, wasmCloudKinds}} {
		expr = fmt.Sprintf(`label_replace(%s, "dashboard", %q, "kind", %q)`, expr, d[0], d[1])
	}
	return expr
}
