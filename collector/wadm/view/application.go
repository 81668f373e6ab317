// Package view holds what is known of a wadm application: what package lattice delivers, and what the
// judge reads. It is a package of its own so that the judge does not depend on NATS.
package view

import (
	"time"

	"github.com/headway/headway/internal/system"
)

// Resource is the kind that a lattice's applications are delivered as. Its scope, and the
// namespace of its objects, is the lattice.
var Resource = &system.Resource{
	Kind:   "WadmApplication",
	Plural: "wadmapplications",
	New:    func() system.Object { return &Application{} },
}

// The words that wadm has for the status of an application or a scaler. It may add others.
const (
	StatusDeployed    = "deployed"
	StatusReconciling = "reconciling"
	StatusWaiting     = "waiting"
	StatusUndeployed  = "undeployed"
	StatusFailed      = "failed"
	StatusUnhealthy   = "unhealthy"
)

// Application is all that is known of one wadm application. It has a creation timestamp only if
// it appeared while the lattice was being watched.
type Application struct {
	system.Header
	// Version is the deployed one, and empty while the application is not deployed.
	Version string `json:"version,omitempty"`
	// Latest is the newest version that wadm stores, if that is not the deployed one.
	Latest string `json:"latest,omitempty"`
	// Status is wadm's word, and empty if wadm gave none.
	Status  string   `json:"status,omitempty"`
	Scalers []Scaler `json:"scalers,omitempty"`
	// Stale means that the deployed manifest, or a probe of one of its providers, cannot be had.
	Stale bool `json:"stale,omitempty"`

	// Hosts counts the lattice's live hosts. LateHosts counts those that were live until they
	// missed a ping, a short while ago.
	Hosts     int `json:"hosts,omitempty"`
	LateHosts int `json:"lateHosts,omitempty"`
	// Departures counts the established hosts that have left while the lattice was watched; see health.Turnover.
	Departures int `json:"departures,omitempty"`

	Providers  []Part `json:"providers,omitempty"`
	Components []Part `json:"components,omitempty"`
	// Leftovers run in the application's name, and are not in its deployed manifest.
	Leftovers []Part `json:"leftovers,omitempty"`

	// FailedAt is when an event last told of a failure, and FailedParts are the providers and
	// components that could not start. wadm shows `failed` so briefly that polls can miss it.
	FailedAt    time.Time `json:"failedAt,omitzero"`
	FailedParts []string  `json:"failedParts,omitempty"`
}

// Scaler is wadm's status of one provider, component or link.
type Scaler struct {
	Name   string `json:"name"`
	Status string `json:"status"`
	// Remark says why it has failed, as the function of that name words it.
	Remark string `json:"remark,omitempty"`
}

// Part is one provider or component that an application needs, whoever started it. An instance is
// the part on one host. Components have no health check, so each one that runs counts as healthy.
type Part struct {
	ID          string `json:"id"`
	IsComponent bool   `json:"isComponent,omitempty"`
	Wanted      int    `json:"wanted,omitempty"`
	// Owner is the application that runs a shared part, if that is another.
	Owner string `json:"owner,omitempty"`
	// Hosts run it. Outdated are those of them that run another image than the manifest's, and
	// Reporters those whose last word on it was a failed check. All are in order of id.
	Hosts     []Host `json:"hosts,omitempty"`
	Outdated  []Host `json:"outdated,omitempty"`
	Reporters []Host `json:"reporters,omitempty"`
	Census
}

// Host names a wasmCloud host.
type Host struct {
	ID string `json:"id"`
	// Name is the friendly name that the host gave itself, and may be empty.
	Name string `json:"name,omitempty"`
}

// Census counts the instances of one provider id. Replies to a probe name no host, so there is
// no telling which instance is which.
type Census struct {
	Healthy   int `json:"healthy,omitempty"`
	Unhealthy int `json:"unhealthy,omitempty"`
	Silent    int `json:"silent,omitempty"`
	Unknown   int `json:"unknown,omitempty"`
	// Starting counts those of the above that were seen to start, and not yet to be healthy.
	Starting int `json:"starting,omitempty"`
	// Doubt says why instances are Unknown.
	Doubt Doubt `json:"doubt,omitempty"`
	// Probe is nil for a provider that was not probed.
	Probe *Probe `json:"probe,omitempty"`
}

// Seen is the number of instances that run.
func (c Census) Seen() int { return c.Healthy + c.Unhealthy + c.Silent + c.Unknown }

// Missing is the number of instances that are wanted and do not run.
func (p Part) Missing() int { return max(p.Wanted-p.Seen(), 0) }

// Doubt is why the health of an instance is not known.
type Doubt string

// The doubts.
const (
	DoubtProbesOff   Doubt = "probes-off"
	DoubtProbesLost  Doubt = "probes-lost"
	DoubtWithheld    Doubt = "withheld"
	DoubtUnsafeID    Doubt = "unsafe-id"
	DoubtNoInventory Doubt = "no-inventory"
)

// Probe counts the replies to one health request.
type Probe struct {
	Healthy   int `json:"healthy,omitempty"`
	Unhealthy int `json:"unhealthy,omitempty"`
	Invalid   int `json:"invalid,omitempty"`
	// Latency is that of the slowest reply.
	Latency time.Duration `json:"latency,omitempty"`
}

// Replies is the number of replies of any kind.
func (p Probe) Replies() int { return p.Healthy + p.Unhealthy + p.Invalid }
