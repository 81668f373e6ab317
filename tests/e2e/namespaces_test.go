//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/headway/headway/tests/internal/rig"
)

func TestANamespaceThatDoesNotExist(t *testing.T) {
	t.Parallel()
	cluster := rig.SharedCluster(t)
	missing := cluster.Namespace + "-typo"
	gone := "the namespace " + missing + " does not exist"
	everywhere := func(name, resources string) string {
		kubeconfig := cluster.Reader(name, "pods")
		cluster.Apply(fmt.Sprintf(`{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: $NAMESPACE-%[1]s},
			rules: [{apiGroups: ["*"], resources: [%[2]s], verbs: [list, watch]}]}
{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: $NAMESPACE-%[1]s},
			roleRef: {kind: ClusterRole, name: $NAMESPACE-%[1]s}, subjects: [{kind: ServiceAccount, name: %[1]s, namespace: $NAMESPACE}]}`, name, resources))
		return "--kubeconfig=" + kubeconfig
	}
	admin, lister, mayNotAsk := "--kubeconfig="+cluster.Kubeconfig, everywhere("lister", `"*"`), everywhere("narrow", "deployments")

	expectExit(t, runHeadway(t, "status", admin, "-n", missing), 0, gone)
	expectExit(t, runHeadway(t, "status", "deploy", mayNotAsk, "-n", missing), 0, missing+" may not exist")
	for _, kubeconfig := range []string{admin, lister} {
		expectExit(t, runHeadway(t, "status", kubeconfig, "-n", missing, "--fail-on=degraded"), 2, gone)
	}
	for _, kubeconfig := range []string{admin, lister, mayNotAsk} {
		expectExit(t, runHeadway(t, "status", "deploy", kubeconfig, "-n", cluster.Namespace, "--fail-on=degraded"), 0)
	}
	for _, command := range []string{"status", "wait"} {
		expectExit(t, runHeadway(t, command, "deploy/app", admin, "-n", "reg-*"), 2, "no namespace can be called")
	}
	unrendered := rig.WriteFile(t, "app.yaml", `{apiVersion: apps/v1, kind: Deployment, metadata: {name: app, namespace: "${TEAM}"}}`)
	expectExit(t, runHeadway(t, "wait", "-f", unrendered, admin), 2, "no namespace can be called")

	const sourceUp, deployments = "headway_source_up", `kind="Deployment"`
	exporter := rig.StartHeadway(t, admin, "--kinds=workloads", "--kube.namespace="+missing, "--kube.namespace="+cluster.Namespace)
	quiet := rig.StartHeadway(t, mayNotAsk, "--kinds=workloads", "--kube.namespace="+cluster.Namespace)
	wait := runHeadway(t, "wait", "canary/orders", admin, "-n", missing, "--settle=1s")
	rig.Eventually(t, rig.All(
		exporter.Ready, exporter.Exports(0, sourceUp, deployments, `scope="`+missing+`"`),
		exporter.Exports(1, sourceUp, deployments, `scope="`+cluster.Namespace+`"`), quiet.Exports(1, sourceUp, deployments),
	))
	untilPrinted(t, exporter.Process, "The namespace does not exist")
	if page, err := rig.Get(exporter.URL + "/sources"); !strings.Contains(string(page), gone) {
		t.Errorf("the status page does not say so (%v)", err)
	}
	expectHeld(t, wait, gone)

	made := *cluster
	made.Namespace = missing
	made.Apply(`{apiVersion: v1, kind: Namespace, metadata: {name: $NAMESPACE}}`)
	made.NewCanary("orders")
	expectExit(t, wait, 0, "is Healthy")
	rig.Eventually(t, exporter.Exports(1, sourceUp, deployments))
}
