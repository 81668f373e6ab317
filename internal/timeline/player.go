package timeline

import (
	"fmt"
	"iter"
	"log/slog"
	"slices"
	"strings"
	"time"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/source/lattice"
	"github.com/headway/headway/internal/system"
)

// Options are the settings of the exporter that a timeline is played to.
type Options struct {
	Windows health.Windows
	Lattice lattice.Config
	Log     *slog.Logger
}

// DefaultOptions are those of an exporter started without flags.
func DefaultOptions() Options {
	return Options{Windows: health.DefaultWindows(), Lattice: lattice.DefaultConfig(), Log: slog.New(slog.DiscardHandler)}
}

// Player plays a timeline in virtual time. It is not safe for concurrent use.
type Player struct {
	options  Options
	timeline *Timeline
	// remaining are the events not yet played.
	remaining []event
	cluster   *cluster
	lattices  *lattices
	engine    *engine.Engine
	// reported outlives restarts, so that a restart alone changes nothing.
	reported map[health.ObjectID]health.Verdict
	// forgotten are the objects that the exporter has not seen since it restarted.
	forgotten map[health.ObjectID]bool
	// sight is the states of the sources when those were last reported. Nothing else changes their verdicts.
	sight []system.WatchState
}

// Moment is what happened at one instant.
type Moment struct {
	At time.Time
	// Changes are the verdicts whose state, findings, culprits or overdue changed, in order of object.
	Changes   []health.Verdict
	Restarted bool
	// Checked counts the expect steps, and Misses describes those that failed.
	Checked int
	Misses  []string
}

// NewPlayer returns a player that stands just before the first step.
func NewPlayer(t *Timeline, options Options) *Player {
	p := &Player{
		options:   options,
		timeline:  t,
		remaining: t.events,
		cluster:   newCluster(t),
		lattices:  newLattices(t, options.Lattice),
		reported:  map[health.ObjectID]health.Verdict{},
		forgotten: map[health.ObjectID]bool{},
	}
	p.startExporter()
	return p
}

func (p *Player) startExporter() {
	p.engine = engine.New(engine.Config{
		Systems:    p.timeline.systems,
		Namespaces: p.cluster.scopes.Namespaces,
		Lattices:   p.lattices.names(),
		Windows:    p.options.Windows,
		Log:        p.options.Log,
	})
	p.cluster.connect(p.engine)
	p.lattices.connect(p.engine)
	p.sight = nil
	for id := range p.reported {
		p.forgotten[id] = true
	}
}

// Snapshot is what the exporter knows after the last moment played.
func (p *Player) Snapshot() engine.Snapshot { return p.engine.Snapshot() }

// Until plays on to end, which may lie past the last step, and yields each moment on the way.
// A later call carries on from there.
func (p *Player) Until(end time.Time) iter.Seq[Moment] {
	return func(yield func(Moment) bool) {
		for at := p.next(); !at.IsZero() && !at.After(end); at = p.next() {
			if !yield(p.play(at)) {
				return
			}
		}
	}
}

func (p *Player) next() time.Time {
	next := health.Earliest(p.engine.NextDue(), p.lattices.nextPoll())
	if len(p.remaining) > 0 {
		next = health.Earliest(next, p.remaining[0].At.Time)
	}
	return next
}

func (p *Player) play(at time.Time) Moment {
	moment := Moment{At: at}
	var expectations []event
	for ; len(p.remaining) > 0 && p.remaining[0].At.Equal(at); p.remaining = p.remaining[1:] {
		switch ev := p.remaining[0]; {
		case ev.Expect != nil:
			expectations = append(expectations, ev)
		case ev.Restart != nil:
			moment.Restarted = true
		case ev.concernsLattices():
			p.lattices.apply(ev.Step)
		case ev.Source != nil:
			p.cluster.setState(ev.Source, ev.watched)
		default:
			for _, c := range ev.changes {
				p.cluster.apply(c)
			}
		}
	}
	if moment.Restarted {
		p.startExporter()
	}
	p.lattices.advance(at)
	moment.Changes = p.report(p.engine.Advance(at))

	moment.Checked = len(expectations)
	for _, ev := range expectations {
		if misses := ev.Expect.check(p.engine.SnapshotOf(ev.Expect.ObjectID)); len(misses) > 0 {
			moment.Misses = append(moment.Misses, fmt.Sprintf("%s: at %s, %s: %s",
				ev.position, at.Sub(p.timeline.Start()), ev.Expect.ObjectID, strings.Join(misses, "; ")))
		}
	}
	return moment
}

// report keeps the verdicts that differ from what was last reported, whichever exporter gave them.
func (p *Player) report(verdicts []health.Verdict) []health.Verdict {
	if len(p.forgotten) > 0 {
		for _, verdict := range verdicts {
			delete(p.forgotten, verdict.ObjectID)
		}
		verdicts = append(verdicts, p.forgottenVerdicts()...)
		slices.SortFunc(verdicts, func(a, b health.Verdict) int { return a.Compare(b.ObjectID) })
	}
	return slices.DeleteFunc(verdicts, func(verdict health.Verdict) bool {
		last, known := p.reported[verdict.ObjectID]
		p.reported[verdict.ObjectID] = verdict
		if verdict.State == health.Gone {
			delete(p.reported, verdict.ObjectID)
			delete(p.forgotten, verdict.ObjectID)
		}
		return known && last.SameAs(verdict)
	})
}

// forgottenVerdicts returns none while they are as last reported.
func (p *Player) forgottenVerdicts() []health.Verdict {
	sourcesOnly := p.engine.SnapshotOfSources()
	var sight []system.WatchState
	for _, source := range sourcesOnly.Sources {
		sight = append(sight, source.State)
	}
	if slices.Equal(sight, p.sight) {
		return nil
	}
	p.sight = sight
	var verdicts []health.Verdict
	for id := range p.forgotten {
		verdicts = append(verdicts, sourcesOnly.Verdict(id))
	}
	return verdicts
}
