//go:build kubelet

// Package kubelet runs `wait` and `serve` against a real kubelet. Run it with `make e2e-kubelet`.
package kubelet

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/tests/internal/rig"
)

const (
	// patience allows for an emulated node on a busy machine, which can take minutes to start a pod.
	patience = 10 * time.Minute
	// staysFor is how long the verdict on a broken release is watched, once it is Degraded.
	staysFor = 30 * time.Second
)

// shortWindows spare a broken release the minutes that the defaults would give it. The sound one has the defaults.
var shortWindows = []string{"--window.grace=30s", "--window.start=30s"}

func TestMain(m *testing.M) { rig.Main(m) }

func TestReleases(t *testing.T) {
	cluster := rig.StartControlPlane(t)
	startGuest(t, cluster)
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
		})
	}
}

// run is one release in a namespace of its own.
type run struct {
	release
	t       *testing.T
	cluster *rig.Cluster
	id      health.ObjectID
}

// begin starts a recording, for whoever has to explain a failure, and installs what the release replaces.
func begin(t *testing.T, cluster *rig.Cluster, r release) run {
	rig.Start(t, nil, "sh", "-c", `exec "$@" >"$0"`, filepath.Join(t.ArtifactDir(), "recording.jsonl"),
		rig.Binary(t), "record", "--kinds=workloads", "--kubeconfig="+cluster.Kubeconfig, "--kube.namespace="+cluster.Namespace)
	t.Cleanup(func() {
		if t.Failed() {
			showEvents(t, cluster)
		}
	})
	if r.kind == "Deployment" {
		cluster.Apply(manifest(r.kind, soundPod))
		rig.Within(t, patience, func() error { return isRolledOut(cluster) })
	}
	return run{release: r, t: t, cluster: cluster, id: health.ObjectID{Kind: r.kind, Namespace: cluster.Namespace, Name: "app"}}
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
	exporter := r.serve(shortWindows...)
	// A starved kubelet can report a crash later than the default would wait for one.
	wait := r.deploy(append([]string{"--settle=2m"}, shortWindows...)...)
	rig.Within(r.t, patience, func() error { return hasEnded(wait) })
	if code := wait.Wait(); code != 1 {
		r.t.Fatalf("wait exited with %d, want 1", code)
	}
	culprit := r.newestPod()
	if err := holdsAll(wait.Log(), append([]string{culprit}, r.cause...)); err != nil {
		r.t.Errorf("wait: %v", err)
	}
	degraded := exporter.Says(r.id, health.Degraded, culprit)
	rig.Within(r.t, patience, rig.All(degraded, func() error { return holdsAll(fmt.Sprint(exporter.Verdict(r.id).Findings), r.cause) }))
	rig.Throughout(r.t, staysFor, degraded)
}

func (r run) serve(flags ...string) *rig.Headway {
	exporter := r.cluster.StartHeadway(append([]string{"--kinds=workloads"}, flags...)...)
	rig.Eventually(r.t, exporter.Ready)
	return exporter
}

// deploy does as a pipeline does: it applies the release, and starts `headway wait`.
func (r run) deploy(flags ...string) *rig.Process {
	// A patch, unlike an update, cannot conflict with the controller's writes.
	if r.kind == "Deployment" {
		r.cluster.Patch(manifest(r.kind, r.pod))
	} else {
		r.cluster.Apply(manifest(r.kind, r.pod))
	}
	return rig.Start(r.t, nil, rig.Binary(r.t),
		append([]string{"wait", r.kind + "/app", "--kubeconfig=" + r.cluster.Kubeconfig, "-n", r.cluster.Namespace}, flags...)...)
}

func (r run) newestPod() string {
	var pods corev1.PodList
	if err := read(r.cluster, "/api/v1/namespaces/"+r.cluster.Namespace+"/pods", &pods); err != nil || len(pods.Items) == 0 {
		r.t.Fatalf("found no pod: %v", err)
	}
	return slices.MaxFunc(pods.Items, func(a, b corev1.Pod) int { return a.CreationTimestamp.Compare(b.CreationTimestamp.Time) }).Name
}

// isRolledOut goes by the Deployment's own status, so that Headway is not its own witness.
func isRolledOut(cluster *rig.Cluster) error {
	var d appsv1.Deployment
	if err := read(cluster, "/apis/apps/v1/namespaces/"+cluster.Namespace+"/deployments/app", &d); err != nil {
		return err
	}
	if s := d.Status; s.ObservedGeneration != d.Generation || s.Replicas != 1 || s.UpdatedReplicas != 1 || s.AvailableReplicas != 1 {
		return fmt.Errorf("the Deployment has not rolled out: %+v", s)
	}
	return nil
}

func hasEnded(wait *rig.Process) error {
	if wait.Running() {
		return errors.New("wait is still running")
	}
	return nil
}

func holdsAll(text string, parts []string) error {
	for _, part := range parts {
		if !strings.Contains(text, part) {
			return fmt.Errorf("%q is not in: %s", part, text)
		}
	}
	return nil
}
