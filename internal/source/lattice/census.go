package lattice

import (
	"maps"
	"slices"

	"github.com/headway/headway/collector/wadm/view"
)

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
	for _, id := range slices.Sorted(maps.Keys(r.Hosts)) {
		h := r.Hosts[id]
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
	for id, in := range h.Instances {
		if p := r.providers[id]; p != nil && in.Listed {
			*list(p) = append(*list(p), in)
		}
	}
}

func (r *round) takeCensus() {
	for id, p := range r.providers {
		switch {
		case !r.subjects.Probe:
			p.countByEvents(r, view.DoubtProbesOff)
		case !IsToken(id):
			p.countByEvents(r, view.DoubtUnsafeID)
		case r.Reach == reachLost:
			p.countByEvents(r, view.DoubtProbesLost)
		case p.withheld:
			p.countByEvents(r, view.DoubtWithheld)
		case p.result != nil:
			p.countByProbe(r.unlistedHosts)
		}
		if p.result != nil {
			p.census.Probe = &p.result.Probe
		}
		for _, in := range p.sure {
			if in.Starting {
				p.census.Starting++
			}
		}
	}
}

// countByProbe believes no more replies than there can be instances, and the bad ones first.
func (p *provider) countByProbe(unlistedHosts int) {
	c, room := &p.census, len(p.sure)+len(p.doubtful)+unlistedHosts
	c.Unhealthy = min(p.result.Unhealthy, room)
	c.Healthy = min(p.result.Healthy, room-c.Unhealthy)
	c.Silent = max(len(p.sure)-c.Healthy-c.Unhealthy, 0)
	if c.Unhealthy+c.Silent == 0 {
		for _, in := range p.sure {
			in.Starting = false
		}
	}
}

func (p *provider) countByEvents(r *round, doubt view.Doubt) {
	for _, in := range p.sure {
		in.tally(&p.census, p.builtIn, r.now)
	}
	if p.census.Unknown > 0 {
		p.census.Doubt = doubt
	}
}
