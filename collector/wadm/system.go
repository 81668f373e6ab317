// Package wadm judges wasmCloud 1.x applications. wadm's own status ignores the health of
// providers, and outlives the last host, so it is only one input among several.
package wadm

import (
	"github.com/headway/headway/collector/wadm/view"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

var declaration = &system.System{
	Name:    "wadm",
	Primary: view.Resource,
	Manual:  "systems/wadm.md",
	Reasons: []*health.Reason{
		applicationReconciling, providerStarting, applicationFailed,
		providerUnhealthy, providerSilent, providerMissing, componentMissing, latticeWithoutHosts,
		applicationUndeployed, applicationStatusUnknown, providerHealthUnknown, applicationLeftovers,
	},
	Metrics: []*health.Metric{
		applicationStatus, latticeHosts,
		providerInstances, wantedInstances, seenInstances, probeReplies, probeDuration,
	},
	NewJudge: func() system.Judge { return &judge{} },
}

// System declares wadm applications.
func System() *system.System { return declaration }
