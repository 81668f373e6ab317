package lattice_test

import (
	"strings"
	"testing"
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/source/lattice"
	"github.com/headway/headway/internal/timeline"
)

// restart starts a new exporter, from what the last one saved, after a gap.
func (d *desk) restart(config lattice.Config, gap time.Duration) {
	d.t.Helper()
	saved, err := d.engine.Save(d.now)
	must(d.t, err)
	d.engine, d.now = newEngine(), d.now.Add(gap)
	must(d.t, d.engine.Restore(saved, d.now))
	d.Observer = lattice.NewObserver("default", config, d.engine)
	d.Resume(d.engine)
}

func TestHealthThatOnlyEventsToldOutlastsOnlyABriefRestart(t *testing.T) {
	config := lattice.DefaultConfig()
	config.Probe = false
	d := newDesk(t, healthyShop())
	d.restart(config, 0)
	d.Hear(eventSubject+"health_check_passed", []byte(eventOf("NA", "shop-http")))
	requireState(t, d.poll(lattice.Regular), "shop", health.Healthy, "")
	d.restart(config, 10*time.Second)
	requireState(t, d.poll(lattice.Regular), "shop", health.Healthy, "")
	d.restart(config, 20*time.Second)
	requireState(t, d.poll(lattice.Regular), "shop", health.Unknown, "no host has announced")
}

func TestAFaultStandsWhileARestartedSourceAwaitsItsFirstProbe(t *testing.T) {
	d := newDesk(t, healthyShop())
	d.restart(lattice.DefaultConfig(), 0)
	d.poll(lattice.Regular)
	d.set(probeSubject, unhealthy)
	for range 9 {
		d.poll(lattice.Regular)
	}
	d.restart(lattice.DefaultConfig(), 15*time.Second)
	d.answers.Add(&timeline.Answer{Subject: probeSubject, Error: timeline.Withheld})
	for range 4 {
		d.Hear(eventSubject+"health_check_status", []byte(eventOf("NA", "shop-http")))
		requireState(t, d.poll(lattice.Regular), "shop", health.Unknown, "0 of 1 instance healthy, 1 unhealthy")
	}
	d.set(probeSubject, unhealthy)
	requireState(t, d.poll(lattice.Regular), "shop", health.Degraded, "1 unhealthy")
}

func TestProbesOfALatticeAtRestCauseNoSaveAndNoImageOrLabelIsKept(t *testing.T) {
	d := newDesk(t, healthyShop())
	d.restart(lattice.DefaultConfig(), 0)
	for i := range 4 {
		d.now = d.now.Add(15 * time.Second)
		must(t, d.Poll(t.Context(), datedProbes{d.script, d.now}, d.now, lattice.Regular))
		d.engine.Advance(d.now)
		if changed := d.engine.MemoryChanged(); changed != (i == 0) {
			t.Errorf("poll %d changed the memory: %t", i, changed)
		}
	}
	kept := d.engine.Noted("lattice/default")
	if text := string(kept); !strings.Contains(text, "shop-http") || strings.Contains(text, "p:1") || strings.Contains(text, "linux") {
		t.Errorf("kept %s", text)
	}
}
