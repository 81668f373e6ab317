package lattice

import (
	"maps"
	"slices"

	"github.com/headway/headway/collector/wadm/view"
)

// provider is one provider id that some application needs.
type provider struct {
	builtIn bool
	// sure are the instances on live hosts, and doubtful those on late ones.
	sure, doubtful []*instance
	result         *probeResult
	census         view.Census
}

type probeResult struct {
	view.Probe
	noResponders, denied bool
	// instances is how many there were to answer.
	instances int
}

// survey finds the instances of each provider that is needed.
func (r *round) survey() {
	r.providers, r.placements, r.owned = map[string]*provider{}, map[partKey]*placement{}, map[string][]partKey{}
	for _, a := range r.apps {
		if a.manifest == nil {
			continue
		}
		for _, n := range a.manifest.providers {
			if r.providers[n.id] == nil {
				r.providers[n.id] = &provider{}
			}
			r.providers[n.id].builtIn = r.providers[n.id].builtIn || n.builtIn
		}
	}
	for _, id := range slices.Sorted(maps.Keys(r.hosts)) {
		h := r.hosts[id]
		r.place(h)
		switch presence := h.presence(r.now); {
		case presence == late:
			r.lateHosts++
			r.enlist(h, func(p *provider) *[]*instance { return &p.doubtful })
		case presence == live && h.hasInventory(r.now):
			r.listedHosts = append(r.listedHosts, h)
			r.enlist(h, func(p *provider) *[]*instance { return &p.sure })
		case presence == live:
			r.unlistedHosts++
		}
	}
}

func (r *round) enlist(h *host, list func(*provider) *[]*instance) {
	for id, in := range h.instances {
		if p := r.providers[id]; p != nil && in.listed {
			*list(p) = append(*list(p), in)
		}
	}
}

// hint notes what an event says about probes.
func (r *round) hint(ev event) {
	if ev.name != checkStatus {
		r.hinted[ev.id] = true
	}
	if ev.name == checkPassed || ev.name == checkFailed || ev.name == checkStatus {
		r.checked[ev.id] = true
	}
}

// probe asks each provider id once. Every instance answers, since the subject has no queue group.
func (r *round) probe() error {
	if !r.subjects.Probe {
		return nil
	}
	var asked []*provider
	var requests []Request
	for id, p := range r.providers {
		instances := len(p.sure) + len(p.doubtful) + r.unlistedHosts
		switch last := r.results[id]; {
		case !IsToken(id) || instances == 0:
		case r.depth == Hinted && !r.hinted[id] && last != nil && last.instances == instances:
			p.result = last
		default:
			asked = append(asked, p)
			requests = append(requests, Request{Subject: r.subjects.probe(id), Want: instances})
		}
	}
	responses, err := r.bus.Ask(r.ctx, Providers, requests)
	if err != nil {
		return err
	}
	for i, response := range responses {
		result := readProbe(response, requests[i].Want)
		asked[i].result = result
		r.note(requests[i], response, func() [][]byte { return trimmedProbe(result.Probe) })
	}
	r.weighProbes()
	return nil
}

func readProbe(response Response, instances int) *probeResult {
	result := &probeResult{noResponders: response.NoResponders, denied: response.Denied, instances: instances}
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

// reach is whether probes get to the providers, whose RPC may go over another NATS than Headway's.
type reach int

const (
	reachUntested reach = iota
	// reachLost means that no probe was ever answered, while a host's own checks are.
	reachLost
	reachProven
)

func (r *round) weighProbes() {
	r.results = make(map[string]*probeResult, len(r.providers))
	denied := 0
	for id, p := range r.providers {
		if p.result == nil {
			continue
		}
		r.results[id] = p.result
		switch {
		case p.result.denied:
			denied++
		case p.result.Replies() > 0:
			r.reach = reachProven
		case p.result.noResponders && r.checked[id] && r.reach == reachUntested:
			r.reach = reachLost
		}
	}
	if denied > 0 && denied == len(r.results) {
		r.noteOutage(denial(r.subjects.probe("*")))
	}
}
