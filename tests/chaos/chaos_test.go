//go:build chaos

package chaos_test

import (
	"fmt"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/prometheus/common/model"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/tests/internal/rig"
)

const (
	// headStart is how long the rollouts run before the first strike. It is longer than
	// allowedLateness, so a clock that the fault restarted cannot pass for on time.
	headStart       = 20 * time.Second
	allowedLateness = 15 * time.Second
	// allowedEarliness is for Kubernetes' timestamps, which drop the fraction of a second.
	allowedEarliness = time.Second
	// linger is how long a fault lasts once it shows. It outlasts keep_firing_for, which would
	// otherwise hide an alert that the rules had let go.
	linger = 5 * interval
	// blindLimit is how soon lost evidence must show.
	blindLimit = time.Minute
)

// TestFaults strikes with each fault twice: while the wedged rollouts' windows are running, and
// again while their alerts are firing.
func TestFaults(t *testing.T) {
	t.Parallel()
	for _, f := range faults {
		if testing.Short() && !f.quick {
			continue
		}
		t.Run(f.name, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, f)
			w.begin()
			w.hold(headStart)
			f.strike(w)
			w.await(w.told(model.AlertFiring))
			for _, source := range w.all() {
				w.requireOnTime(source, f.window)
			}
			if !f.endsAlerts {
				f.strike(w)
			}
			w.hold(linger, w.told(model.AlertFiring))

			w.finish()
			w.await(w.allHealthy, w.workloadsAreCurrent, w.told(model.AlertFiring, model.AlertResolved))
			w.requireNothingElse(f)
		})
	}
}

func TestQuietIsNotLost(t *testing.T) {
	t.Parallel()
	w := newWorld(t, fault{window: time.Minute})
	before := len(w.headway().Log())
	w.hold(2*blindLimit, w.headway().Exports(1, "headway_object_observed"), w.headway().Exports(1, "headway_source_up"))
	// Every change of a source's state is logged, however brief.
	if logged := w.headway().Log()[before:]; logged != "" {
		t.Errorf("logged while nothing happened:\n%s", logged)
	}
}

func TestSIGTERMWhileEverySourceIsFrozen(t *testing.T) {
	t.Parallel()
	// Kubernetes gives a pod this long before it kills it.
	const terminationGrace = 30 * time.Second
	w := newWorld(t, fault{window: time.Minute, ownAPIServer: true})
	w.cluster.APIServer.Freeze()
	w.nats.Freeze()
	w.hold(linger)
	start := time.Now()
	w.headway().Signal(syscall.SIGTERM)
	code, took := w.headway().Wait(), time.Since(start)
	if code != 0 || took > terminationGrace {
		t.Errorf("exit code %d after %s, want 0 within %s", code, took, terminationGrace)
	}
	t.Logf("ended after %s", took.Round(time.Millisecond))
}

// outage requires a fault to blind these sources in time, to spare the others, and to pass once healed.
func (w *world) outage(inflict, heal func(), blinded ...*rollouts) {
	w.t.Helper()
	spared := slices.DeleteFunc(w.all(), func(r *rollouts) bool { return slices.Contains(blinded, r) })
	inflict()
	lost := w.await(w.observed(0, blinded...), each(blinded, func(id health.ObjectID) func() error {
		return w.prometheus.Says(id, health.Unknown)
	}))
	if lost > blindLimit {
		w.t.Errorf("the loss took %s to show, want %s at most", lost, blindLimit)
	}
	w.hold(linger, w.observed(0, blinded...), w.exporterSees(spared...))
	heal()
	regained := w.await(w.observed(1, w.all()...))
	w.regainedAt = time.Now()
	w.t.Logf("unobserved after %s; observed again after %s", lost, regained)
}

func (w *world) exporterSees(sources ...*rollouts) func() error {
	return each(sources, func(id health.ObjectID) func() error {
		return w.headway().Exports(1, "headway_object_observed", rig.Matchers(id))
	})
}

// told checks all notifications so far about the wedged rollouts, and that there are none about the sound ones.
func (w *world) told(want ...model.AlertStatus) func() error {
	return func() error {
		for _, source := range w.all() {
			if err := w.alertmanager.Told(source.sound)(); err != nil {
				w.t.Fatalf("%v: %+v", err, w.alertmanager.Notifications())
			}
		}
		return rig.All(w.alertmanager.Told(w.kafka.wedged, want...), w.alertmanager.Told(w.wadm.wedged, want...))()
	}
}

func (w *world) requireOnTime(source *rollouts, window time.Duration) {
	w.t.Helper()
	history := w.prometheus.History(rig.Firing("HeadwayRolloutStalled", source.wedged))
	if len(history) != 1 {
		w.t.Fatalf("%s: want one HeadwayRolloutStalled, got %s", source.wedged, w.prometheus.Query("ALERTS"))
	}
	fired, deadline := history[0].Values[0].Timestamp.Time(), source.wedgedAt.Add(window)
	// No alert may start while its object is out of sight.
	due := health.Latest(deadline, w.regainedAt)
	if source.afresh {
		due = w.regainedAt.Add(window)
	}
	if fired.Before(deadline.Add(-allowedEarliness)) || fired.After(due.Add(allowedLateness)) {
		w.t.Errorf("%s: fired at %s, and was due at %s", source.wedged, fired, due)
	}
	w.t.Logf("%s fired %s after its deadline", source.wedged.Kind, fired.Sub(deadline).Round(time.Second))
}

// requireNothingElse reads Prometheus's history, which also shows what was too brief to be notified.
func (w *world) requireNothingElse(f fault) {
	w.t.Helper()
	checks := []func() error{w.prometheus.Lacks(
		`last_over_time(ALERTS{alertstate="firing"}[1h]) unless last_over_time(ALERTS{alertname="HeadwayRolloutStalled",name="wedged"}[1h])`)}
	for _, source := range w.all() {
		verdicts := func(state health.State) string {
			return fmt.Sprintf("count_over_time(object:headway_state:verdict{%s,state=%q}[1h])", rig.Matchers(source.sound), state)
		}
		checks = append(checks, w.prometheus.Has(verdicts(health.Progressing)), w.prometheus.Lacks(verdicts(health.Degraded)))
	}
	if !f.restartsPrometheus {
		// The value of ALERTS_FOR_STATE is when the alert began.
		checks = append(checks, w.prometheus.Lacks(`changes(ALERTS_FOR_STATE{name="wedged",reason!=""}[1h]) > 0`))
	}
	if err := rig.All(checks...)(); err != nil {
		w.t.Error(err)
	}
}
