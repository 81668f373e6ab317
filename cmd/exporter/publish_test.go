package main

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestTheCommandsThatSetUpPublishing(t *testing.T) {
	t.Setenv("KUBECONFIG", filepath.Join(t.TempDir(), "none"))
	t.Setenv("KUBERNETES_SERVICE_HOST", "")
	for _, c := range []struct {
		args       string
		code       int
		has, lacks string
	}{
		{"argocd", 0, "health.kafka.banzaicloud.io_KafkaCluster: |", "cert-manager"},
		{"argocd --kinds=all", 0, "health.cert-manager.io_Certificate: |", "_Deployment"},
		{"argocd --kinds=all", 0, "ExternalSecret is left out", "_ExternalSecret"},
		{"argocd kafka", 0, "health.kafka.strimzi.io_Kafka: |", "ScaledObject"},
		{"argocd deploy", 2, "Deployment never gets the annotation", "data:"},
		{"rbac --kinds=all --publish.lease=mine", 0, "[list, watch]", "[leases]"},
		{"rbac canary --publish.annotation", 0, "[canaries]\n  verbs: [patch]", "events"},
		{"rbac deploy --publish.annotation --publish.lease=ops/mine", 0, `resourceNames: ["mine"]`, "patch"},
		{"rbac canary --publish.events", 0, "[events]\n  verbs: [create, patch]", "[patch]"},
		{"rbac --publish.events --publish.lease=/mine", 2, "must be NAME or NAMESPACE/NAME", "rules:"},
	} {
		var out strings.Builder
		code := run(t.Context(), strings.Fields(c.args), environment{stdout: &out, stderr: &out})
		if code != c.code || !strings.Contains(out.String(), c.has) || strings.Contains(out.String(), c.lacks) {
			t.Errorf("headway %s: exit %d, want %d, with %q and without %q in\n%s", c.args, code, c.code, c.has, c.lacks, &out)
		}
	}
}
