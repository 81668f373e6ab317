package gate

import (
	"time"

	"github.com/headway/headway/internal/engine"
)

// fightPause outlasts the slowest common loop that undoes an edit: Argo CD's self-heal, at 5m.
const fightPause = 6 * time.Minute

// Release follows one object through all its edits, as one `wait` after another would. The zero value has seen nothing yet.
type Release struct {
	awaited awaited
	// lastEdit is when the latest edit was seen, whether or not it earned a fresh window.
	lastEdit time.Time
}

// Status takes in the object as it is now.
func (r *Release) Status(now time.Time, object *engine.Object) Status {
	if r.awaited.last != nil && wasEdited(r.awaited.last, object) {
		r.lastEdit = now
	}
	status := r.awaited.status(now, object.Verdict, object, nil)
	// Any number of fixes may be tried in turn, but edits that never pause are two controllers in a fight.
	if status.Outcome == Passed || now.Sub(r.lastEdit) >= fightPause {
		r.awaited.freshWindows = 0
	}
	return status
}
