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

const (
	labelWidth = len("  Evidence: ")
	// outputMark also keeps a CI system from taking a program's line for a command of its own.
	outputMark = "| "
)

// Why writes a report under its verdict.
func Why(screen Screen, report *explain.Report, now time.Time) {
	screen.Say("", screen.verdictOf(report, now))
	fields := fieldsOf(report, now)
	if lines := settingLines(report); len(lines) > 0 {
		fields = append(fields, field{"Settings", asProse, lines})
	}
	if findings := report.Culprit().Findings; len(findings) > 0 && isUndated(findings[0]) {
		fields = append(fields, field{"Note", asProse, []string{"the object has no timestamp for this, so it may be overdue already"}})
	}
	screen.writeFields(fields)
}

// settingLines puts the defaults on one line, and leaves that out if nothing is being timed.
func settingLines(report *explain.Report) (lines []string) {
	var defaults []string
	for _, setting := range report.Settings {
		if text := setting.Name + " " + setting.Value; setting.From == health.FromDefault {
			defaults = append(defaults, text)
		} else {
			lines = append(lines, text+", from "+setting.From)
		}
	}
	if len(defaults) > 0 && len(report.Findings) > 0 {
		lines = append(lines, "by default "+strings.Join(defaults, ", "))
	}
	return lines
}

func (s Screen) verdictOf(report *explain.Report, now time.Time) string {
	text := prose.Plain(report.String()) + " is " + s.paint(report.State, string(report.State))
	switch {
	case !report.Observed:
		text += ": it cannot be seen just now"
	case report.Culprit().State == health.Degraded && report.State != health.Degraded:
		text += ", and waits for an object that is " + s.paint(health.Degraded, string(health.Degraded))
	case report.Progress != nil:
		text += ": " + steps(report.Progress, now)
	case report.State == health.Healthy && report.Summary != "":
		text += ": " + prose.Plain(report.Summary)
	}
	return text
}

func (s Screen) writeFields(fields []field) {
	if len(fields) > 0 {
		_, _ = fmt.Fprintln(s.Out)
	}
	for _, f := range fields {
		if f.label != "" {
			f.label = "  " + f.label + ":"
		}
		s.hang(fmt.Sprintf("%-*s", labelWidth, f.label), f.fitted(s.room(labelWidth))...)
	}
}

// fitted makes the lines plain, and breaks them to fit the room, if that is not 0.
func (f field) fitted(room int) (lines []string) {
	for _, line := range f.lines {
		switch line = prose.Plain(line); f.form {
		case asProse:
			lines = slices.Concat(lines, wrap(line, room))
		case asCommands:
			lines = slices.Concat(lines, wrapCommand(line, room))
		case asOutput:
			for _, piece := range wrap(line, max(room-len(outputMark), 0)) {
				lines = append(lines, outputMark+piece)
			}
		}
	}
	return lines
}
