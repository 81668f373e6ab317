package terminal

import (
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

// describe puts a finding on one line: "RollingUpgrade [202]: 4 of 9 brokers restarted, stalls in 13m".
func describe(finding health.TimedFinding, now time.Time) string {
	return withTiming(headline(finding), finding, now)
}

func headline(finding health.TimedFinding) string {
	text := finding.Reason.Name
	if finding.Reason.Class == health.ClassHazard {
		text = "hazard " + text
	}
	if len(finding.Culprits) > 0 {
		text += " [" + prose.List(finding.Culprits) + "]"
	}
	return prose.Plain(text + ": " + finding.Message)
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
	case finding.Window == health.Forever, finding.Overdue && age == "0s":
		return ""
	case finding.Overdue && isChange:
		return "no progress for " + age
	case finding.Overdue:
		return "for " + age
	case isChange:
		return "stalls in " + left
	default:
		return "alerts in " + left
	}
}
