package terminal

import (
	"fmt"
	"strings"
	"time"

	"github.com/headway/headway/internal/gate"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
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

// Show brings the display up to date with standings, which are worst first.
func (p *Progress) Show(now time.Time, standings []gate.Standing) {
	if p.screen.Width > 0 {
		p.showLive(now, standings)
		return
	}
	for _, standing := range standings {
		subject, gist := standing.String(), fmt.Sprint(standing.State, standing.Outcome)
		for _, finding := range standing.Findings {
			gist += fmt.Sprint(finding.Reason.Name, finding.Culprits, finding.Message, finding.Overdue)
		}
		if p.told[subject] != gist && standing.Outcome != gate.Failed {
			p.told[subject] = gist
			p.line(now, describeStanding(standing, now))
		}
	}
	if now.Sub(p.lastLine) >= heartbeat {
		p.line(now, overview(standings, now))
	}
}

func (p *Progress) showLive(now time.Time, standings []gate.Standing) {
	// A line that wraps cannot be rewritten, so the terminal is told to cut it instead.
	const noWrap, wrap = "\x1b[?7l", "\x1b[?7h"
	p.clear()
	p.live = true
	_, _ = fmt.Fprint(p.screen.Out, noWrap, p.stamp(now), overview(standings, now), wrap)
}

// End leaves the last word on the screen: for a failure, the reason, the culprit and what to do next.
func (p *Progress) End(now time.Time, standings []gate.Standing) {
	p.clear()
	for _, standing := range standings {
		if standing.Outcome == gate.Failed && standing.State == health.Degraded {
			p.line(now, prose.Plain(standing.String())+" is "+p.screen.paint(standing.State, string(standing.State)))
			p.explain(now, standing.Verdict)
		} else if p.screen.Width > 0 || standing.Outcome != gate.Passed {
			p.line(now, describeStanding(standing, now))
		}
	}
}

func (p *Progress) explain(now time.Time, verdict health.Verdict) {
	field := func(name, text string) {
		if text != "" {
			_, _ = fmt.Fprintf(p.screen.Out, "  %-9s %s\n", name, prose.Plain(text))
		}
	}
	for _, finding := range verdict.Findings {
		if finding.State() != health.Degraded {
			continue
		}
		_, _ = fmt.Fprintln(p.screen.Out)
		field("Reason:", finding.Reason.Name+" ("+finding.Reason.Summary+")")
		field("Culprit:", strings.Join(finding.Culprits, ", "))
		field("What:", withTiming(finding.Message, finding, now))
		for _, command := range finding.Reason.DiagnoseFor(verdict.ObjectID) {
			field("Look:", command)
		}
		field("Next:", strings.Join(strings.Fields(finding.Reason.MendFor(verdict.ObjectID)), " "))
		field("Runbook:", finding.Reason.RunbookURL())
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
	_, _ = fmt.Fprintln(p.screen.Out, p.stamp(now)+text)
}

func (p *Progress) stamp(now time.Time) string {
	return fmt.Sprintf("[%s] ", prose.Duration(now.Sub(p.start)))
}

func overview(standings []gate.Standing, now time.Time) string {
	if len(standings) == 0 {
		return "nothing found yet"
	}
	text := describeStanding(standings[0], now)
	if len(standings) == 1 {
		return text
	}
	passed := 0
	for _, standing := range standings {
		if standing.Outcome == gate.Passed {
			passed++
		}
	}
	return fmt.Sprintf("%d of %d done; %s", passed, len(standings), text)
}

func describeStanding(standing gate.Standing, now time.Time) string {
	subject := prose.Plain(standing.String())
	switch {
	case standing.State == health.Gone && standing.Seen:
		return subject + " was deleted"
	case standing.State == health.Gone:
		return subject + " is not found yet"
	case !standing.Observed:
		return subject + " cannot be seen just now; still trying"
	}
	text := subject + " is " + string(standing.State)
	if standing.State != health.Healthy {
		text += ": " + prose.Plain(withTiming(standing.Findings[0].Message, standing.Findings[0], now))
	} else if standing.Summary != "" {
		text += ": " + prose.Plain(standing.Summary)
	}
	if standing.Settling > 0 {
		text += "; that may be the last deploy's result, so it must hold for " + prose.Duration(standing.Settling) + " more"
	}
	return text
}
