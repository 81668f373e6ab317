package timeline

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/headway/headway/collector/wadm/view"
	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/source/lattice"
	"github.com/headway/headway/internal/system"
)

// lattices stands in for NATS, and runs the real observers over it.
type lattices struct {
	config    lattice.Config
	answers   Answers
	states    map[string]system.WatchState
	observers map[string]*lattice.Observer
	// published are the messages of the present instant.
	published []*Publish
	// revised means that the answers have changed since the last poll.
	revised bool

	// steps are the instants to come that have a step of any kind.
	steps                     []time.Time
	start, lastStep, lastPoll time.Time
}

func newLattices(t *Timeline, config lattice.Config) *lattices {
	l := &lattices{config: config, answers: Answers{}, states: map[string]system.WatchState{}, start: t.Start()}
	if !slices.Contains(system.Resources(t.systems), view.Resource) {
		return l
	}
	for _, ev := range t.events {
		l.steps = append(l.steps, ev.At.Time)
		switch {
		case ev.Publish != nil:
			l.states[config.LatticeOf(ev.Publish.Subject)] = system.Up
		case ev.Answer != nil:
			l.states[config.LatticeOf(ev.Answer.Subject)] = system.Up
		case ev.Source != nil:
			l.states[ev.Source.Lattice] = system.Up
		}
	}
	delete(l.states, "")
	l.steps = slices.CompactFunc(l.steps, time.Time.Equal)
	return l
}

func (l *lattices) names() []string { return slices.Sorted(maps.Keys(l.states)) }

// connect gives a new exporter its observers.
func (l *lattices) connect(sink *engine.Engine) {
	l.observers = map[string]*lattice.Observer{}
	for name := range l.states {
		l.observers[name] = lattice.NewObserver(name, l.config, sink)
		l.observers[name].Resume(sink)
	}
}

// concernsLattices reports whether a step is about NATS.
func (s *Step) concernsLattices() bool {
	return s.Publish != nil || s.Answer != nil || (s.Source != nil && s.Source.Lattice != "")
}

func (l *lattices) apply(step Step) {
	switch {
	case step.Publish != nil:
		l.published = append(l.published, step.Publish)
	case step.Answer != nil:
		l.answers.Add(step.Answer)
		l.revised = true
	case l.observers[step.Source.Lattice] != nil:
		l.states[step.Source.Lattice] = step.Source.State
	}
}

// nextPoll is the next end of an interval, or zero. Once the observers have nothing more to learn from
// the same answers, it is the last one before the next step, so that a long gap costs no more than a short one.
func (l *lattices) nextPoll() time.Time {
	if len(l.observers) == 0 || l.lastPoll.IsZero() {
		return time.Time{}
	}
	next := l.intervalStart(l.lastPoll).Add(l.config.Interval)
	if l.lastPoll.Sub(l.lastStep) <= lattice.Memory {
		return next
	}
	if len(l.steps) == 0 {
		return time.Time{}
	}
	return health.Latest(next, l.intervalStart(l.steps[0].Add(-1)))
}

func (l *lattices) intervalStart(at time.Time) time.Time {
	return at.Add(-(at.Sub(l.start) % l.config.Interval))
}

// advance polls if the instant has a step, or if the interval is up.
func (l *lattices) advance(at time.Time) {
	if len(l.steps) > 0 && l.steps[0].Equal(at) {
		l.lastStep, l.steps = at, l.steps[1:]
	} else if !at.Equal(l.nextPoll()) {
		return
	}
	for _, message := range l.published {
		if observer := l.observers[l.config.LatticeOf(message.Subject)]; observer != nil {
			observer.Hear(message.Subject, message.Data)
		}
	}
	depth := lattice.Regular
	if l.revised {
		depth = lattice.Thorough
	}
	for name, observer := range l.observers {
		if state := l.states[name]; state != system.Up {
			observer.Lose(state, "as the timeline says")
		} else {
			// Only a bus can make a poll fail, and this one never does.
			_ = observer.Poll(context.Background(), l.answers, at, depth)
		}
	}
	l.published, l.revised, l.lastPoll = nil, false, at
}
