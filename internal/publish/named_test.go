package publish

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"
)

func newNamedWorld(t *testing.T) *world {
	w := &world{T: t, named: true}
	w.begin()
	return w
}

func TestAnOperatorThatRollsAtEachWriteRollsOnceForEachEdit(t *testing.T) {
	for _, delay := range []time.Duration{0, 15 * time.Second, 45 * time.Second, 5 * time.Minute} {
		w := newNamedWorld(t)
		var rollAt time.Time
		w.afterWrite = func() error {
			rollAt = w.now.Add(delay)
			return nil
		}
		for generation := range int64(2) {
			w.writes, w.widget.Metadata.Generation = nil, generation+1
			for range 1200 {
				if w.widget.Status.Phase = ""; !w.now.Before(rollAt) && w.now.Sub(rollAt) < time.Minute {
					w.widget.Status.Phase = fmt.Sprint("turning ", int(w.now.Sub(rollAt)/(20*time.Second)))
				}
				w.pass(tick)
			}
			if got, want := strings.Join(w.writes, " "), fmt.Sprint("Healthy", generation+1); got != want {
				t.Errorf("reacting after %s: wrote %q, want %q", delay, got, want)
			}
		}
	}
}

func TestAWedgeOfANamedKindIsWrittenOnceAndSoIsItsEnd(t *testing.T) {
	w := newNamedWorld(t)
	w.pass(time.Minute)
	w.widget.Status.Phase = "crashed"
	w.pass(5 * time.Minute)
	w.widget.Status.Phase = ""
	w.pass(5 * time.Minute)
	w.expect("Healthy1 Degraded1", "Progressing Degraded")

	w = newNamedWorld(t)
	w.widget.Status.Phase = "turning"
	w.pass(20 * time.Minute)
	w.widget.Status.Phase = ""
	w.pass(time.Minute)
	w.expect("Degraded1 Healthy1", "Degraded Healthy")
}

func TestAWriteThatWouldOutdateItsVerdictIsNeverMade(t *testing.T) {
	for _, err := range []error{errNoStatusSubresource, errors.New("a webhook changes the spec")} {
		w := newNamedWorld(t)
		w.rehearsal = err
		if w.pass(time.Hour); len(w.writes) > 0 || w.rehearsals > 15 {
			t.Errorf("%v: %d dry runs in an hour, and wrote %s", err, w.rehearsals, w.writes)
		}
		w.rehearsal = nil
		w.pass(longestRetry + time.Minute)
		w.expect("Healthy1", "")
	}
}
