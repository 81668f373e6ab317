package engine

import (
	"slices"

	"github.com/headway/headway/internal/health"
)

// An object that waits takes the cause of the one that it waits for, which may have taken it from a third.
// So each link reads only the next, and a change at the far end is passed on link by link.

// Judges implements system.Related.
func (v *view) Judges(kind string) bool {
	return slices.ContainsFunc(v.engine.sources, func(src *source) bool { return !src.followed && src.system.Kind() == kind })
}

// CauseAmong implements system.Related.
func (v *view) CauseAmong(troubled []health.ObjectID) health.Cause {
	var worst *entry
	var its health.TimedFinding
	most := 0
	for _, id := range troubled {
		en := v.engine.entries[id]
		if en == nil || en.shown == nil {
			continue
		}
		for _, f := range en.shown.Findings {
			// A chain that leads back to the asker would grow for ever.
			if weight := weightOf(f); weight > most && !slices.Contains(f.Chain, v.entry.id) {
				worst, its, most = en, f, weight
			}
		}
	}
	if worst == nil {
		return health.Cause{}
	}
	cause := health.Cause{Name: its.Cause, Evidence: its.Evidence, Chain: slices.Concat([]health.ObjectID{worst.id}, its.Chain)}
	if worst.owner != nil && cause.Name == worst.id.Path() {
		cause.Name = worst.owner.id.Path()
	}
	if most > changing && len(its.Chain) == 0 && len(cause.Evidence) == 0 {
		cause.Evidence = []health.Evidence{{Object: worst.id.Path(), Text: its.Message}}
	}
	return cause
}

// How much a finding explains of a wait for its object.
const (
	nothing = iota
	paused
	changing
	failing
	overdue
)

func weightOf(f health.TimedFinding) int {
	switch class := f.Reason.Class; {
	case class == health.ClassHazard, f.Window == health.Forever && len(f.Chain) == 0:
		return nothing
	case class == health.ClassHold:
		return paused
	case f.Overdue:
		return overdue
	case class != health.ClassChange, len(f.Evidence) > 0:
		return failing
	default:
		return changing
	}
}

// explainsAlike compares what a waiter takes from a finding, beyond what Verdict.SameAs does.
func explainsAlike(a, b health.TimedFinding) bool {
	return slices.Equal(a.Evidence, b.Evidence) && slices.Equal(a.Chain, b.Chain) && (weightOf(a) <= changing || a.Message == b.Message)
}
