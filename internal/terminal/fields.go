package terminal

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/headway/headway/internal/explain"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

// mostLines bounds the culprits, and the evidence, that a report shows. JSON has them all.
const mostLines = 3

// form is how the lines of a field may be broken.
type form int

const (
	asProse form = iota
	asCommands
	// asOutput is a program's own text.
	asOutput
)

// field is one labelled part of a report. Its lines are not yet plain.
type field struct {
	label string
	form  form
	lines []string
}

// fieldsOf lays a report out. The culprit's worst finding is told in full, and each other gets a line.
func fieldsOf(r *explain.Report, now time.Time) []field {
	var fields []field
	add := func(label string, form form, lines ...string) {
		if lines = slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return line == "" }); len(lines) > 0 {
			fields = append(fields, field{label, form, lines})
		}
	}
	if r.Through != nil {
		add("Owner", asProse, r.Through.String()+", which has its alerts")
	}
	if len(r.Chain) > 0 && len(r.Findings) > 0 {
		add("Status", asProse, withTiming(r.Findings[0].Message, r.Findings[0], now))
		add("Changed", asProse, changeLines(r.Change, now)...)
	}
	for _, awaited := range r.Chain {
		add("Awaits", asProse, awaited.String()+", which is "+string(awaited.State))
	}
	add("Changed", asProse, changeLines(r.Culprit().Change, now)...)
	if culprit := r.Culprit(); len(culprit.Findings) > 0 {
		worst := culprit.Findings[0]
		add("Reason", asProse, reasonOf(worst))
		add("What", asProse, withTiming(worst.Message, worst, now))
		add("Culprit", asProse, blamed(worst)...)
		add("Cause", asProse, causeOf(r))
		add("Evidence", asProse, evidenceOf(worst)...)
		fields = append(fields, outputFields(r.Output)...)
		add("Also hit", asProse, othersOf(r))
		for _, other := range culprit.Findings[1:] {
			add("Besides", asProse, withTiming(other.Reason.Name+": "+other.Message, other, now))
		}
		add("Look", asCommands, worst.CommandsFor(culprit.ObjectID)...)
		add("Fix", asProse, fixOf(worst, culprit.ObjectID)...)
		add("Runbook", asProse, worst.Reason.RunbookURL())
	}
	for _, note := range r.Notes {
		add("Note", asProse, note)
	}
	return fields
}

func changeLines(change *health.Change, now time.Time) []string {
	if change == nil {
		return nil
	}
	text := change.What()
	if !change.At.IsZero() {
		text += ", " + prose.Duration(now.Sub(change.At)) + " ago"
	}
	if change.Manager != "" {
		text += ", by " + change.Manager
	}
	lines := []string{text}
	if change.Helm != "" {
		lines = append(lines, "Helm "+change.Helm)
	}
	if change.Note != "" {
		lines = append(lines, "change-cause: "+change.Note)
	}
	return lines
}

// reasonOf leaves out the summary until it is true: it is what the alert would say.
func reasonOf(finding health.TimedFinding) string {
	if !finding.Overdue {
		return finding.Reason.Name
	}
	return finding.Reason.Name + " (" + finding.Reason.Summary + ")"
}

func causeOf(r *explain.Report) string {
	if r.Cause == r.Culprit().Path() {
		return r.Cause + " itself"
	}
	return r.Cause
}

// blamed gives each described culprit a line.
func blamed(finding health.TimedFinding) []string {
	if finding.CulpritDetails == nil {
		return []string{prose.List(finding.Culprits)}
	}
	// The message has named the worst pod already.
	if only := finding.CulpritDetails; len(only) == 1 && strings.HasPrefix(only[0], "pod ") && strings.Contains(finding.Message, only[0]) {
		return nil
	}
	return firstFew(finding.CulpritDetails)
}

func evidenceOf(finding health.TimedFinding) []string {
	var lines []string
	for _, evidence := range finding.Evidence {
		lines = append(lines, evidence.Object+": "+evidence.Text)
	}
	return firstFew(lines)
}

func firstFew(lines []string) []string {
	if more := len(lines) - mostLines; more > 1 {
		return append(slices.Clone(lines[:mostLines]), fmt.Sprintf("and %d more", more))
	}
	return lines
}

func outputFields(output *explain.Output) (fields []field) {
	if output == nil {
		return nil
	}
	if len(output.Lines) > 0 {
		source := "container " + output.Container + " of pod " + output.Pod
		if output.Previous {
			source += ", previous run"
		}
		fields = append(fields, field{"Log", asProse, []string{source}}, field{"", asOutput, output.Lines})
	}
	if len(output.TerminationMessage) > 0 {
		fields = append(fields, field{"Exit", asProse, []string{"its termination message"}}, field{"", asOutput, output.TerminationMessage})
	}
	return fields
}

func othersOf(r *explain.Report) string {
	names := make([]string, len(r.Others))
	for i, id := range r.Others {
		names[i] = id.String()
	}
	return prose.List(names)
}

func fixOf(finding health.TimedFinding, id health.ObjectID) []string {
	if finding.Fix == "" {
		// A reason's fix is Markdown, in which the ends of lines mean nothing.
		return []string{strings.Join(strings.Fields(finding.FixFor(id)), " ")}
	}
	return strings.Split(finding.Fix, "\n")
}
