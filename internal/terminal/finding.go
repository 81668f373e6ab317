package terminal

import (
	"fmt"
	"strings"
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

// describe puts a finding on one line: "RollingUpgrade [broker 202]: 4 of 9 brokers restarted, no progress for 15m".
func describe(finding health.TimedFinding, now time.Time) string {
	return withTiming(headline(finding, now), finding, now)
}

func headline(finding health.TimedFinding, now time.Time) string {
	text := finding.Reason.Name
	if finding.Reason.Class == health.ClassHazard {
		text = "hazard " + text
	}
	if len(finding.Culprits) > 0 && !onTrack(finding, now) {
		text += " [" + culprits(finding) + "]"
	}
	return prose.Plain(text + ": " + finding.Message)
}

// onTrack is true of a change in the first half of its window. Nothing is to blame for it, and its deadline is no news.
func onTrack(finding health.TimedFinding, now time.Time) bool {
	return finding.Reason.Class == health.ClassChange && !finding.Overdue && now.Sub(finding.Anchor()) < finding.Window/2
}

// culprits puts semicolons between descriptions, which may hold commas: "broker 1, pod prod-kafka-1".
func culprits(finding health.TimedFinding) string {
	const most = 3
	if finding.CulpritDetails == nil {
		return prose.List(finding.Culprits)
	}
	text := strings.Join(finding.CulpritDetails[:min(most, len(finding.CulpritDetails))], "; ")
	if more := len(finding.CulpritDetails) - most; more > 0 {
		text += fmt.Sprintf(" and %d more", more)
	}
	return text
}

func withTiming(text string, finding health.TimedFinding, now time.Time) string {
	if timing := timing(finding, now); timing != "" {
		return text + ", " + timing
	}
	return text
}

// timing says how the finding stands against its deadline.
func timing(finding health.TimedFinding, now time.Time) string {
	isChange := finding.Reason.Class == health.ClassChange
	age := prose.Duration(now.Sub(finding.Anchor()))
	switch left := prose.Duration(finding.Deadline().Sub(now)); {
	case finding.Window == health.Forever, finding.Overdue && age == "0s", onTrack(finding, now):
		return ""
	case finding.Overdue && isChange:
		return "no progress for " + age
	case finding.Overdue:
		return "for " + age
	case isChange:
		return "no progress for " + age + ", stalls in " + left
	default:
		return "alerts in " + left
	}
}

// steps says how far a rollout has come: "2 of 5 steps done, about 6m left". An estimate that has passed is left out.
func steps(progress *health.Steps, now time.Time) string {
	if progress == nil {
		return ""
	}
	text := fmt.Sprintf("%d of %s done", progress.Done, prose.Count(progress.Total, "step"))
	left := progress.ETA.Sub(now)
	if left > time.Minute {
		left = left.Round(time.Minute)
	}
	if left >= time.Second {
		text += ", about " + prose.Duration(left) + " left"
	}
	return text
}
