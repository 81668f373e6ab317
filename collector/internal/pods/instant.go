package pods

import (
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headway/headway/internal/system"
)

// instant is a time in whole seconds, as the API has them, in a third of the space. 0 is none.
type instant int64

// instantOf gives none for 1970, which is when a container that could not start says that it did.
func instantOf(t metav1.Time) instant {
	if t.IsZero() {
		return 0
	}
	return instant(max(t.Unix(), 0))
}

func (i instant) time() time.Time {
	if i == 0 {
		return time.Time{}
	}
	return time.Unix(int64(i), 0).UTC()
}

func (i instant) timestamp() system.Time { return system.Time{Time: i.time()} }

// until is 0 unless both are known, and end is the later.
func (i instant) until(end instant) time.Duration {
	if i == 0 || end < i {
		return 0
	}
	return end.time().Sub(i.time())
}
