package engine

import (
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// A pass costs as much as the objects that it reads. So that a burst of events among thousands of
// pods does not cost a pass for each, an entry that read many rests in proportion before its next.
const (
	// manyObjects is the fewest related objects that earn a rest.
	manyObjects   = 200
	restPerObject = 200 * time.Microsecond
	longestRest   = time.Second
)

// assessOrRest assesses a dirty entry, or makes it due when its rest is over.
func (e *Engine) assessOrRest(en *entry) {
	if e.now.Before(en.restUntil) && en.source.state == system.Up {
		if !en.dueAt.Equal(en.restUntil) {
			e.due.schedule(en, health.Earliest(en.dueAt, en.restUntil))
		}
		return
	}
	e.assessInFamily(en)
	read := 0
	for _, sl := range en.reads {
		read += len(sl.objects)
	}
	if read >= manyObjects {
		en.restUntil = e.now.Add(min(time.Duration(read)*restPerObject, longestRest))
	}
}
