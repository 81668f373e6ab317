package lattice

import (
	"cmp"
	"slices"
	"time"

	"github.com/headway/headway/collector/wadm/view"
	"github.com/headway/headway/internal/system"
)

// provider is one provider id that some application needs.
type provider struct {
	builtIn bool
	// sure are the instances on live hosts, and doubtful those on late ones.
	sure, doubtful []*instance
	// result is nil if there is no probe to go by. withheld says that one could have done harm.
	result   *probeResult
	withheld bool
	census   view.Census
}

type probeResult struct {
	view.Probe
	noResponders, denied bool
}

// probe asks each provider id once. Every instance answers, since the subject has no queue group.
func (r *round) probe() error {
	if !r.subjects.Probe {
		return nil
	}
	var asked []*provider
	var requests []Request
	for id, p := range r.providers {
		if instances := len(p.sure) + len(p.doubtful) + r.unlistedHosts; IsToken(id) && instances > 0 {
			asked = append(asked, p)
			requests = append(requests, Request{Subject: r.subjects.probe(id), Want: instances, Harmless: p.builtIn})
		}
	}
	responses, err := r.bus.Ask(r.ctx, Providers, requests)
	if err != nil {
		return err
	}
	for i, response := range responses {
		p := asked[i]
		if p.withheld = response.Withheld; !p.withheld {
			p.result = readProbe(response)
			p.discountNewcomers(response.At, requests[i].Want)
		}
		r.note(requests[i], response, func() [][]byte { return trimmedProbe(p.result.Probe) })
	}
	r.weighProbes()
	r.awaitFirstProbes(slices.ContainsFunc(asked, func(p *provider) bool { return p.withheld }))
	return nil
}

func readProbe(response Response) *probeResult {
	result := &probeResult{noResponders: response.NoResponders, denied: response.Denied}
	result.Latency = response.Latency
	for _, data := range response.Replies {
		var reply *healthReply
		switch {
		case decode(data, &reply) != nil || reply == nil:
			result.Invalid++
		case reply.Healthy:
			result.Healthy++
		default:
			result.Unhealthy++
		}
	}
	return result
}

// discountNewcomers keeps the replies of instances that have been replaced from speaking for their successors.
func (p *provider) discountNewcomers(probedAt time.Time, instances int) {
	room := instances
	for _, in := range p.sure {
		if !probedAt.IsZero() && in.StartedAt.After(probedAt) {
			room--
		}
	}
	if room < instances {
		p.result.Unhealthy = min(p.result.Unhealthy, room)
		p.result.Healthy = min(p.result.Healthy, room-p.result.Unhealthy)
	}
}

// awaitFirstProbes keeps a new connection from judging anything until every provider has had time
// for a check. Until then a sound one and a dead one look the same.
func (r *round) awaitFirstProbes(withheld bool) {
	if r.probed || !withheld {
		return
	}
	r.firstAskedAt = cmp.Or(r.firstAskedAt, r.now)
	if r.now.Sub(r.firstAskedAt) >= checkGap {
		return
	}
	state := system.Syncing
	if r.wasDown {
		state = system.Down
	}
	r.noteOutage(&outage{state, awaitingChecks})
}

const awaitingChecks = "waiting for the hosts' next health checks, which come every 30s"

// reach is whether probes get to the providers, whose RPC may go over another NATS than Headway's.
type reach int

const (
	reachUntested reach = iota
	// reachLost means that no probe was ever answered, while a host's own checks are.
	reachLost
	reachProven
)

func (r *round) weighProbes() {
	probed, denied := 0, 0
	for id, p := range r.providers {
		if p.result == nil {
			continue
		}
		probed++
		switch {
		case p.result.denied:
			denied++
		case p.result.Replies() > 0:
			r.Reach = reachProven
		case p.result.noResponders && r.checked[id] && r.Reach == reachUntested:
			r.Reach = reachLost
		}
	}
	if denied > 0 && denied == probed {
		r.noteOutage(denial(r.subjects.probe("*")))
	}
}
