package engine

import (
	"slices"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// followChange takes in what a pass says of the last change. Making an object is none, unless its judge says what it runs.
func (e *Engine) followChange(en *entry, seen health.Change, meta *system.Meta) {
	var before health.Change
	if en.Change != nil {
		before = *en.Change
	}
	if seen == (health.Change{}) && meta.Generation > 1 {
		seen = meta.Complete(seen)
	}
	if change := seen.After(before, e.now); change != before {
		en.Change = new(change)
	}
}

// brief shares the entry's own copy where it can.
func brief(change *health.Change) *health.Change {
	if change == nil || *change == (health.Change{}) {
		return nil
	}
	if shorter := change.Brief(); shorter != *change {
		return new(shorter)
	}
	return change
}

// changeOf is an owner's own if its judge knows what it runs. Otherwise it is the latest among its
// workloads that are in trouble or, if none is, among them all.
func changeOf(owner *Object, dependents []*entry) *health.Change {
	if owner.Change != nil && owner.Change.To != "" {
		return owner.Change
	}
	var best *Object
	for _, dependent := range dependents {
		o := dependent.object
		if o == nil || o.Change == nil || o.Change.To == "" {
			continue
		}
		if best == nil || o.State.Rank() > best.State.Rank() || (o.State == best.State && o.Change.At.After(best.Change.At)) {
			best = o
		}
	}
	if best == nil {
		return owner.Change
	}
	return best.Change
}

// failingOf prefers the container of a pod that the owner's worst finding blames, such as that of a CronJob's latest run.
func failingOf(owner *Object, dependents []*entry) *system.Failing {
	failing := owner.Failing
	for _, dependent := range dependents {
		if its := dependent.shown; its != nil && its.Failing != nil && len(its.Findings) > 0 {
			if len(owner.Findings) > 0 && slices.Contains(owner.Findings[0].Culprits, its.Failing.Pod) {
				return its.Failing
			}
			failing = failing.Or(its.Failing)
		}
	}
	return failing
}

// awaitedBy lists the objects that the entry's last pass asked about.
func (e *Engine) awaitedBy(en *entry) (ids []health.ObjectID) {
	for i, q := range e.awaited.asked[en] {
		if i == 0 {
			ids = q.ids
		} else {
			ids = slices.Concat(ids, q.ids)
		}
	}
	return ids
}
