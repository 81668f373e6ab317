package lattice

import "github.com/headway/headway/collector/wadm/view"

func (r *round) takeCensus() {
	for id, p := range r.providers {
		switch {
		case !r.subjects.Probe:
			p.countByEvents(r, view.DoubtProbesOff)
		case !IsToken(id):
			p.countByEvents(r, view.DoubtUnsafeID)
		case r.reach == reachLost:
			p.countByEvents(r, view.DoubtProbesLost)
		case p.result != nil:
			p.countByProbe(r.unlistedHosts)
		}
		if p.result != nil {
			p.census.Probe = &p.result.Probe
		}
		for _, in := range p.sure {
			if in.starting {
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
			in.starting = false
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
