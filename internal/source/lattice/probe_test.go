package lattice_test

import (
	"context"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/source/lattice"
	"github.com/headway/headway/internal/system"
	"github.com/headway/headway/internal/timeline"
)

func TestAHandlerThatFailsBetweenChecksEndsNoInstanceAndAnUnhealthyOneIsFound(t *testing.T) {
	t.Parallel()
	broker, shop := startBroker(t, brokerOptions(t, "")), healthyShop()
	shop.set(pingSubject, pingOf("NA"), pingOf("NB"))
	shop.set(inventorySubject+"NB", hostWith("NB", "shop-http"))
	shop.checksByHand = true
	host := shop.serve(t, broker, nil, "wadm.api.>", "wasmbus.ctl.>")
	var failing, secondUnhealthy atomic.Bool
	var exits, probes atomic.Int32
	_, err := host.Subscribe(probeSubject, func(probe *nats.Msg) {
		defer probes.Add(1)
		if failing.Load() {
			exits.Add(2)
			return
		}
		_ = probe.Respond([]byte(healthy))
		_ = probe.Respond([]byte(map[bool]string{false: healthy, true: unhealthy}[secondUnhealthy.Load()]))
	})
	must(t, err)
	e := startExporter(t, lattice.Server{URL: broker.ClientURL()}, quickly())
	awaitPolls := func() {
		polls := shop.timesAsked(listSubject)
		e.await("three polls", func(engine.Snapshot) bool { return shop.timesAsked(listSubject) > polls+3 })
	}
	// The hosts take the healthy instance's reply, so they announce no change.
	check := func() {
		before := probes.Load()
		must(t, host.Publish(eventSubject+"health_check_status", []byte(eventOf("NA", "shop-http"))))
		e.await("a probe", func(engine.Snapshot) bool { return probes.Load() > before })
	}
	for range 3 {
		failing.Store(true)
		awaitPolls()
		failing.Store(false)
		check()
		e.awaitShop(health.Healthy)
	}
	if exits.Load() > 0 {
		t.Errorf("probes caused %d exits", exits.Load())
	}
	e.requireNoBlame()
	awaitPolls()
	secondUnhealthy.Store(true)
	check()
	e.awaitShop(health.Progressing)
	requireState(t, e.Snapshot(), "shop", health.Progressing, "1 of 2 instances healthy, 1 unhealthy")
}

func TestNothingIsJudgedUntilEveryProviderHasHadTimeForACheck(t *testing.T) {
	shop := healthyShop()
	shop.answers.Add(&timeline.Answer{Subject: probeSubject, Error: timeline.Withheld})
	d := newDesk(t, shop)
	for _, want := range []system.WatchState{system.Syncing, system.Down} {
		for range 3 {
			if snapshot := d.poll(lattice.Regular); snapshot.Sources[0].State != want {
				t.Errorf("the source is %s, want %s", snapshot.Sources[0].State, want)
			}
		}
		requireState(t, d.poll(lattice.Regular), "shop", health.Unknown, "only just after its host's check")
		d.Lose(system.Down, "the test says so")
	}
}

// datedProbes is a script whose replies to probes are those of an earlier time.
type datedProbes struct {
	*script
	at time.Time
}

func (b datedProbes) Ask(ctx context.Context, audience lattice.Audience, requests []lattice.Request) ([]lattice.Response, error) {
	responses, err := b.script.Ask(ctx, audience, requests)
	for i := range responses {
		responses[i].At = b.at
	}
	return responses, err
}

func TestAReplacedInstancesReplyDoesNotVouchForItsSuccessor(t *testing.T) {
	d := newDesk(t, healthyShop())
	d.poll(lattice.Regular)
	d.Hear(eventSubject+"provider_stopped", []byte(eventOf("NA", "shop-http")))
	d.Hear(eventSubject+"provider_started", []byte(eventOf("NA", "shop-http")))
	must(t, d.Poll(t.Context(), datedProbes{d.script, d.now}, d.now.Add(time.Second), lattice.Hinted))
	d.engine.Advance(d.now.Add(time.Second))
	requireState(t, d.engine.Snapshot(), "shop", health.Progressing, "not yet healthy")
	requireState(t, d.poll(lattice.Regular), "shop", health.Healthy, "")
}
