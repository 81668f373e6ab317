package terminal

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

// Story tells a replay as it unfolds: each change of verdict, and which alerts would fire.
type Story struct {
	screen Screen
	start  time.Time
	last   map[health.ObjectID]health.Verdict
	alerts int
}

// NewStory begins a story whose times count from start.
func NewStory(screen Screen, start time.Time) *Story {
	return &Story{screen: screen, start: start, last: map[health.ObjectID]health.Verdict{}}
}

// Restart tells of a restart of the exporter.
func (s *Story) Restart(at time.Time) {
	s.line(s.offset(at), "The exporter restarts.")
}

// Change tells of a new verdict, and of what differs from the last one.
func (s *Story) Change(at time.Time, verdict health.Verdict) {
	before := s.last[verdict.ObjectID]
	s.last[verdict.ObjectID] = verdict
	verb := "is"
	if before.State == verdict.State {
		verb = "is still"
	}
	text := fmt.Sprintf("%s %s %s", prose.Plain(verdict.String()), verb, s.screen.paint(verdict.State, string(verdict.State)))
	if verdict.Progress != nil {
		text += ": " + steps(verdict.Progress, at)
	}
	s.line(s.offset(at), text)
	if !verdict.Observed {
		if verdict.State != health.Gone {
			s.line("", "  It cannot be seen; no alert starts or resolves meanwhile.")
		}
		return
	}
	for _, old := range before.Findings {
		if _, present := findingOf(verdict, old.Reason); !present {
			s.line("", "  "+old.Reason.Name+" is over"+s.alertChange(old, false))
		}
	}
	for _, finding := range verdict.Findings {
		old, known := findingOf(before, finding.Reason)
		if known && old.Overdue == finding.Overdue && slices.Equal(old.Culprits, finding.Culprits) {
			continue
		}
		old.Reason = finding.Reason
		s.line("", "  "+describe(finding, at)+s.alertChange(old, finding.Overdue))
	}
}

// Remark adds a line that belongs to no time.
func (s *Story) Remark(text string) { s.line("", prose.Plain(text)) }

// End sums the story up.
func (s *Story) End(at time.Time) {
	counts := map[health.State]int{}
	for _, verdict := range s.last {
		counts[verdict.State]++
	}
	s.line(s.offset(at), fmt.Sprintf("The end: %s. %s fired.", tally(counts), prose.Count(s.alerts, "alert")))
}

func (s *Story) alertChange(before health.TimedFinding, overdue bool) string {
	switch {
	case before.Overdue == overdue:
		return ""
	case overdue:
		s.alerts++
		return "; " + before.Reason.Class.Alert() + " fires"
	default:
		return "; " + before.Reason.Class.Alert() + " resolves"
	}
}

func (s *Story) offset(at time.Time) string {
	return at.Sub(s.start).Truncate(time.Second).String()
}

func (s *Story) line(offset, text string) {
	unindented := strings.TrimLeft(text, " ")
	s.screen.Say(fmt.Sprintf("%9s  %s", offset, text[:len(text)-len(unindented)]), unindented)
}

func findingOf(verdict health.Verdict, reason *health.Reason) (health.TimedFinding, bool) {
	i := slices.IndexFunc(verdict.Findings, func(f health.TimedFinding) bool { return f.Reason == reason })
	if i < 0 {
		return health.TimedFinding{}, false
	}
	return verdict.Findings[i], true
}

func tally(counts map[health.State]int) string {
	var parts []string
	for _, state := range append(slices.Clone(health.States), health.Gone) {
		if counts[state] > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", counts[state], state))
		}
	}
	if len(parts) == 0 {
		return "no objects"
	}
	return strings.Join(parts, ", ")
}
