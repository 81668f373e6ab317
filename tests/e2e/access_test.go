//go:build e2e

package e2e_test

import (
	"bytes"
	"context"
	"net/http"
	"os/exec"
	"strings"
	"testing"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/tests/internal/rig"
)

// requireExit runs a command to its end. One that hangs is killed, and so has the code -1.
func requireExit(t *testing.T, code int, printed string, args ...string) string {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), rig.Patience)
	defer cancel()
	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, rig.Binary(t), args...)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	err := cmd.Run()
	if cmd.ProcessState.ExitCode() != code || !strings.Contains(stdout.String()+stderr.String(), printed) {
		t.Fatalf("%v: %v, want exit code %d and %q:\n%s%s", args, err, code, printed, &stdout, &stderr)
	}
	return stdout.String()
}

func TestWaitEndsWhenOneOfTwoNamespacesIsForbidden(t *testing.T) {
	t.Parallel()
	cluster := rig.SharedCluster(t)
	kubeconfig := cluster.Reader("headway", "*.*")
	// Sources are checked in order of namespace, so the forbidden one is tried on either side.
	for _, forbidden := range []string{"default", "zzz"} {
		requireExit(t, 2, "cannot read KafkaCluster in "+forbidden, "wait", "kafkacluster", "-l", "release=shop",
			"--kubeconfig="+kubeconfig, "--kube.namespace="+cluster.Namespace, "--kube.namespace="+forbidden)
	}
}

func TestAProxys404PassesNoGate(t *testing.T) {
	t.Parallel()
	cluster := rig.SharedCluster(t)
	proxy := cluster.StartProxy()
	kubeconfig := "--kubeconfig=" + proxy.KubeconfigFor(cluster.Config.BearerToken)
	for _, lostPath := range []string{"/", "/apis/kafka.banzaicloud.io/"} {
		proxy.Intercept(func(w http.ResponseWriter, r *http.Request, apiServer http.Handler) {
			if strings.HasPrefix(r.URL.Path, lostPath) {
				apiServer = http.NotFoundHandler()
			}
			apiServer.ServeHTTP(w, r)
		})
		requireExit(t, 2, "check the server's address", "status", "--fail-on=degraded", kubeconfig)
		requireExit(t, 2, "check the server's address", "wait", "kafkacluster/prod", kubeconfig)
	}
}

func TestAKindThatIsInstalledLaterIsJudgedAndRecorded(t *testing.T) {
	t.Parallel()
	const crd = `{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: geese.later.example}, spec: {
  group: later.example, names: {kind: Goose, plural: geese, shortNames: [gs]}, scope: Cluster,
  versions: [{name: v7, served: true, storage: true, subresources: {status: {}}, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}}`
	cluster := rig.SharedCluster(t)
	flags := []string{"--kubeconfig=" + cluster.Kubeconfig, "--kube.namespace=" + cluster.Namespace, "--kube.namespace=default", "--kinds=Goose.later.example"}
	headway := rig.StartHeadway(t, flags...)
	rig.Eventually(t, headway.Exports(1, "headway_source_resource_state", `kind="Goose"`, `state="absent"`))

	cluster.Apply(crd)
	rig.Eventually(t, headway.Exports(1, "headway_source_up", `kind="Goose"`))
	cluster.Apply(`{apiVersion: later.example/v7, kind: Goose, metadata: {name: grey}, status: {conditions: [{type: Ready, status: "True"}]}}`)
	rig.Eventually(t, headway.Says(health.ObjectID{Kind: "Goose", Name: "grey"}, health.Healthy))
	if series := headway.Metrics().Select("headway_object_observed", `kind="Goose"`); len(series) != 1 {
		t.Errorf("got %v", series)
	}

	requireExit(t, 0, "Goose grey", "wait", "gs/grey", "--settle=0s", flags[0])
	requireExit(t, 0, "resources: [geese]", "rbac", "goose", flags[0])
	recording := requireExit(t, 0, "", append([]string{"record", "--for=10s"}, flags...)...)
	requireExit(t, 0, `"kind":"Goose","namespace":"","name":"grey","state":"Healthy"`,
		"replay", "-o", "json", flags[3], rig.WriteFile(t, "geese.jsonl", recording))
}

// The rules are applied as printed, and must be enough for the same flags.
func TestThePrintedRulesAreEnough(t *testing.T) {
	t.Parallel()
	cluster := rig.SharedCluster(t)
	kubeconfig := cluster.Reader("headway")
	flags := []string{"--kinds=workloads", "--kube.namespace=" + cluster.Namespace, "--kubeconfig=" + kubeconfig}
	cluster.Apply(requireExit(t, 0, "kind: Role", append([]string{"rbac"}, flags...)...))
	headway := rig.StartHeadway(t, flags...)
	rig.Eventually(t, rig.All(headway.Exports(1, "headway_source_up"), headway.MayReadAll))
}
