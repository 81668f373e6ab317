package wadm

import (
	"fmt"
	"slices"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/source/lattice/view"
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
func shares(p view.Provider) []share {
	return []share{
		{"healthy", "healthy", system.PartOK, p.Healthy},
		{"unhealthy", "unhealthy", system.PartBad, p.Unhealthy},
		{"silent", "giving no answer", system.PartBad, p.Silent},
		{"missing", "missing", system.PartBad, p.Missing()},
		{"unknown", "of unknown health", system.PartUnknown, p.Unknown},
	}
}

func (j *judgement) addFacts() {
	j.Gauge(applicationStatus, 1, health.Word(j.app.Status))
	j.Gauge(latticeHosts, float64(j.app.Hosts))
	for _, p := range j.app.Providers {
		for _, share := range shares(p) {
			j.Gauge(providerInstances, float64(share.count), p.ID, share.label)
		}
		j.Gauge(wantedInstances, float64(p.Wanted), p.ID)
		j.Gauge(seenInstances, float64(p.Seen()), p.ID)
		if p.Probe == nil {
			continue
		}
		j.Gauge(probeReplies, float64(p.Probe.Healthy), p.ID, "healthy")
		j.Gauge(probeReplies, float64(p.Probe.Unhealthy), p.ID, "unhealthy")
		j.Gauge(probeReplies, float64(p.Probe.Invalid), p.ID, "invalid")
		if p.Probe.Replies() > 0 {
			j.Gauge(probeDuration, p.Probe.Latency.Seconds(), p.ID)
		}
	}
}

func (j *judgement) draw() {
	if j.app.Version == "" {
		return
	}
	j.Summary = fmt.Sprintf("version %s deployed, %s healthy, %s",
		prose.Quote(j.app.Version), prose.Count(len(j.app.Providers), "provider"), prose.Count(j.app.Hosts, "host"))
	for _, p := range j.app.Providers {
		j.Parts = append(j.Parts, drawProvider(p, j.providers[p.ID].hurt))
	}
	for _, scaler := range j.app.Scalers {
		if j.providers[scaler.Name] == nil {
			j.Parts = append(j.Parts, drawScaler(scaler))
		}
	}
}

// maxDrawnInstances is for each state of health. The detail has the true numbers.
const maxDrawnInstances = 100

func drawProvider(p view.Provider, hurt bool) system.Part {
	part := system.Part{Group: "Providers", Name: p.ID, Condition: system.PartIdle, Detail: describeTrouble(p)}
	for _, share := range shares(p) {
		if share.condition == system.PartBad && !hurt {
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
