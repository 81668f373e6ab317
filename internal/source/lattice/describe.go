package lattice

import (
	"cmp"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/source/lattice/view"
	"github.com/headway/headway/internal/system"
)

func (r *round) header(a *app) system.Header {
	meta := system.Meta{Name: a.Name, Namespace: r.subjects.lattice, CreationTimestamp: system.Time{Time: a.created.Round(0)}}
	if a.manifest != nil {
		meta.Annotations, meta.Labels = a.manifest.annotations, a.manifest.labels
	}
	return system.Header{Metadata: meta}
}

// describe joins what wadm, the hosts and the providers say of one application.
func (r *round) describe(a *app) *view.Application {
	out := &view.Application{
		Header:     r.header(a),
		Version:    string(a.Deployed),
		Status:     a.status(),
		Hosts:      len(r.listedHosts) + r.unlistedHosts,
		LateHosts:  r.lateHosts,
		Departures: r.departures,
	}
	out.Damage = cmp.Or(a.damage, a.unreadable)
	switch {
	case !a.isDeployed() || out.Damage != "":
	case !IsToken(a.Name):
		out.Damage = "its name cannot stand in a NATS subject, so its manifest cannot be asked for"
	case a.manifest == nil:
		out.Stale = true
	default:
		r.describeParts(a, out)
		r.describeFailures(a, out)
	}
	return out
}

func (r *round) describeParts(a *app, out *view.Application) {
	out.Components = a.manifest.components
	if a.Detailed != nil {
		for _, scaler := range a.Detailed.Scalers {
			out.Scalers = append(out.Scalers, view.Scaler{Name: scaler.Name, Status: scaler.Status.Type})
		}
	}
	for _, n := range a.manifest.needs {
		p := r.providers[n.id]
		out.Stale = out.Stale || (p.result != nil && p.result.denied)
		described := view.Provider{ID: n.id, Owner: n.owner, Wanted: n.wanted(r.listedHosts), Census: p.census}
		// A probe would have found them. Without one, they may run on a host that gives no inventory.
		if hidden := min(described.Missing(), r.unlistedHosts); hidden > 0 && (p.result == nil || r.reach == reachLost) {
			described.Unknown += hidden
			described.Doubt = view.DoubtNoInventory
		}
		out.Providers = append(out.Providers, described)
	}
}

func (r *round) describeFailures(a *app, out *view.Application) {
	failed := func(key failureKey) bool {
		at := r.failures[key]
		if at.After(a.calmAt) {
			out.FailedAt = health.Latest(out.FailedAt, at.Round(0))
		}
		return at.After(a.calmAt)
	}
	failed(failureKey{id: a.Name, isApp: true})
	for _, n := range a.manifest.needs {
		if failed(failureKey{id: n.id}) {
			out.FailedParts = append(out.FailedParts, n.id)
		}
	}
	for _, id := range a.manifest.components {
		if failed(failureKey{id: id}) {
			out.FailedParts = append(out.FailedParts, id)
		}
	}
}
