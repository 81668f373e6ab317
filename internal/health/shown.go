package health

import (
	"cmp"
	"slices"
	"time"
)

// shownClock is a reason's clock as last exported. A fault has a clock per culprit and shows the
// earliest, so what is shown can move without any progress.
type shownClock struct {
	anchor    time.Time
	moved     bool
	clearedAt time.Time
}

// timeAll runs the clocks of findings, and returns those that are past their quiet period.
func (t *Tracker) timeAll(o Observation, findings []Finding) []TimedFinding {
	var all []TimedFinding
	for _, finding := range findings {
		if timed, shown := t.timeOne(o, finding); shown {
			all = append(all, timed)
		}
	}
	return all
}

func (t *Tracker) timeOne(o Observation, finding Finding) (TimedFinding, bool) {
	var earliest *clock
	var culprits []string
	for _, p := range presencesOf(finding) {
		c := t.run(o, finding, p)
		if !c.quietUntil.IsZero() {
			continue
		}
		if earliest == nil || c.anchor().Before(earliest.anchor()) {
			earliest = c
		}
		if p.track.class == ClassFault && len(finding.Culprits) > 0 {
			culprits = append(culprits, p.track.subject)
		}
	}
	if earliest == nil {
		return TimedFinding{}, false
	}
	if finding.Reason.Class != ClassFault {
		for _, culprit := range finding.Culprits {
			culprits = append(culprits, culprit.Name)
		}
	}
	slices.SortFunc(culprits, CompareNames)

	timed := TimedFinding{
		Reason:   finding.Reason,
		Culprits: slices.Compact(culprits),
		Message:  finding.Message,
		Fix:      finding.Fix,
		Commands: finding.Commands,
		Start:    earliest.start,
		Progress: Latest(earliest.progress.at, t.created),
		Window:   max(finding.Window, 0),
		Undated:  earliest.undated && earliest.progress.at.IsZero(),
	}
	if finding.Reason.Class == ClassChange {
		timed.Progress = Latest(timed.Progress, t.resumedAt)
	}
	timed.CulpritDetails = detailsOf(timed.Culprits, finding.Culprits)
	t.alignWithRules(&timed)
	if !finding.BudgetEnds.IsZero() {
		timed.Window = min(timed.Window, max(finding.BudgetEnds.Sub(timed.Anchor()), 0))
	}
	timed.Overdue = timed.Window != Forever && !o.Now.Before(timed.Deadline())
	return timed, true
}

// detailsOf returns nil if no culprit has a detail.
func detailsOf(names []string, culprits []Culprit) []string {
	var byName map[string]string
	for _, culprit := range culprits {
		if culprit.Detail != "" {
			put(&byName, culprit.Name, culprit.Detail)
		}
	}
	if byName == nil {
		return nil
	}
	details := make([]string, len(names))
	for i, name := range names {
		details[i] = cmp.Or(byName[name], name)
	}
	return details
}

// alignWithRules exports an anchor that has moved as progress. The rules would take a later start
// alone for a restart of the exporter, and keep their older clock.
func (t *Tracker) alignWithRules(finding *TimedFinding) {
	anchor := finding.Anchor()
	if t.shown == nil {
		t.shown = map[*Reason]*shownClock{}
	}
	last := t.shown[finding.Reason]
	moved := last != nil && (last.moved || !anchor.Equal(last.anchor))
	t.shown[finding.Reason] = &shownClock{anchor: anchor, moved: moved}
	if moved {
		finding.Progress = anchor
	}
}

func (t *Tracker) forgetShown(o Observation) {
	for reason, shown := range t.shown {
		switch {
		case slices.ContainsFunc(t.findings, func(f TimedFinding) bool { return f.Reason == reason }):
		case shown.clearedAt.IsZero():
			shown.clearedAt = o.Now
		case o.Now.Sub(shown.clearedAt) >= o.Grace:
			delete(t.shown, reason)
		}
	}
}
