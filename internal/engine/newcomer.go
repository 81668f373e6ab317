package engine

import (
	"slices"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// newcomer judges an object as a process that has just started would. Where it misses an overdue
// finding, that finding needs history, and the rules keep its alert across a restart. So no judge has
// to declare what it remembers.
type newcomer struct {
	judge   system.Judge
	memory  health.Memory
	tracker health.Tracker
}

// askNewcomers runs only while an overdue finding is not yet known to need history. A newcomer
// gets a second pass, to show whether it would take mere activity for progress. Hazards need none:
// they make no progress, and may be overdue for months on every object of a fleet.
func (e *Engine) askNewcomers(en *entry, in system.Input, settings *health.Settings, ours []health.TimedFinding) {
	previous, doubted := en.newcomer, en.succession.InDoubt()
	en.newcomer = nil
	if len(doubted) == 0 {
		return
	}
	if previous != nil {
		en.succession.Compare(in.Now, ours, e.findingsOf(previous, en.id, in, settings))
	}
	latest := &newcomer{judge: en.source.system.NewJudge()}
	en.succession.Compare(in.Now, ours, e.findingsOf(latest, en.id, in, settings))
	if slices.ContainsFunc(doubted, func(class health.Class) bool { return class != health.ClassHazard }) {
		en.newcomer = latest
	}
}

func (e *Engine) findingsOf(n *newcomer, id health.ObjectID, in system.Input, settings *health.Settings) []health.TimedFinding {
	assessment, ok := e.callJudge(id, n.judge, &n.memory, in)
	if !ok || assessment.Stale {
		return nil
	}
	n.tracker.Observe(observationOf(in, settings, assessment.Findings))
	return n.tracker.Verdict(id).Findings
}
