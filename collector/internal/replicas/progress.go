package replicas

import (
	"fmt"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

const (
	// A revision with under mostlyUpPercent of its replicas is in a large scale-up, which is work of its own.
	mostlyUpPercent = 50
	// nearlyAllPercent of a service's replicas are enough for the loss of another not to matter.
	nearlyAllPercent = 90
)

// NearlyAll reports whether the service can do without the replicas that it lacks.
func (c Counts) NearlyAll() bool { return 100*c.Available >= nearlyAllPercent*c.Wanted }

// Counters say what is progress: a new high in the wanted revision's replicas, or a new low in old ones.
// Scaling moves those counts too, however stuck the rollout is, so it is discounted. Counters under a
// new name start afresh.
func (f Fleet) Counters(name string) []health.Counter {
	counters := []health.Counter{health.Low(name+"old", f.Old).OutOf(f.Wanted)}
	share := f.Wanted
	if f.Old > 0 {
		share = f.Created
		// A node that joins gets the new revision at once, and those that leave may be the updated ones.
		if f.PerNode {
			if f.ScalingCounts {
				counters = append(counters, health.Low(name+"old, with scaling", f.Old))
			}
			return counters
		}
		counters = append(counters, health.High(name+"created", f.Created).OutOf(f.Wanted))
	}
	counters = append(counters, health.High(name+"updated", f.Updated).OutOf(f.Wanted))
	if 100*f.Updated < mostlyUpPercent*share {
		counters = append(counters, health.High(name+"updated, from under half", f.Updated))
	}
	if f.ScalingCounts && !f.PerNode {
		counters = append(counters, health.High(name+"updated, with scaling", f.Updated))
	}
	return counters
}

// Comebacks counts the replicas that came back where replacing them in turn is the work itself: in a
// restart, and in a large service that is a few short again and again while nodes are drained. It is for
// a judge that has only counts, which cannot tell the latter from one crashing replica. Ask at every pass.
func (s Stand) Comebacks(in system.Input, restarting bool) health.Counter {
	var progress health.Progress
	if restarting || s.NearlyAll() {
		progress.Counters = []health.Counter{health.Rises("available", s.Available).OutOf(s.Wanted)}
	}
	return health.High("comebacks", in.Memory.Follow("comebacks", progress).Advances)
}

// Losses is for a judge that can name the ready replicas. It gives a new window to a service that was
// complete until it lost an established replica or a host, as when hosts are replaced in turn. The replicas
// that move are not established by the time that the next host goes, but each host counts only once, so
// one that flaps earns nothing. Ask at every pass.
func (s Stand) Losses(in system.Input, ready, lostHosts []string) []health.Mark {
	lost := in.Memory.Turnover("replicas", ready)
	// Only the pass that ends a rest gives marks, so a loss in the middle of other work earns nothing.
	if justLeftRest := in.Memory.Since("work", !s.Settled).Equal(in.Now); !justLeftRest {
		return nil
	}
	marks := []health.Mark{{Name: fmt.Sprint("loss ", lost)}}
	for _, host := range lostHosts {
		marks = append(marks, health.Mark{Name: "loss of host " + host})
	}
	return marks
}
