//go:build e2e

package e2e

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/headway/headway/tests/internal/rig"
)

const (
	soundImage = "registry.example/app:1"
	nextImage  = "registry.example/app:2"
)

// podOf is a pod spec with one container, and any further fields.
func podOf(image string, fields ...string) string {
	return strings.Join(append(fields, fmt.Sprintf(`containers: [{name: app, image: %q}]`, image)), ", ")
}

// workload is the manifest of a workload called app.
func workload(kind, pod string, fields ...string) string {
	version := "apps/v1"
	switch kind {
	case "Job":
		version, pod = "batch/v1", pod+", restartPolicy: Never"
	case "DaemonSet":
		fields = append(fields, "selector: {matchLabels: {app: app}}")
	default:
		fields = append(fields, "selector: {matchLabels: {app: app}}", "replicas: 2")
	}
	fields = append(fields, "template: {metadata: {labels: {app: app}}, spec: {"+pod+"}}")
	return fmt.Sprintf("{apiVersion: %s, kind: %s, metadata: {name: app}, spec: {%s}}", version, kind, strings.Join(fields, ", "))
}

func untilHealthy(t *testing.T, cluster *rig.Cluster, kind string) {
	t.Helper()
	expectExit(t, startWait(t, cluster, kind+"/app"), 0, "is Healthy")
}

func TestWorkloadsUnderTheRealControllers(t *testing.T) {
	t.Parallel()
	shared := rig.StartWorkloadCluster(t)
	for _, kind := range []string{"Deployment", "StatefulSet", "DaemonSet", "Job"} {
		t.Run("wait passes a sound "+kind+" and fails a wedged one", func(t *testing.T) {
			t.Parallel()
			cluster := shared.NewNamespace(t)
			cluster.Apply(workload(kind, podOf(soundImage)))
			untilHealthy(t, cluster, kind)
			if kind == "Job" {
				// A Job's template cannot be changed.
				cluster = shared.NewNamespace(t)
				cluster.Apply(workload(kind, podOf(rig.ImageMissing)))
			} else {
				cluster.Patch(workload(kind, podOf(nextImage)))
				untilHealthy(t, cluster, kind)
				requireOnlyImage(t, cluster, nextImage)
				cluster.Patch(workload(kind, podOf(rig.ImageMissing)))
			}
			wait := startWait(t, cluster, kind+"/app", "--window.start=8s")
			expectExit(t, wait, 1, "PodCannotStart", rig.ImageMissing)
			named := regexp.MustCompile(`pod (app-\S+) on node node-\d cannot pull`).FindStringSubmatch(wait.Log())
			if named == nil {
				t.Fatal("no pod is named")
			}
			if pod, err := cluster.Get("/api/v1/namespaces/" + cluster.Namespace + "/pods/" + named[1]); err != nil || !strings.Contains(string(pod), rig.ImageMissing) {
				t.Errorf("pod %s is not the one with the bad image (%v)", named[1], err)
			}
		})
	}

	t.Run("wait goes by the status where pods are forbidden", func(t *testing.T) {
		t.Parallel()
		cluster := shared.NewNamespace(t)
		args := []string{"wait", "deploy/app", "-n", cluster.Namespace, "--kubeconfig=" + cluster.Reader("pipeline", "deployments.apps")}
		cluster.Apply(workload("Deployment", podOf(soundImage)))
		expectExit(t, runHeadway(t, args...), 0, "is Healthy")
		cluster.Patch(workload("Deployment", podOf(rig.ImageHanging), "progressDeadlineSeconds: 8"))
		expectExit(t, runHeadway(t, args...), 1, "WorkloadRollingOut")
	})

	for _, c := range recordedCases {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			c.recordAndReplay(t, shared.NewNamespace(t))
		})
	}
}

// requireOnlyImage proves that wait did not return before the rollout had ended.
func requireOnlyImage(t *testing.T, cluster *rig.Cluster, image string) {
	t.Helper()
	for _, pod := range podsOf(t, cluster) {
		if pod.DeletionTimestamp == nil && (pod.Spec.Containers[0].Image != image || !pod.Status.ContainerStatuses[0].Ready) {
			t.Errorf("wait passed while pod %s was not ready with %s", pod.Name, image)
		}
	}
}
