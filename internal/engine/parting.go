package engine

import (
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// partings are the deletions that wait a turn. With ttlSecondsAfterFinished: 0, a Job is deleted within
// milliseconds of its end. Were both taken in one turn, neither its CronJob nor a gate would learn how it ended.
type partings map[partingKey]parting

type partingKey struct {
	resource *system.Resource
	objectKey
}

type parting struct {
	// terminating is nil once the object has gone.
	terminating system.Object
	// at is when it takes effect, which leaves a gate the time to take a snapshot. It is zero until the next turn.
	at time.Time
}

// postpone keeps back the deletion of a run whose last change has yet to be judged, and reports whether it did.
func (e *Engine) postpone(resource *system.Resource, key objectKey, terminating system.Object) bool {
	p, waits := e.partings[partingKey{resource, key}]
	for src := range e.sourcesOf(resource, key.namespace) {
		_, unjudged := e.dirty[e.entries[src.idOf(key)]]
		waits = waits || (unjudged && src.system.Finishes)
	}
	if waits {
		e.partings[partingKey{resource, key}] = parting{terminating, p.at}
	}
	return waits
}

// part begins a turn with the deletions that have waited long enough.
func (e *Engine) part() {
	for key, p := range e.partings {
		switch {
		case p.at.IsZero():
			e.partings[key] = parting{p.terminating, e.now.Add(batchDelay)}
		case e.now.Before(p.at):
		case p.terminating != nil:
			e.put(key.resource, p.terminating)
		default:
			e.remove(key.resource, key.objectKey)
		}
	}
}

func (all partings) next() (at time.Time) {
	for _, p := range all {
		at = health.Earliest(at, p.at)
	}
	return at
}
