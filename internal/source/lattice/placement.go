package lattice

import (
	"cmp"
	"slices"

	"github.com/headway/headway/collector/wadm/view"
)

type partKey struct {
	id          string
	isComponent bool
}

// placement is where one part runs. images has an element for each of hosts.
type placement struct {
	hosts, reporters []view.Host
	images           []image
}

// place notes what a host runs. A late host keeps its components, which no probe can ask for a sign of life.
func (r *round) place(h *host) {
	presence := h.presence(r.now)
	if presence == gone {
		return
	}
	if presence == live && (h.Components == nil || !h.hasInventory(r.now)) {
		r.hostsOfUnknownComponents++
	} else {
		for _, component := range h.Components {
			r.placeOne(h, partKey{component.ID, true}, component)
		}
	}
	if presence != live || !h.hasInventory(r.now) {
		return
	}
	for id, in := range h.Instances {
		if !in.Listed {
			continue
		}
		if p := r.placeOne(h, partKey{id: id}, in.Entry); in.reportedFailure() {
			p.reporters = append(p.reporters, h.Host)
		}
	}
}

func (r *round) placeOne(h *host, key partKey, e entry) *placement {
	p := r.placements[key]
	if p == nil {
		p = &placement{}
		r.placements[key] = p
		r.owned[e.Annotations.Application] = append(r.owned[e.Annotations.Application], key)
	}
	p.hosts, p.images = append(p.hosts, h.Host), append(p.images, e.Image)
	return p
}

// placed describes a part as far as the inventories go.
func (r *round) placed(n need, isComponent bool) view.Part {
	part := view.Part{ID: n.id, IsComponent: isComponent, Owner: n.owner}
	p := r.placements[partKey{n.id, isComponent}]
	if p == nil {
		return part
	}
	part.Hosts, part.Reporters = p.hosts, p.reporters
	for i, running := range p.images {
		if running.differsFrom(n.image) {
			part.Outdated = append(part.Outdated, p.hosts[i])
		}
	}
	return part
}

func (r *round) leftovers(a *app) []view.Part {
	var parts []view.Part
	for _, key := range r.owned[a.Name] {
		needs := a.manifest.providers
		if key.isComponent {
			needs = a.manifest.components
		}
		_, needed := slices.BinarySearchFunc(needs, key.id, func(n need, id string) int { return cmp.Compare(n.id, id) })
		// Another application may have come to need a provider of that id.
		if !needed && len(key.id) <= maxNameBytes && (key.isComponent || r.providers[key.id] == nil) {
			parts = append(parts, r.placed(need{id: key.id}, key.isComponent))
		}
	}
	slices.SortStableFunc(parts, func(a, b view.Part) int { return cmp.Compare(a.ID, b.ID) })
	return parts
}
