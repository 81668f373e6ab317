package wadm

import (
	"fmt"
	"slices"

	"github.com/headway/headway/collector/wadm/view"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

var (
	applicationStatus = &health.Metric{
		Name:   "headway_wadm_application_status",
		Help:   "1 for the status that wadm itself gives the application.",
		Labels: []string{"status"},
	}
	latticeHosts = &health.Metric{
		Name: "headway_wadm_lattice_hosts",
		Help: "Live hosts in the application's lattice; the same for every application of a lattice.",
	}
	providerInstances = &health.Metric{
		Name:   "headway_wasmcloud_provider_instances",
		Help:   "Instances of a provider that the application needs, by health: healthy, unhealthy, silent, missing or unknown.",
		Labels: []string{"provider", "health"},
	}
	wantedInstances = &health.Metric{
		Name:   "headway_wasmcloud_provider_wanted_instances",
		Help:   "Instances of the provider that the deployed manifest asks for: a spread scaler's count, or a daemon scaler's eligible hosts.",
		Labels: []string{"provider"},
	}
	seenInstances = &health.Metric{
		Name:   "headway_wasmcloud_provider_seen_instances",
		Help:   "Instances of the provider that run on live hosts, whatever their health.",
		Labels: []string{"provider"},
	}
	probeReplies = &health.Metric{
		Name:   "headway_wasmcloud_provider_probe_replies",
		Help:   "Replies to the last health probe of the provider, by result: healthy, unhealthy or invalid. Absent if it is not probed.",
		Labels: []string{"provider", "result"},
	}
	probeDuration = &health.Metric{
		Name:   "headway_wasmcloud_provider_probe_duration_seconds",
		Help:   "How long the slowest reply to the last health probe of the provider took. Absent if there was none.",
		Labels: []string{"provider"},
	}
)

// share is the instances of a provider that are in one state of health.
type share struct {
	label, words string
	condition    system.PartCondition
	count        int
}

// shares starts with the healthy.
func shares(p view.Part) []share {
	return []share{
		{"healthy", "healthy", system.PartOK, p.Healthy},
		{"unhealthy", "unhealthy", system.PartBad, p.Unhealthy},
		{"silent", "giving no answer", system.PartBad, p.Silent},
		{"missing", "missing", system.PartBad, p.Missing()},
		{"unknown", "of unknown health", system.PartUnknown, p.Unknown},
	}
}

func (p *pass) addFacts() {
	p.Gauge(applicationStatus, 1, health.Word(p.app.Status))
	p.Gauge(latticeHosts, float64(p.app.Hosts))
	for _, provider := range p.app.Providers {
		for _, share := range shares(provider) {
			p.Gauge(providerInstances, float64(share.count), provider.ID, share.label)
		}
		p.Gauge(wantedInstances, float64(provider.Wanted), provider.ID)
		p.Gauge(seenInstances, float64(provider.Seen()), provider.ID)
		if provider.Probe == nil {
			continue
		}
		p.Gauge(probeReplies, float64(provider.Probe.Healthy), provider.ID, "healthy")
		p.Gauge(probeReplies, float64(provider.Probe.Unhealthy), provider.ID, "unhealthy")
		p.Gauge(probeReplies, float64(provider.Probe.Invalid), provider.ID, "invalid")
		if provider.Probe.Replies() > 0 {
			p.Gauge(probeDuration, provider.Probe.Latency.Seconds(), provider.ID)
		}
	}
}

func (p *pass) draw() {
	if p.app.Version == "" {
		return
	}
	p.Summary = fmt.Sprintf("version %s deployed, %s healthy, %s",
		prose.Quote(p.app.Version), prose.Count(len(p.app.Providers), "provider"), prose.Count(p.app.Hosts, "host"))
	for _, provider := range p.app.Providers {
		p.Parts = append(p.Parts, drawProvider(provider, p.Tracked[provider.ID].Impaired))
	}
	for _, scaler := range p.app.Scalers {
		if p.isProvider(scaler.Name) {
			continue
		}
		drawn := drawScaler(scaler)
		if memory := p.Tracked[scaler.Name]; memory != nil && memory.Impaired {
			drawn.Condition, drawn.Detail = system.PartBad, describeCounts(memory.Part)
		}
		p.Parts = append(p.Parts, drawn)
	}
}

// maxDrawnInstances is for each state of health. The detail has the true numbers.
const maxDrawnInstances = 100

func drawProvider(p view.Part, impaired bool) system.Part {
	part := system.Part{Group: "Providers", Name: p.ID, Condition: system.PartIdle, Detail: describeCounts(p)}
	for _, share := range shares(p) {
		if share.condition == system.PartBad && !impaired {
			share.condition = system.PartBusy
		}
		if share.count > 0 && (part.Condition == system.PartIdle || part.Condition == system.PartOK) {
			part.Condition = share.condition
		}
		part.Instances = append(part.Instances, slices.Repeat([]system.PartCondition{share.condition}, min(share.count, maxDrawnInstances))...)
	}
	return part
}

func drawScaler(scaler view.Scaler) system.Part {
	part := system.Part{Group: "Components and links", Name: scaler.Name, Condition: system.PartUnknown, Detail: scaler.Status}
	switch {
	case scaler.Status == view.StatusDeployed:
		part.Condition = system.PartOK
	case isUnderWay(scaler.Status):
		part.Condition = system.PartBusy
	case isFailed(scaler.Status):
		part.Condition = system.PartBad
	}
	return part
}
