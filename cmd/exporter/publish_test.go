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
		{"argocd --kinds=all", 0, "no annotation is written on", "_Certificate"},
		{"argocd --kinds=all --publish.kinds=certificates", 0, "health.cert-manager.io_Certificate: |", "_Issuer"},
		{"argocd --kinds=all --publish.kinds=ksvc", 2, "KnativeService never gets the annotation", "data:"},
		{"argocd certificates", 2, "name that in --publish.kinds", "data:"},
		{"argocd kafka", 0, "health.kafka.strimzi.io_Kafka: |", "ScaledObject"},
		{"argocd deploy --publish.kinds=deploy", 2, "Deployment never gets the annotation", "data:"},
		{"rbac --kinds=all --publish.lease=mine", 0, "[list, watch]", "[leases]"},
		{"rbac canary --publish.annotation", 0, "[canaries]\n  verbs: [patch]", "events"},
		{"rbac deploy --publish.annotation --publish.lease=ops/mine", 0, `resourceNames: ["mine"]`, "patch"},
		{"rbac certificates --publish.annotation", 0, "[leases]", "patch"},
		{"rbac --kinds=all --publish.annotation --publish.kinds=HelmRelease,certificates", 0, "[certificates]\n  verbs: [patch]", "[sealedsecrets]\n  verbs: [patch]"},
		{"rbac --publish.annotation --publish.kinds=certificates", 2, "not among the kinds that are judged", "rules:"},
		{"rbac --kinds=all --publish.kinds=certificates", 2, "needs --publish.annotation", "rules:"},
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
