//go:build kubelet

package kubelet

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/tests/internal/rig"
)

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

func (r run) why() string {
	why := rig.Start(r.t, nil, rig.Binary(r.t), "why", r.kind+"/app", "--kubeconfig="+r.cluster.Kubeconfig, "-n", r.cluster.Namespace)
	why.Wait()
	r.t.Log(why.Log())
	return why.Log()
}

func (r run) newestPod() corev1.Pod {
	var pods corev1.PodList
	if err := read(r.cluster, "/api/v1/namespaces/"+r.cluster.Namespace+"/pods", &pods); err != nil || len(pods.Items) == 0 {
		r.t.Fatalf("found no pod: %v", err)
	}
	return slices.MaxFunc(pods.Items, func(a, b corev1.Pod) int { return a.CreationTimestamp.Compare(b.CreationTimestamp.Time) })
}

func (r run) restarts() (count int32) {
	status := r.newestPod().Status
	for _, c := range slices.Concat(status.InitContainerStatuses, status.ContainerStatuses) {
		count += c.RestartCount
	}
	return count
}

func (r run) hasRestarted(times int32) func() error {
	return func() error {
		if got := r.restarts(); got < times {
			return fmt.Errorf("the pod has restarted %d of %d times", got, times)
		}
		return nil
	}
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
