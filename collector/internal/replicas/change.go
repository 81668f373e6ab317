package replicas

import (
	"strconv"
	"time"

	"github.com/headway/headway/internal/health"
)

// Template is one of a workload's pod templates, as a ReplicaSet or a ControllerRevision holds it.
type Template struct {
	// Number rises with each change. A rollback gives an old template a new one.
	Number  int64
	Images  Images
	Created time.Time
}

// LastChange is the step to the template with the highest number. Nothing is known unless that is at least wanted.
func LastChange(templates []Template, wanted int64) health.Change {
	var newest, previous Template
	for _, t := range templates {
		if t.Number > newest.Number {
			newest, previous = t, newest
		} else if t.Number > previous.Number {
			previous = t
		}
	}
	if newest.Number < max(wanted, 1) {
		return health.Change{}
	}
	change := health.Change{From: string(previous.Images), To: string(newest.Images), Revision: strconv.FormatInt(newest.Number, 10)}
	// A template that a rollback has reused is older than the change.
	if !newest.Created.Before(previous.Created) {
		change.At = newest.Created
	}
	return change
}
