package timeline

import (
	"slices"
	"time"

	"github.com/headway/headway/internal/system"
)

// WithRestarts returns a new player of the same timeline, in which the exporter also restarts at those instants.
func (p *Player) WithRestarts(restart Restart, instants ...time.Time) *Player {
	events := make([]event, len(instants))
	for i, at := range instants {
		events[i].At.Time, events[i].Restart = at, &restart
	}
	return p.with(events...)
}

// WithOutage returns a new player of the same timeline, in which every judged kind in Kubernetes is also down for that time.
func (p *Player) WithOutage(from, to time.Time) *Player {
	var down, up event
	for _, sys := range p.timeline.systems {
		if sys.Primary.InKubernetes() {
			down.watched = append(down.watched, sys.Primary)
		}
	}
	down.At.Time, down.Source = from, &Source{State: system.Down}
	up.At.Time, up.Source, up.watched = to, &Source{State: system.Up}, down.watched
	return p.with(down, up)
}

func (p *Player) with(added ...event) *Player {
	changed := *p.timeline
	changed.events = slices.Clone(changed.events)
	for _, ev := range added {
		i, _ := slices.BinarySearchFunc(changed.events, ev.At.Time, func(other event, at time.Time) int { return other.At.Compare(at) })
		changed.events = slices.Insert(changed.events, i, ev)
	}
	return NewPlayer(&changed, p.options)
}
