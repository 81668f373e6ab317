package wadm

import (
	"fmt"
	"strings"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/source/lattice/view"
)

// record is the memo of one provider under the deployed version.
type record struct {
	// proven is the most instances that have been well at once, and are still wanted.
	proven int
	// hurt lasts until the provider is well again, so that restarting it buys no new window.
	hurt bool
}

func (j *judgement) recordOf(id string) *record {
	if j.providers == nil {
		j.providers = map[string]*record{}
	}
	if j.providers[id] == nil {
		j.providers[id] = &record{}
	}
	return j.providers[id]
}

func (j *judgement) presumeProviders() {
	for _, p := range j.app.Providers {
		if isAtRest(j.app.Status) {
			j.recordOf(p.ID).proven = max(p.Seen(), p.Wanted)
		} else if isFailed(j.app.Status) {
			j.recordOf(p.ID).proven = p.Seen()
		}
	}
}

// classifyProviders tells those that were well and no longer are from those that have yet to be.
func (j *judgement) classifyProviders() {
	// Until wadm is done, a healthy instance may be the old version's, and about to be replaced. But wadm
	// stops those at once, so a rollout that drags on must not hide the fault of a provider that stayed.
	keptAt := j.versionSeenAt.Add(j.windows.Grace)
	if !isAtRest(j.app.Status) {
		j.WakeAt(j.now, keptAt)
	}
	for _, p := range j.app.Providers {
		rec, bad := j.recordOf(p.ID), p.Unhealthy+p.Silent
		well := bad+p.Missing() == 0
		// wadm can replace the old version's instances between two polls that both say `deployed`.
		if p.Starting > 0 && !j.begun && j.justDeployed() {
			*rec = record{}
		}
		rec.proven = min(rec.proven, max(p.Wanted, p.Seen()))
		if isAtRest(j.app.Status) || (well && !j.now.Before(keptAt)) {
			rec.proven = max(rec.proven, p.Healthy+p.Unknown)
		}
		switch {
		case well:
			rec.hurt = false
		case rec.hurt, rec.proven > 0 && bad > p.Starting, p.Seen() < rec.proven:
			rec.hurt = true
			j.hurt = append(j.hurt, p)
		default:
			j.starting = append(j.starting, p)
		}
	}
}

// raiseProviderFaults gives each provider one reason, its worst.
func (j *judgement) raiseProviderFaults() {
	byReason := map[*health.Reason][]view.Provider{}
	for _, p := range j.hurt {
		reason := providerMissing
		if p.Unhealthy > 0 {
			reason = providerUnhealthy
		} else if p.Silent > 0 {
			reason = providerSilent
		}
		byReason[reason] = append(byReason[reason], p)
	}
	for _, reason := range []*health.Reason{providerUnhealthy, providerSilent, providerMissing} {
		if providers := byReason[reason]; len(providers) > 0 {
			j.Raise(health.Finding{
				Reason: reason, Window: j.windows.Grace, Culprits: health.Blame(ids(providers)...),
				Marks: []health.Mark{{Name: j.spell}}, Message: describeAll(providers, describeTrouble),
			})
		}
	}
}

// raiseUnknownHealth keeps quiet beside a fault, whose Progressing it would hide.
func (j *judgement) raiseUnknownHealth() {
	var unknown []view.Provider
	for _, p := range j.app.Providers {
		if p.Unknown > 0 {
			unknown = append(unknown, p)
		}
	}
	if len(unknown) > 0 && len(j.hurt) == 0 {
		j.Raise(health.Finding{
			Reason: providerHealthUnknown, Window: j.windows.Grace, Culprits: health.Blame(ids(unknown)...),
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
