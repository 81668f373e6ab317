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
	by map[health.ObjectID]map[*entry]struct{}
	// asked is each entry's questions at its last pass.
	asked map[*entry]questions
}

type questions struct {
	all, troubled []health.ObjectID
}

// Troubled implements system.Related.
func (v *view) Troubled(ids []health.ObjectID) []health.ObjectID {
	e, q := v.engine, questions{}
	for _, id := range ids {
		// Most of what a GitOps object lists is of kinds that nobody judges.
		if slices.ContainsFunc(e.sources, func(src *source) bool { return src.system.Kind() == id.Kind }) {
			q.all = append(q.all, id)
			if e.leadsToAlert(id, map[health.ObjectID]bool{v.entry.id: true}) {
				q.troubled = append(q.troubled, id)
			}
		}
	}
	e.awaited.set(v.entry, q)
	return q.troubled
}

// leadsToAlert does not count the asker's own trouble, so that of objects that wait for each other, one alerts.
func (e *Engine) leadsToAlert(id health.ObjectID, visited map[health.ObjectID]bool) bool {
	en := e.entries[id]
	if visited[id] || en == nil || en.shown == nil || (en.source.followed && en.owner == nil) {
		return false
	}
	visited[id] = true
	return slices.ContainsFunc(en.shown.Findings, func(f health.TimedFinding) bool {
		return f.Window != health.Forever && f.State() != health.Healthy
	}) || slices.ContainsFunc(e.awaited.asked[en].troubled, func(next health.ObjectID) bool { return e.leadsToAlert(next, visited) })
}

func (a *awaited) set(en *entry, q questions) {
	for _, id := range a.asked[en].all {
		if delete(a.by[id], en); len(a.by[id]) == 0 {
			delete(a.by, id)
		}
	}
	if delete(a.asked, en); len(q.all) == 0 {
		return
	}
	if a.asked == nil {
		a.asked, a.by = map[*entry]questions{}, map[health.ObjectID]map[*entry]struct{}{}
	}
	a.asked[en] = q
	for _, id := range q.all {
		if a.by[id] == nil {
			a.by[id] = map[*entry]struct{}{}
		}
		a.by[id][en] = struct{}{}
	}
}

// judgeWaiters judges again those who asked about the changed verdicts, and returns the changes as
// they stand at the end. The order is fixed, so that all replicas agree.
func (e *Engine) judgeWaiters(changes []health.Verdict) []health.Verdict {
	if len(e.awaited.asked) == 0 {
		return changes
	}
	final := map[health.ObjectID]health.Verdict{}
	for round := 0; len(changes) > 0; round++ {
		waiters := map[*entry]struct{}{}
		for _, verdict := range changes {
			if final[verdict.ObjectID] = verdict; round < maxAwaitRounds {
				maps.Copy(waiters, e.awaited.by[verdict.ObjectID])
			}
		}
		changes = nil
		for _, en := range slices.SortedFunc(maps.Keys(waiters), func(a, b *entry) int { return a.id.Compare(b.id) }) {
			e.assessOrRest(en)
			changes = append(changes, e.publish()...)
		}
	}
	return slices.Collect(maps.Values(final))
}
