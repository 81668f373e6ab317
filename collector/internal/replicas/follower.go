package replicas

import (
	"fmt"
	"time"

	"github.com/headway/headway/collector/internal/autoscaler"
	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// Fleet is what one pass sees of a service's replicas.
type Fleet struct {
	Counts
	// Revision names the wanted template, if that is known.
	Revision string
	// Settled says that the operator has nothing left to do. Updating says that the objects show a rollout.
	Settled, Updating bool

	// PerNode is for one replica on each node, where the judge can tell the nodes apart.
	PerNode bool
	// ScalingCounts makes progress of the replicas that scaling adds. Discounting them can swallow real
	// steps, so set it while no wedge could hide behind them, as when each new replica is timed by itself.
	ScalingCounts bool

	// Scalers tell a start from zero from an outage at first sight.
	Scalers []*autoscaler.Scaler
	// ServedBefore says that the objects show the service to have served. Failing that, UnavailableSince
	// is the last transition of its readiness condition.
	ServedBefore     bool
	UnavailableSince time.Time
}

// Serving tells an outage from a first start, a rest at zero and a start from there.
func (f Fleet) Serving(in system.Input) health.Serving {
	created := in.Object.Head().Metadata.CreationTimestamp.Time
	return in.Memory.Serving(health.Replicas{
		Wanted: f.Wanted, Available: f.Available, Woken: autoscaler.MayHaveWoken(f.Scalers, f.Wanted),
		ServedBefore: f.ServedBefore || health.ServedBefore(created, f.UnavailableSince, in.Windows.Grace),
	})
}

// Follower remembers what one look at a fleet cannot show. It is plain data, for a judge to hold.
type Follower struct {
	// Rolling carries a rollout on from its last old replica until the last new one is available.
	Rolling bool `json:"rolling,omitzero"`
	// Released is the revision that was last seen outside a rollout.
	Released string `json:"released,omitzero"`
	// LastStop names the last rest or failure. Work that follows it starts afresh, and a replica that only flaps does not.
	LastStop string `json:"lastStop,omitzero"`
}

// Stand is how a fleet stands at one pass.
type Stand struct {
	Fleet
	Service health.Serving
	// Rolling tells the release of a revision, a first install included, from scaling and lost replicas.
	Rolling  bool
	lastStop string
}

// Follow takes the fleet of one pass.
func (f *Follower) Follow(in system.Input, fleet Fleet) Stand {
	service := fleet.Serving(in)
	revised := f.Released != "" && fleet.Revision != "" && fleet.Revision != f.Released
	if f.Rolling = !fleet.Settled && (f.Rolling || fleet.Updating || revised || service == health.Starting); !f.Rolling {
		f.Released = fleet.Revision
	}
	if fleet.Settled {
		f.LastStop = fmt.Sprint(in.Object.Head().Metadata.Generation, "/", fleet.Wanted, "/", fleet.Revision)
	}
	return Stand{Fleet: fleet, Service: service, Rolling: f.Rolling, lastStop: f.LastStop}
}

// Stage names the work under way, as a finding's Revision. An operator that works in stages gives the present one.
func (s Stand) Stage(stage string) string { return s.Revision + " " + stage + " after " + s.lastStop }

// Steps counts the wanted revision's available replicas, and any steps that follow the last of them.
func (s Stand) Steps(following int) (done, total int) {
	return min(s.Updated, s.Wanted), s.Wanted + following
}

// Loop returns the finding for a rollout that keeps starting over, and whether it holds. The lap gives any
// way of starting over besides a new revision. A rest or a hold starts the count again. Ask at every pass.
func (s Stand) Loop(in system.Input, held bool, lap health.Lap, window time.Duration) (health.Finding, bool) {
	lap.Attempt = s.Revision + lap.Attempt
	return health.Finding{Reason: findings.Loop, Message: "the rollout " + findings.StartedOver},
		findings.ReleaseLoops(in, !s.Settled && !held, lap, window)
}
