//go:build kubelet

// Package kubelet runs `wait`, `why` and `serve` against a real kubelet. Run it with `make e2e-kubelet`.
package kubelet

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/tests/internal/rig"
)

const (
	// patience allows for an emulated node on a busy machine, which can take minutes to start a pod.
	patience = 15 * time.Minute
	// staysFor is how long the verdict on a broken release is watched at the end.
	staysFor = 10 * time.Second
	// loopRestarts is how many restarts make a loop. Until then a container may still settle.
	loopRestarts = 3
)

func TestMain(m *testing.M) { rig.Main(m) }

func TestReleases(t *testing.T) {
	door := openDoor(t)
	cluster := rig.StartControlPlane(t, door.serverFlags...)
	startGuest(t, cluster, door)
	for _, r := range releases {
		if testing.Short() && !r.quick {
			continue
		}
		t.Run(r.name, func(t *testing.T) {
			t.Parallel()
			run := begin(t, cluster.NewNamespace(t), r)
			if r.cause == nil {
				run.expectSound()
			} else {
				run.expectBroken()
			}
			// Its restarts would take the guest's one processor from the others.
			run.cluster.Delete(manifest(r.kind, r.pod))
		})
	}
}

func (r run) expectSound() {
	exporter := r.serve()
	wait := r.deploy()
	rig.Within(r.t, patience, func() error {
		if verdict := exporter.Verdict(r.id); verdict.State == health.Degraded {
			r.t.Fatalf("a sound release is Degraded: %+v", verdict.Findings)
		}
		return hasEnded(wait)
	})
	if code, err := wait.Wait(), isRolledOut(r.cluster); code != 0 || err != nil {
		r.t.Fatalf("wait exited with %d, want 0 after the roll: %v", code, err)
	}
	rig.Eventually(r.t, exporter.Says(r.id, health.Healthy))
}

func (r run) expectBroken() {
	// These spare the test the minutes that the default windows would give the release.
	shortWindows := []string{"--window.grace=30s", "--window.start=30s"}
	if r.kind == "Job" {
		shortWindows = append(shortWindows, "--window.stall=30s")
	}
	exporter := r.serve(shortWindows...)
	// A starved kubelet can report a crash later than the default would wait for one.
	wait := r.deploy(append([]string{"--settle=2m"}, shortWindows...)...)
	rig.Within(r.t, patience, func() error { return hasEnded(wait) })
	if code := wait.Wait(); code != 1 {
		r.t.Fatalf("wait exited with %d, want 1", code)
	}
	culprit := r.newestPod().Name
	if err := holdsAll(wait.Log(), culprit); err != nil {
		r.t.Errorf("wait: %v", err)
	}
	degraded := exporter.Says(r.id, health.Degraded, culprit)
	if r.loops {
		rig.Within(r.t, patience, r.hasRestarted(loopRestarts))
	}
	rig.Within(r.t, patience, rig.All(degraded, func() error { return holdsAll(fmt.Sprint(exporter.Verdict(r.id).Findings), r.cause...) }))
	if r.loops {
		// An alert must not resolve when the container comes back for another try.
		nextTry := r.hasRestarted(r.restarts() + 1)
		rig.Within(r.t, patience, func() error {
			if err := degraded(); err != nil {
				r.t.Fatalf("the verdict did not last: %v", err)
			}
			return nextTry()
		})
	}
	rig.Throughout(r.t, staysFor, degraded)
	if r.lastWords != nil {
		// The kubelet can remove a run's log between two requests.
		rig.Within(r.t, patience, func() error { return holdsAll(r.why(), r.lastWords...) })
	}
}

func hasEnded(wait *rig.Process) error {
	if wait.Running() {
		return errors.New("wait is still running")
	}
	return nil
}

func holdsAll(text string, parts ...string) error {
	for _, part := range parts {
		if !strings.Contains(text, part) {
			return fmt.Errorf("%q is not in: %s", part, text)
		}
	}
	return nil
}
