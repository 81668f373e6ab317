package timeline

import (
	"slices"
	"time"
)

// WithRestart returns a new player of the same timeline, in which the exporter also restarts at that instant.
func (p *Player) WithRestart(at time.Time) *Player {
	var restart event
	restart.At.Time, restart.Restart = at, &struct{}{}
	restarted := *p.timeline
	i, _ := slices.BinarySearchFunc(restarted.events, at, func(ev event, at time.Time) int { return ev.At.Compare(at) })
	restarted.events = slices.Insert(slices.Clone(restarted.events), i, restart)
	return NewPlayer(&restarted, p.options)
}
