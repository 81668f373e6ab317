package replicas

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// passes shows fleets to a follower, a minute apart.
type passes struct {
	follower Follower
	memory   health.Memory
	now      time.Time
}

func (p *passes) see(fleet Fleet) (stand Stand, advances int) {
	p.now = health.Latest(p.now, time.Unix(1e9, 0)).Add(time.Minute)
	p.memory.Begin(p.now)
	stand = p.follower.Follow(system.Input{Now: p.now, Windows: health.DefaultWindows(), Object: &Deployment{}, Memory: &p.memory}, fleet)
	return stand, p.memory.Follow("test", health.Progress{Revision: stand.Stage(""), Counters: stand.Counters("")}).Advances
}

func TestOnlyANewRevisionOrAFirstInstallIsARollout(t *testing.T) {
	var p passes
	for i, step := range []struct {
		fleet   Fleet
		rolling bool
		service health.Serving
	}{
		{Fleet{Revision: "a", Counts: Counts{Wanted: 2}}, true, health.Starting},
		{Fleet{Revision: "a", Counts: Counts{Wanted: 2, Available: 1}}, true, health.Up},
		{Fleet{Revision: "a", Counts: Counts{Wanted: 2, Available: 2}, Settled: true}, false, health.Up},
		{Fleet{Revision: "a", Counts: Counts{Wanted: 5, Available: 2}}, false, health.Up},
		{Fleet{Revision: "a", Counts: Counts{Wanted: 5}}, false, health.Down},
		{Fleet{Revision: "b", Counts: Counts{Wanted: 5}}, true, health.Down},
		{Fleet{Revision: "b", Settled: true}, false, health.Resting},
		{Fleet{Revision: "b", Counts: Counts{Wanted: 1}}, false, health.Waking},
	} {
		if stand, _ := p.see(step.fleet); stand.Rolling != step.rolling || stand.Service != step.service {
			t.Errorf("pass %d: rolling is %t, and the service %d", i, stand.Rolling, stand.Service)
		}
	}
}

func TestEachReplacedReplicaIsProgress(t *testing.T) {
	for _, perNode := range []bool{false, true} {
		var p passes
		for updated := range 10 {
			counts := Counts{Wanted: 10, Available: 10, Created: updated, Updated: updated, Old: 10 - updated}
			if _, advances := p.see(Fleet{Revision: "b", Counts: counts, PerNode: perNode}); advances < updated {
				t.Fatalf("%d replicas replaced made %d advances", updated, advances)
			}
		}
	}
}

func TestScalingAStuckRolloutIsNoProgress(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		var p passes
		counts, perNode := Counts{Wanted: 20, Created: 10, Updated: 9, Old: 10}, random.IntN(2) == 0
		// Removing old replicas and then adding new ones would be a real step, so one side is scaled.
		scalesOld := !perNode && random.IntN(2) == 0
		for range 20 {
			if _, advances := p.see(Fleet{Revision: "b", Counts: counts, PerNode: perNode}); advances > 0 {
				t.Fatalf("scaling to %+v was progress", counts)
			}
			switch by := random.IntN(5) - 2; {
			case scalesOld && counts.Old+by > 0:
				counts.Wanted, counts.Old = counts.Wanted+by, counts.Old+by
			case !scalesOld && counts.Updated+by > 2:
				counts.Wanted, counts.Created, counts.Updated = counts.Wanted+by, counts.Created+by, counts.Updated+by
			}
		}
	}
}

func TestAReplicaThatFlapsStartsNoNewStage(t *testing.T) {
	var p passes
	whole := Fleet{Revision: "a", Counts: Counts{Wanted: 3, Available: 3, Updated: 3}, Settled: true}
	short := Fleet{Revision: "a", Counts: Counts{Wanted: 3, Available: 2, Updated: 2}}
	p.see(whole)
	first, _ := p.see(short)
	p.see(whole)
	if again, _ := p.see(short); again.Stage("") != first.Stage("") {
		t.Errorf("%q follows %q", again.Stage(""), first.Stage(""))
	}
	whole.Wanted, whole.Available, short.Wanted = 4, 4, 5
	p.see(whole)
	if next, _ := p.see(short); next.Stage("") == first.Stage("") {
		t.Error("work that follows a finished scale-up does not start afresh")
	}
}
