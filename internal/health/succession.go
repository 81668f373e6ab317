package health

import (
	"slices"
	"time"
)

const (
	// KeepAfterRestart is how long the rules keep an alert that needs history once its process has gone.
	KeepAfterRestart = 30 * time.Minute
	// doubtedFor is how long the rules may doubt what a new process found at first sight.
	doubtedFor = 15 * time.Minute
	// endExportedFor is how long the end of a finding is exported, so that a few missed scrapes do not lose it.
	endExportedFor = 10 * time.Minute
)

// Succession is what the rules must know to carry one object's alerts from this process to the next:
// which overdue findings a new process would miss, and which findings have truly ended.
// The zero value has seen nothing yet.
type Succession struct {
	firstSeen time.Time
	notes     []Note
}

// Note is what a Succession knows of one reason.
type Note struct {
	Reason *Reason
	// NeedsHistory says that a new process would not have found it overdue.
	NeedsHistory bool
	// EndedAt is when it cleared or stopped being overdue. It is zero until then.
	EndedAt time.Time

	overdue bool
	// doubtedUntil is zero unless the finding was there at first sight.
	doubtedUntil time.Time
	// endProvedAt is EndedAt for a finding that was overdue. Any other may just be flapping, so its
	// end counts only after a whole grace.
	endProvedAt time.Time
}

// Ended reports whether the finding is known to have ended lately.
func (n Note) Ended(now time.Time) bool {
	return !n.EndedAt.IsZero() && !now.Before(n.endProvedAt) && !n.expired(now)
}

// Doubtful reports whether this is a fault or failure that was there at first sight, and that the process
// has not yet watched for long.
func (n Note) Doubtful(now time.Time) bool {
	return (n.Reason.Class == ClassFault || n.Reason.Class == ClassFailure) && n.EndedAt.IsZero() && now.Before(n.doubtedUntil)
}

// EndedBy returns the note of a finding that is no longer overdue, and false once that is old news.
func (n Note) EndedBy(now time.Time) (Note, bool) {
	if n.EndedAt.IsZero() {
		n.EndedAt, n.endProvedAt = now, now
	}
	return n, !n.expired(now)
}

func (n Note) expired(now time.Time) bool {
	return !n.EndedAt.IsZero() && now.Sub(n.endProvedAt) >= endExportedFor
}

// Notes returns a copy of the notes.
func (s *Succession) Notes() []Note { return slices.Clone(s.notes) }

// Observe takes the findings of a pass.
func (s *Succession) Observe(now time.Time, grace time.Duration, findings []TimedFinding) {
	if s.firstSeen.IsZero() {
		s.firstSeen = now
	}
	s.notes = slices.DeleteFunc(s.notes, func(n Note) bool { return n.expired(now) })
	// The rules may be keeping an alert for any finding that a young process sees.
	young := now.Sub(s.firstSeen) < KeepAfterRestart
	for _, f := range findings {
		if (young || f.Overdue) && s.noteOf(f.Reason) == nil {
			note := Note{Reason: f.Reason}
			if now.Equal(s.firstSeen) {
				note.doubtedUntil = now.Add(doubtedFor)
			}
			s.notes = append(s.notes, note)
		}
	}
	for i := range s.notes {
		note := &s.notes[i]
		finding := findingOf(findings, note.Reason)
		// A finding that returns after a whole grace is a new episode, which this process saw begin.
		if !note.EndedAt.IsZero() && now.Sub(note.EndedAt) >= grace {
			note.doubtedUntil = time.Time{}
		}
		switch {
		case finding != nil && finding.Overdue:
			note.EndedAt, note.overdue = time.Time{}, true
		case note.overdue:
			note.EndedAt, note.endProvedAt, note.overdue = now, now, false
		case finding == nil && note.EndedAt.IsZero():
			note.EndedAt, note.endProvedAt = now, now.Add(grace)
		case finding != nil && now.Before(note.endProvedAt):
			note.EndedAt = time.Time{}
		}
	}
}

// InDoubt returns the classes of the findings that are overdue and not yet known to need history.
func (s *Succession) InDoubt() (classes []Class) {
	for _, n := range s.notes {
		if n.overdue && !n.NeedsHistory {
			classes = append(classes, n.Reason.Class)
		}
	}
	return classes
}

// Compare marks the overdue findings that would not be overdue in the rules if a new process, whose
// findings are theirs, took over now. The rules lend it the old clock, but believe its progress and window.
func (s *Succession) Compare(now time.Time, ours, theirs []TimedFinding) {
	for _, f := range ours {
		if !f.Overdue {
			continue
		}
		other := findingOf(theirs, f.Reason)
		if other == nil || now.Sub(Latest(f.Anchor(), other.Progress)) < other.Window {
			s.noteOf(f.Reason).NeedsHistory = true
		}
	}
}

func (s *Succession) noteOf(reason *Reason) *Note {
	if i := slices.IndexFunc(s.notes, func(n Note) bool { return n.Reason == reason }); i >= 0 {
		return &s.notes[i]
	}
	return nil
}

func findingOf(findings []TimedFinding, reason *Reason) *TimedFinding {
	if i := slices.IndexFunc(findings, func(f TimedFinding) bool { return f.Reason == reason }); i >= 0 {
		return &findings[i]
	}
	return nil
}
