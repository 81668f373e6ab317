package lattice

import (
	"cmp"
	"slices"

	"github.com/headway/headway/collector/wadm/view"
	"github.com/headway/headway/internal/health"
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
		Latest:     string(a.Latest),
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
	out.Leftovers = r.leftovers(a)
	for _, n := range a.manifest.components {
		described := r.placed(n, true)
		described.Wanted, described.Healthy = n.wantedHosts(r.listedHosts), len(described.Hosts)
		// wadm's word is all there is for a host that does not say what it runs.
		described.Healthy += min(described.Missing(), r.hostsOfUnknownComponents)
		out.Components = append(out.Components, described)
	}
	if a.Detailed != nil {
		for _, scaler := range a.Detailed.Scalers {
			out.Scalers = append(out.Scalers, view.Scaler{Name: scaler.Name, Status: scaler.Status.Type, Remark: string(scaler.Status.Message)})
		}
	}
	for _, n := range a.manifest.providers {
		p := r.providers[n.id]
		out.Stale = out.Stale || (p.result != nil && p.result.denied)
		described := r.placed(n, false)
		described.Wanted, described.Census = n.wanted(r.listedHosts), p.census
		// A probe would have found them. Without one, they may run on a host that gives no inventory.
		if hidden := min(described.Missing(), r.unlistedHosts); hidden > 0 && (p.result == nil || r.Reach == reachLost) {
			described.Unknown += hidden
			described.Doubt = view.DoubtNoInventory
		}
		out.Providers = append(out.Providers, described)
	}
}

func (r *round) describeFailures(a *app, out *view.Application) {
	failed := func(key failureKey) bool {
		at := r.Failures[key]
		if at.After(a.calmAt) {
			out.FailedAt = health.Latest(out.FailedAt, at.Round(0))
		}
		return at.After(a.calmAt)
	}
	failed(appFailure(a.Name))
	for _, n := range slices.Concat(a.manifest.providers, a.manifest.components) {
		if failed(partFailure(n.id)) {
			out.FailedParts = append(out.FailedParts, n.id)
		}
	}
}
