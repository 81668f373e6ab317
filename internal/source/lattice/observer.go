// Package lattice observes wasmCloud 1.x lattices over NATS, and only ever reads. Deployed
// manifests, host inventories and health probes decide what is true; events say when to ask.
package lattice

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/headway/headway/collector/wadm/view"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// Memory is the longest that an observer's view goes on changing while the answers stay the same.
const Memory = tombstoneLife + time.Minute

// Observer keeps the view of one lattice. It reads no clock, so it runs as well in virtual time.
// Only Hear may be called while a round is under way.
type Observer struct {
	subjects subjects
	sink     system.Sink
	// Record, if set, gets a trimmed account of each round and of each loss.
	Record func(Transcript)

	// notebook is nil if nothing is saved. resumedFrom is the last round of an earlier process, until the first of this one.
	notebook    Notebook
	resumedFrom time.Time

	mailbox   mailbox
	listVerbs [2]string
	// apps is nil until wadm has given a list.
	apps map[string]*app
	// delivered are the names that the sink holds.
	delivered  map[string]bool
	turnover   health.Turnover
	departures int
	// wasDown means that the sink has been told of an outage, so that the source is no longer starting.
	wasDown bool
	connectionState
}

// connectionState is what is known only for as long as the connection holds.
type connectionState struct {
	Hosts    map[string]*host         `json:"hosts,omitzero"`
	Failures map[failureKey]time.Time `json:"failures,omitzero"`
	Strays   int                      `json:"strays,omitzero"`
	Reach    reach                    `json:"reach,omitzero"`
	// Established means that a round has been whole, so that what is new from now on has just started.
	Established bool `json:"established,omitzero"`
	// firstAskedAt is when the wait for the first probes began, and probed says that it is over. A new process waits again.
	firstAskedAt time.Time `json:"-"`
	probed       bool      `json:"-"`
}

func newConnectionState() connectionState {
	return connectionState{Hosts: map[string]*host{}, Failures: map[failureKey]time.Time{}}
}

// NewObserver returns an observer that has seen nothing. The lattice's name must pass IsToken.
func NewObserver(lattice string, config Config, sink system.Sink) *Observer {
	return &Observer{
		subjects:        subjects{config, lattice},
		sink:            sink,
		listVerbs:       [2]string{"get", "list"},
		delivered:       map[string]bool{},
		connectionState: newConnectionState(),
	}
}

func (o *Observer) watch() system.Watch {
	return system.Watch{Resource: view.Resource, Scope: o.subjects.lattice}
}

// Hear keeps a message for the next round, and reports whether it is news that calls for one now.
func (o *Observer) Hear(subject string, data []byte) bool {
	ev, ok := decodeEvent(o.subjects.lattice, subject, data)
	return ok && o.keep(ev)
}

func (o *Observer) keep(ev event) bool {
	o.mailbox.put(ev)
	return ev.name != checkStatus && ev.name != hostHeartbeat
}

// Lose reports that the lattice cannot be reached. Events are missed meanwhile, so all that was
// learnt from them is forgotten, and no host's time runs out.
func (o *Observer) Lose(state system.WatchState, cause string) {
	o.mailbox.take()
	o.connectionState, o.wasDown = newConnectionState(), true
	o.takeNotes(time.Time{})
	o.sink.SetState(o.watch(), state, cause)
	if o.Record != nil {
		o.Record(Transcript{Lattice: o.subjects.lattice, State: state})
	}
}

// Depth is how much a round asks again of what it has been told before.
type Depth int

// The depths.
const (
	// Hinted reads only the manifests that are new.
	Hinted Depth = iota
	// Regular also reads those that are old, or that wadm did not give.
	Regular
	// Thorough also reads every manifest.
	Thorough
)

// round is one poll of the lattice.
type round struct {
	*Observer
	ctx   context.Context
	bus   Bus
	now   time.Time
	depth Depth

	events []event
	// checked are the providers that answered their host.
	checked    map[string]bool
	providers  map[string]*provider
	placements map[partKey]*placement
	// owned are the parts that run in each application's name.
	owned map[string][]partKey
	// hostsOfUnknownComponents counts the live hosts that have not said which components they run.
	hostsOfUnknownComponents int
	// Live hosts are listed or not by whether their inventory is known.
	listedHosts              []*host
	unlistedHosts, lateHosts int

	outage    *outage
	exchanges []Exchange
}

// outage is why a round shows too little to judge by. Its cause holds no upstream text.
type outage struct {
	state system.WatchState
	cause string
}

func denial(subject string) *outage {
	return &outage{system.Forbidden, "NATS does not let this user publish to " + subject}
}

func unreadableHosts(subject string) *outage {
	return &outage{system.Down, "no reply on " + subject + " is that of a wasmCloud 1.x host"}
}

func (r *round) noteOutage(o *outage) {
	if r.outage == nil {
		r.outage = o
	}
}

// Poll runs one round, and tells the sink what it showed. An error is the bus's own: the sink
// has then been told nothing, and the caller must call Lose.
func (o *Observer) Poll(ctx context.Context, bus Bus, now time.Time, depth Depth) error {
	r := &round{Observer: o, ctx: ctx, bus: bus, now: now, depth: depth, checked: map[string]bool{}}
	r.forgetIfLongAway()
	r.hearEvents()
	if err := r.askAll(); err != nil {
		return err
	}
	r.deliver()
	if o.Record != nil {
		o.Record(r.transcript())
	}
	r.prune()
	r.takeNotes(now)
	return nil
}

func (r *round) askAll() error {
	if err := r.untilOutage(r.list, r.readManifests, r.checkManifestAccess, r.readStatuses); err != nil {
		return err
	}
	// Hosts are followed even while wadm is away, so that what their events said is not lost.
	if err := r.pollHosts(); err != nil {
		return err
	}
	r.hearStartFailures()
	r.countDepartures()
	r.survey()
	return r.untilOutage(r.probe)
}

func (r *round) untilOutage(steps ...func() error) error {
	for _, step := range steps {
		if r.outage != nil {
			break
		}
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

func (r *round) deliver() {
	if r.outage != nil {
		r.deliverNames()
		return
	}
	r.takeCensus()
	objects := make([]system.Object, 0, len(r.apps))
	r.delivered = make(map[string]bool, len(r.apps))
	for name, a := range r.apps {
		objects, r.delivered[name] = append(objects, r.describe(a)), true
	}
	r.sink.Replace(r.watch(), objects)
	r.Established, r.probed = true, true
}

// deliverNames shows the applications that exist as unobserved, rather than not at all.
func (r *round) deliverNames() {
	r.wasDown = r.wasDown || r.outage.state != system.Syncing
	r.sink.SetState(r.watch(), r.outage.state, r.outage.cause)
	for _, name := range slices.Sorted(maps.Keys(r.apps)) {
		if !r.delivered[name] {
			r.delivered[name] = true
			r.sink.Put(view.Resource, &view.Application{Header: r.header(r.apps[name]), Stale: true})
		}
	}
}
