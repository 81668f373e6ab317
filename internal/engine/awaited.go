package engine

import (
	"maps"
	"slices"

	"github.com/headway/headway/internal/health"
)

// maxAwaitRounds bounds how far one Advance follows objects that wait for objects that wait.
const maxAwaitRounds = 20

// awaited notes which judges have asked about the verdicts of other objects.
type awaited struct {
	by map[health.ObjectID]map[*question]struct{}
	// asked is each entry's questions at its last pass.
	asked map[*entry][]*question
	// passedOn holds the askers whose answers have changed, which matters to those who wait for them in turn.
	passedOn []health.ObjectID
}

// Troubled implements system.Related.
func (v *view) Troubled(ids []health.ObjectID, held bool) []health.ObjectID {
	if len(ids) == 0 {
		return nil
	}
	e := v.engine
	var q *question
	if i := slices.IndexFunc(e.awaited.asked[v.entry], func(q *question) bool { return q.isAbout(ids) }); i >= 0 {
		q = e.awaited.asked[v.entry][i]
	} else {
		q = e.newQuestion(v.entry, ids)
	}
	v.questions = append(v.questions, q)

	before := q.worst
	answer := q.answer(held, func(id health.ObjectID) standing {
		return e.standingOf(id, map[health.ObjectID]bool{v.entry.id: true})
	})
	if q.worst != before {
		e.awaited.passedOn = append(e.awaited.passedOn, v.entry.id)
	}
	return answer
}

func (e *Engine) newQuestion(asker *entry, ids []health.ObjectID) *question {
	q, isJudged := &question{asker: asker, ids: ids, standings: map[health.ObjectID]standing{}}, map[string]bool{}
	for _, src := range e.sources {
		isJudged[src.system.Kind()] = true
	}
	if e.awaited.by == nil {
		e.awaited.by, e.awaited.asked = map[health.ObjectID]map[*question]struct{}{}, map[*entry][]*question{}
	}
	for _, id := range ids {
		// Most of what a GitOps object lists is of kinds that nobody judges.
		if !isJudged[id.Kind] {
			q.hasOtherKinds = true
			continue
		}
		if e.awaited.by[id] == nil {
			e.awaited.by[id] = map[*question]struct{}{}
		}
		e.awaited.by[id][q], q.stale = struct{}{}, append(q.stale, id)
	}
	return q
}

// standingOf does not count the asker's own trouble, so that of objects that wait for each other, one alerts.
func (e *Engine) standingOf(id health.ObjectID, visited map[health.ObjectID]bool) standing {
	en := e.entries[id]
	switch {
	case en == nil || en.shown == nil || (en.source.followed && en.owner == nil):
		return unjudged
	case visited[id]:
		return sound
	}
	visited[id] = true
	worst := sound
	for _, f := range en.shown.Findings {
		switch {
		case f.Window == health.Forever || f.State() == health.Healthy:
		case f.State() == health.Suspended:
			worst = onHold
		default:
			return alerting
		}
	}
	for _, q := range e.awaited.asked[en] {
		for _, next := range q.with[q.worst] {
			if worst >= q.worst {
				break
			}
			worst = max(worst, e.standingOf(next, visited))
		}
	}
	return worst
}

// keep drops the entry's other questions.
func (a *awaited) keep(en *entry, questions []*question) {
	for _, old := range a.asked[en] {
		if slices.Contains(questions, old) {
			continue
		}
		for id := range old.standings {
			if delete(a.by[id], old); len(a.by[id]) == 0 {
				delete(a.by, id)
			}
		}
	}
	if delete(a.asked, en); len(questions) > 0 {
		a.asked[en] = questions
	}
}

// outdate notes that the object has changed or gone, and calls judgeAgain for each who asked about it.
func (a *awaited) outdate(id health.ObjectID, judgeAgain func(*entry)) {
	for q := range a.by[id] {
		q.outdate(id)
		judgeAgain(q.asker)
	}
}

// judgeWaiters judges again those who asked about the changed verdicts, and returns the changes as
// they stand at the end. The order is fixed, so that all replicas agree.
func (e *Engine) judgeWaiters(changes []health.Verdict) []health.Verdict {
	if len(e.awaited.asked) == 0 {
		return changes
	}
	final := map[health.ObjectID]health.Verdict{}
	for round := 0; len(changes)+len(e.awaited.passedOn) > 0; round++ {
		waiters, changed := map[*entry]struct{}{}, e.awaited.passedOn
		for _, verdict := range changes {
			final[verdict.ObjectID], changed = verdict, append(changed, verdict.ObjectID)
		}
		for _, id := range changed {
			e.awaited.outdate(id, func(asker *entry) { waiters[asker] = struct{}{} })
		}
		if changes, e.awaited.passedOn = nil, nil; round == maxAwaitRounds {
			break
		}
		for _, en := range slices.SortedFunc(maps.Keys(waiters), byID) {
			e.assessOrRest(en)
			changes = append(changes, e.publish()...)
		}
	}
	return slices.Collect(maps.Values(final))
}
