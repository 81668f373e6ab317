package gate

import (
	"time"

	"github.com/headway/headway/internal/engine"
)

// Release follows one object through all its edits, as one `wait` after another would. The zero value has seen nothing yet.
type Release struct{ awaited awaited }

// Status takes in the object as it is now.
func (r *Release) Status(now time.Time, object *engine.Object) Status {
	status := r.awaited.status(now, object.Verdict, object, nil)
	if status.Outcome == Passed {
		r.awaited.freshWindows = 0
	}
	return status
}
