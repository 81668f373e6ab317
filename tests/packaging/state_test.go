//go:build e2e

package packaging_test

import (
	"strings"
	"testing"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/tests/internal/rig"
)

func (h home) savedState() string {
	return h.kubectl("get", "configmap/headway-state", "--ignore-not-found", "--output=jsonpath={.metadata.uid}{.binaryData}")
}

// Argo CD and Flux compare and prune only what is in the manifests, or carries their own marks.
func TestNoDeployToolKnowsOfTheSavedState(t *testing.T) {
	h := newHome(t)
	watched := h.NewNamespace(t)
	install := h.flags("upgrade", "--install", "headway", chart, "--set", "kube.namespaces={"+watched.Namespace+"}", "--set", "windows.stall=8s")
	run(t, "helm", install...)
	kafka := watched.NewKafka("wedged", 3)
	exporter := h.start()
	rig.Eventually(t, exporter.Says(kafka.ID, health.Healthy))
	kafka.BeginRoll()
	rig.Eventually(t, exporter.Says(kafka.ID, health.Degraded))
	clock := func() float64 {
		return exporter.Metrics().Select("headway_finding_start_timestamp_seconds", rig.Matchers(kafka.ID)).Sum()
	}
	began := clock()
	exporter.Kill()
	saved := h.savedState()
	if saved == "" {
		t.Fatal("nothing was saved")
	}

	run(t, "helm", append(install, "--force-replace", "--server-side=false", "--set", "log.level=debug")...)
	manifest := run(t, "helm", h.flags("get", "manifest", "headway")...)
	if strings.Contains(manifest, "kind: ConfigMap") || h.savedState() != saved {
		t.Error("the release holds the ConfigMap, or its upgrade changed it")
	}
	if marks := h.kubectl("get", "configmap/headway-state", "--output=jsonpath={.metadata.labels}{.metadata.annotations}"); marks != "" {
		t.Errorf("the ConfigMap is marked with %s", marks)
	}
	exporter = h.start()
	rig.Eventually(t, exporter.Says(kafka.ID, health.Degraded))
	if clock() != began {
		t.Errorf("the roll began at %f, and after the upgrade at %f", began, clock())
	}

	account := "system:serviceaccount:" + h.Namespace + ":headway"
	for _, request := range []string{"create configmaps", "list configmaps", "get configmaps/other", "patch configmaps/other", "delete configmaps/headway-state"} {
		if _, err := try(t, "", "kubectl", h.flags(append(strings.Fields("auth can-i "+request), "--as", account, "--cache-dir", t.TempDir())...)...); err == nil {
			t.Errorf("the ServiceAccount may %s", request)
		}
	}
}
