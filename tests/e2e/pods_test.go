//go:build e2e

package e2e

import (
	"errors"
	"slices"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/headway/headway/internal/gate"
	"github.com/headway/headway/tests/internal/rig"
)

func TestPodsMustProveTheirRelease(t *testing.T) {
	t.Parallel()
	shared := rig.StartWorkloadCluster(t)
	release := func(t *testing.T, image string) *rig.Cluster {
		t.Parallel()
		cluster := shared.NewNamespace(t)
		cluster.Apply(workload("Deployment", podOf(image)))
		return cluster
	}
	status := func(t *testing.T, cluster *rig.Cluster) *rig.Process {
		return runHeadway(t, "status", "deploy/app", "--kubeconfig="+cluster.Kubeconfig, "-n", cluster.Namespace, "--fail-on=degraded", "--window.grace=10s")
	}

	t.Run("a sound release passes once its newest pod has stayed ready", func(t *testing.T) {
		cluster := release(t, soundImage)
		expectExit(t, startWait(t, cluster, "deploy/app", "--window.grace=10s"), 0, "is Healthy")
		for _, pod := range podsOf(t, cluster) {
			ready := pod.Status.Conditions[slices.IndexFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool { return c.Type == corev1.PodReady })]
			if age := time.Since(ready.LastTransitionTime.Time); age < gate.DefaultSoak {
				t.Errorf("wait passed when pod %s had been ready for %s", pod.Name, age)
			}
		}
		expectExit(t, status(t, cluster), 0, "Healthy")
	})

	for name, c := range map[string]struct {
		image string
		flags []string
		says  string
	}{
		"that are ready for each brief run":    {rig.ImageBrieflyReady, nil, "exited with code 1"},
		"that crash seconds after being ready": {rig.ImageCrashingLater, nil, "exited with code 1"},
		"that a liveness probe kills in place": {rig.ImageKilledByProbe, []string{"--settle=20s"}, "exited with code 0"},
	} {
		t.Run("wait fails pods "+name, func(t *testing.T) {
			cluster := release(t, c.image)
			expectExit(t, startWait(t, cluster, append(c.flags, "deploy/app", "--window.grace=10s")...), 1, c.says)
		})
	}

	t.Run("status dates a crash loop that it did not see begin", func(t *testing.T) {
		cluster := release(t, rig.ImageBrieflyReady)
		rig.Eventually(t, func() error {
			if slices.ContainsFunc(podsOf(t, cluster), hasCrashedThrice) {
				return nil
			}
			return errors.New("no pod has crashed three times")
		})
		expectExit(t, status(t, cluster), 1, "Degraded")
	})
}

func hasCrashedThrice(pod corev1.Pod) bool {
	return slices.ContainsFunc(pod.Status.ContainerStatuses, func(c corev1.ContainerStatus) bool {
		return c.RestartCount >= 2 && c.State.Waiting != nil
	})
}
