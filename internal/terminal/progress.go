package terminal

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/headway/headway/internal/explain"
	"github.com/headway/headway/internal/gate"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

// heartbeat keeps CI systems from killing a job that has been silent for long.
const heartbeat = time.Minute

// Progress shows how `wait` is getting on: a live line on a terminal, plain lines elsewhere.
type Progress struct {
	screen Screen
	start  time.Time
	// told holds what was last said on each subject, less the times that change by themselves.
	told     map[string]string
	lastLine time.Time
	live     bool
}

// NewProgress begins at start.
func NewProgress(screen Screen, start time.Time) *Progress {
	return &Progress{screen: screen, start: start, told: map[string]string{}, lastLine: start}
}

// Note says something about the wait as a whole, once.
func (p *Progress) Note(now time.Time, text string) {
	if p.told[text] == "" {
		p.told[text] = text
		p.line(now, prose.Plain(text))
	}
}

// Show brings the display up to date with statuses, which are worst first.
func (p *Progress) Show(now time.Time, statuses []gate.Status) {
	if p.screen.Width > 0 {
		p.showLive(now, statuses)
		return
	}
	for _, status := range statuses {
		subject, gist := status.String(), fmt.Sprint(status.State, status.Outcome, status.LeftOver, status.Differences)
		if status.Culprit != nil {
			gist += describeCulprit(*status.Culprit)
		}
		if status.Progress != nil {
			gist += fmt.Sprint(status.Progress.Done)
		}
		for _, finding := range status.Findings {
			gist += fmt.Sprint(finding.Reason.Name, finding.Culprits, finding.Message, finding.Overdue)
		}
		// A brief settling is over before anyone reads of it.
		brief := status.State == health.Healthy && status.Outcome == gate.Waiting && status.Settling > 0 && status.Settling <= system.BriefSettle
		if p.told[subject] != gist && status.Outcome != gate.Failed && !brief {
			p.told[subject] = gist
			p.line(now, describeStatus(status, now))
		}
	}
	if now.Sub(p.lastLine) >= heartbeat {
		p.line(now, overview(statuses, now))
	}
}

func (p *Progress) showLive(now time.Time, statuses []gate.Status) {
	// A line that wraps cannot be rewritten, so it is cut. The terminal is told to do the same, in case it has shrunk.
	const noWrap, wrap, more = "\x1b[?7l", "\x1b[?7h", "…"
	line := p.stamp(now) + overview(statuses, now)
	if columns(line) >= p.screen.Width {
		head, _ := cut(line, p.screen.Width-1-columns(more))
		line = head + more
	}
	p.clear()
	p.live = true
	_, _ = fmt.Fprint(p.screen.Out, noWrap, line, wrap)
}

// End leaves the last word on the screen, with the report on each object that has one.
func (p *Progress) End(now time.Time, statuses []gate.Status, reports []*explain.Report) {
	p.clear()
	for _, status := range statuses {
		if i := slices.IndexFunc(reports, func(r *explain.Report) bool { return r.ObjectID == status.ObjectID }); i >= 0 {
			p.line(now, p.screen.verdictOf(reports[i], now))
			p.screen.writeFields(fieldsOf(reports[i], now))
			_, _ = fmt.Fprintln(p.screen.Out)
		} else if p.screen.Width > 0 || status.Outcome != gate.Passed {
			p.line(now, describeStatus(status, now))
		}
	}
}

func (p *Progress) clear() {
	if p.live {
		p.live = false
		_, _ = fmt.Fprint(p.screen.Out, "\r\x1b[K")
	}
}

func (p *Progress) line(now time.Time, text string) {
	p.clear()
	p.lastLine = now
	p.screen.Say(p.stamp(now), text)
}

func (p *Progress) stamp(now time.Time) string {
	return fmt.Sprintf("[%s] ", prose.Duration(now.Sub(p.start)))
}

func overview(statuses []gate.Status, now time.Time) string {
	if len(statuses) == 0 {
		return "nothing found yet"
	}
	text := describeStatus(statuses[0], now)
	if len(statuses) == 1 {
		return text
	}
	passed := 0
	for _, status := range statuses {
		if status.Outcome == gate.Passed {
			passed++
		}
	}
	return fmt.Sprintf("%d of %d done; %s", passed, len(statuses), text)
}

func describeCulprit(culprit health.Verdict) string {
	text := "it waits for " + culprit.String() + ", which is " + string(culprit.State)
	if len(culprit.Findings) > 0 {
		text += ": " + culprit.Findings[0].Message
	}
	return text
}

func describeStatus(status gate.Status, now time.Time) string {
	subject := prose.Plain(status.String())
	switch {
	case status.State == health.Gone && status.Settling > 0:
		return subject + " was deleted; waiting " + prose.Duration(status.Settling) + " for it to be made again"
	case status.State == health.Gone && status.Seen:
		return subject + " was deleted"
	case status.State == health.Gone:
		return subject + " is not found yet"
	case status.PastFailure:
		return subject + " " + prose.Plain(cmp.Or(status.Summary, "has failed"))
	case !status.Observed:
		return subject + " cannot be seen just now; still trying"
	case len(status.Differences) > 0:
		return subject + " does not have the given spec: " + prose.Plain(prose.ListPhrases(status.Differences))
	case status.Excused && status.State == health.Unknown && status.Outcome == gate.Passed:
		return subject + " is passed over: it has no status that says whether it is healthy"
	case status.Excused && status.State == health.Unknown:
		return subject + " has no status that says whether it is healthy; waiting " + prose.Duration(status.Settling) + " for one"
	}
	text := subject + " is " + string(status.State)
	if status.LeftOver {
		text += " from before this release, which may fix that"
	}
	if status.Accepted {
		text += ", which does not hold up this release"
	}
	var details []string
	if status.Progress != nil {
		details = append(details, steps(status.Progress, now))
	}
	switch {
	case status.LeftOver:
		for _, finding := range status.Findings {
			if finding.Reason.Class != health.ClassHazard {
				details = append(details, finding.Message)
			}
		}
	case status.State != health.Healthy && len(status.Findings) > 0:
		details = append(details, withTiming(status.Findings[0].Message, status.Findings[0], now))
	case status.Summary != "":
		details = append(details, status.Summary)
	}
	if status.Culprit != nil {
		details = append(details, describeCulprit(*status.Culprit))
	}
	switch {
	case status.Soaking:
		details = append(details, "its pods must stay up for "+prose.Duration(status.Settling)+" more")
	case status.Settling > system.BriefSettle:
		details = append(details, "that may be the last deploy's result, so it must hold for "+prose.Duration(status.Settling)+" more")
	}
	if len(details) > 0 {
		text += ": " + prose.Plain(strings.Join(details, "; "))
	}
	return text
}
