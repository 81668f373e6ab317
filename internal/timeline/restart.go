package timeline

import (
	"slices"
	"time"
)

// WithRestart returns a copy of the timeline in which the exporter also restarts at that instant.
func (t *Timeline) WithRestart(at time.Time) *Timeline {
	var restart event
	restart.At.Time, restart.Restart = at, &struct{}{}
	i, _ := slices.BinarySearchFunc(t.events, at, func(ev event, at time.Time) int { return ev.At.Compare(at) })
	restarted := *t
	restarted.events = slices.Insert(slices.Clone(t.events), i, restart)
	return &restarted
}
