package wadm

import (
	"fmt"
	"strings"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/source/lattice/view"
)

// providerMemory is kept for one provider under the deployed version.
type providerMemory struct {
	served health.Peak
	// hurt lasts until the provider is well again, so that restarting it buys no new window.
	hurt bool
}

func (p *pass) presumeProviders() {
	for _, provider := range p.app.Providers {
		memory := &providerMemory{}
		if isAtRest(p.app.Status) {
			memory.served.Follow(provider.Seen()+provider.Missing(), 0)
		} else if isFailed(p.app.Status) {
			memory.served.Follow(provider.Seen(), 0)
		}
		p.providers[provider.ID] = memory
	}
}

// classifyProviders tells those that were well and no longer are from those that have yet to be.
func (p *pass) classifyProviders() {
	// Until wadm is done, a healthy instance may be the old version's, and about to be replaced. But wadm
	// stops those at once, so a rollout that drags on must not hide the fault of a provider that stayed.
	keptAt := p.versionSince.Add(p.Windows.Grace)
	if !isAtRest(p.app.Status) {
		p.WakeAt(p.Now, keptAt)
	}
	for _, provider := range p.app.Providers {
		// wadm can replace the old version's instances between two polls that both say `deployed`.
		if p.providers[provider.ID] == nil || (provider.Starting > 0 && p.inHandover()) {
			p.providers[provider.ID] = &providerMemory{}
		}
		memory, bad, serving := p.providers[provider.ID], provider.Unhealthy+provider.Silent, 0
		well := bad+provider.Missing() == 0
		if isAtRest(p.app.Status) || (well && !p.Now.Before(keptAt)) {
			serving = provider.Healthy + provider.Unknown
		}
		served := memory.served.Follow(serving, provider.Seen()+provider.Missing())
		memory.hurt = !well && (memory.hurt || (served > 0 && bad > provider.Starting) || provider.Seen() < served)
		if memory.hurt {
			p.hurt = append(p.hurt, provider)
		} else if !well {
			p.starting = append(p.starting, provider)
		}
	}
}

// raiseProviderFaults gives each provider one reason, its worst.
func (p *pass) raiseProviderFaults() {
	byReason := map[*health.Reason][]view.Provider{}
	for _, provider := range p.hurt {
		reason := providerMissing
		if provider.Unhealthy > 0 {
			reason = providerUnhealthy
		} else if provider.Silent > 0 {
			reason = providerSilent
		}
		byReason[reason] = append(byReason[reason], provider)
	}
	for _, reason := range []*health.Reason{providerUnhealthy, providerSilent, providerMissing} {
		if providers := byReason[reason]; len(providers) > 0 {
			p.Raise(health.Finding{
				Reason: reason, Window: p.Windows.Grace, Culprits: health.Blame(ids(providers)...),
				Marks: []health.Mark{{Name: p.hostsAtOnset}}, Message: describeAll(providers, describeTrouble),
			})
		}
	}
}

// raiseUnknownHealth keeps quiet beside a fault, whose Progressing it would hide.
func (p *pass) raiseUnknownHealth() {
	var unknown []view.Provider
	for _, provider := range p.app.Providers {
		if provider.Unknown > 0 {
			unknown = append(unknown, provider)
		}
	}
	if len(unknown) > 0 && len(p.hurt) == 0 {
		p.Raise(health.Finding{
			Reason: providerHealthUnknown, Window: p.Windows.Grace, Culprits: health.Blame(ids(unknown)...),
			Message: describeAll(unknown, describeDoubt),
		})
	}
}

func ids(providers []view.Provider) []string {
	names := make([]string, len(providers))
	for i, p := range providers {
		names[i] = p.ID
	}
	return names
}

const maxDescribed = 3

func describeAll(providers []view.Provider, describe func(view.Provider) string) string {
	var clauses []string
	for _, p := range providers[:min(len(providers), maxDescribed)] {
		name := p.ID
		if p.Owner != "" {
			name += " (shared by " + prose.Quote(p.Owner) + ")"
		}
		clauses = append(clauses, "provider "+name+": "+describe(p))
	}
	if more := len(providers) - maxDescribed; more > 0 {
		clauses = append(clauses, fmt.Sprintf("and %d more", more))
	}
	return strings.Join(clauses, "; ")
}

// describeTrouble gives "1 of 3 instances healthy, 1 unhealthy, 1 missing".
func describeTrouble(p view.Provider) string {
	text := fmt.Sprintf("%d of %s healthy", p.Healthy, prose.Count(p.Seen()+p.Missing(), "instance"))
	for _, share := range shares(p)[1:] {
		if share.count > 0 {
			text += fmt.Sprintf(", %d %s", share.count, share.words)
		}
	}
	return text
}

var doubts = map[view.Doubt]string{
	view.DoubtProbesOff:   "probes are off, and no host has announced a change of health",
	view.DoubtProbesLost:  "it answers its host, yet no probe reaches it; set --nats.rpc-url",
	view.DoubtUnsafeID:    "its id cannot stand in a NATS subject, so it is not probed",
	view.DoubtNoInventory: "a live host gives no inventory",
}

func describeDoubt(p view.Provider) string {
	return fmt.Sprintf("health unknown for %d of %s, since %s", p.Unknown, prose.Count(p.Seen(), "instance"), doubts[p.Doubt])
}
