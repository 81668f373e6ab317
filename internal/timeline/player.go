package timeline

import (
	"fmt"
	"iter"
	"log/slog"
	"maps"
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
	Windows   health.Windows
	Selection system.Selection
	Lattice   lattice.Config
	// Wordy also reports a verdict of which only a message or some evidence has changed.
	Wordy bool
	Log   *slog.Logger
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
	}
	p.startExporter()
	p.connect()
	return p
}

func (p *Player) startExporter() {
	p.engine = engine.New(engine.Config{
		Systems:    p.timeline.systems,
		Namespaces: p.cluster.scopes.Namespaces,
		Lattices:   p.lattices.names(),
		Windows:    p.options.Windows,
		Selection:  p.options.Selection,
		Wordy:      p.options.Wordy,
		Log:        p.options.Log,
	})
}

func (p *Player) connect() {
	p.cluster.connect(p.engine)
	p.lattices.connect(p.engine)
}

// restart hands what the exporter has saved to a new one.
func (p *Player) restart(at time.Time, afresh bool) {
	saved, err := p.engine.Save(at)
	p.startExporter()
	if err == nil && !afresh {
		err = p.engine.Restore(saved, at)
	}
	if err != nil {
		p.options.Log.Error("Cannot carry the state across a restart", "err", err)
	}
	p.connect()
}

// allVerdicts covers the objects that the exporter has, and those that an earlier one reported.
func (p *Player) allVerdicts() []health.Verdict {
	snapshot, ids := p.engine.Snapshot(), slices.Collect(maps.Keys(p.reported))
	for _, object := range snapshot.Objects {
		ids = append(ids, object.ObjectID)
	}
	slices.SortFunc(ids, health.ObjectID.Compare)
	var verdicts []health.Verdict
	for _, id := range slices.Compact(ids) {
		verdicts = append(verdicts, snapshot.Verdict(id))
	}
	return verdicts
}

// Snapshot is what the exporter knows after the last moment played.
func (p *Player) Snapshot() engine.Snapshot { return p.engine.Snapshot() }

// Save is what the exporter would save at that time.
func (p *Player) Save(at time.Time) (engine.Saved, error) { return p.engine.Save(at) }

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
	afresh := false
	for ; len(p.remaining) > 0 && p.remaining[0].At.Equal(at); p.remaining = p.remaining[1:] {
		switch ev := p.remaining[0]; {
		case ev.Expect != nil:
			expectations = append(expectations, ev)
		case ev.Restart != nil:
			moment.Restarted, afresh = true, afresh || ev.Restart.Afresh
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
		p.restart(at, afresh)
	}
	p.lattices.advance(at)
	moment.Changes = p.engine.Advance(at)
	if moment.Restarted {
		moment.Changes = p.allVerdicts()
	}
	moment.Changes = p.report(moment.Changes)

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
	return slices.DeleteFunc(verdicts, func(verdict health.Verdict) bool {
		last, known := p.reported[verdict.ObjectID]
		p.reported[verdict.ObjectID] = verdict
		if verdict.State == health.Gone {
			delete(p.reported, verdict.ObjectID)
		}
		return known && last.SameAs(verdict) && (!p.options.Wordy || last.SameWordsAs(verdict))
	})
}
