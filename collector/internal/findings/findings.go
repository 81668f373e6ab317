// Package findings makes the findings that judges of any system raise alike.
package findings

import (
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

// Deleting is the finding for an object that a finalizer holds. Its window runs from the deletion,
// whatever change was under way before.
func Deleting(meta *system.Meta, window time.Duration, message string) health.Finding {
	at := meta.DeletionTimestamp.Time
	return health.Finding{
		Reason: health.Deleting, Window: window, Since: at,
		Marks: []health.Mark{{Name: "deleted", At: at}}, Message: message,
	}
}

// UnknownWord is the message for a status word that a judge has no meaning for. The subject leads up
// to the word: "the phase is".
func UnknownWord(subject, word string) string {
	return subject + " " + prose.Quote(word) + ", which Headway does not know"
}
