//go:build e2e

package e2e_test

import (
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/tests/internal/rig"
)

// unattended makes a Deployment that no controller looks at.
func unattended(cluster *rig.Cluster, name, labels string) health.ObjectID {
	cluster.Apply(fmt.Sprintf(`{apiVersion: apps/v1, kind: Deployment, metadata: {name: %s, labels: {%s}}, spec: {selector: {matchLabels: {app: a}},
  template: {metadata: {labels: {app: a}}, spec: {containers: [{name: app, image: registry.example/app}]}}}}`, name, labels))
	return health.ObjectID{Kind: "Deployment", Namespace: cluster.Namespace, Name: name}
}

func TestAForbiddenDefaultKindIsOffUnlessItWasNamedOrReadable(t *testing.T) {
	t.Parallel()
	cluster := rig.SharedCluster(t)
	web := unattended(cluster, "web", "")
	namespace, state := "--kube.namespace="+cluster.Namespace, "--state.file="+filepath.Join(t.TempDir(), "state")
	limited := "--kubeconfig=" + cluster.Reader("limited", "canaries.flagger.app")

	off, named := rig.StartHeadway(t, limited, namespace), rig.StartHeadway(t, limited, namespace, "--kinds=Deployment")
	isForbidden := func(h *rig.Headway) func() error {
		return h.Exports(1, "headway_source_resource_state", `kind="Deployment"`, `resource="deployments.apps"`, `state="forbidden"`)
	}
	isDown := func(h *rig.Headway) func() error {
		return rig.All(isForbidden(h), h.Exports(0, "headway_source_up", `kind="Deployment"`))
	}
	rig.Eventually(t, rig.All(isForbidden(off), off.Ready, isDown(named)))
	if series := off.Metrics().Select("headway_source_up", `kind="Deployment"`); len(series) > 0 {
		t.Errorf("HeadwaySourceDown would fire on %v", series)
	}
	const others = "--kinds=-KafkaCluster,-Kafka,-Rollout,-WorkloadDeployment"
	requireExit(t, 0, "Deployment is off", "status", limited, namespace, others)
	requireExit(t, 2, "cannot read Deployment", "status", "--fail-on=degraded", limited, namespace, others)
	requireExit(t, 2, "leaves it out", "wait", "--all", limited, namespace, others)
	requireExit(t, 0, "no objects", "status", "--fail-on=degraded", limited, namespace, others, "--kinds=-workloads")

	before := rig.StartHeadway(t, "--kubeconfig="+cluster.Kubeconfig, namespace, state)
	rig.Eventually(t, before.Says(web, health.Progressing))
	before.Stop()
	rig.Eventually(t, isDown(rig.StartHeadway(t, limited, namespace, state)))
}

func TestTheAPIServerLeavesOutWhatItCan(t *testing.T) {
	t.Parallel()
	home := rig.SharedCluster(t)
	byName, byPattern := home.NewNamespace(t), home.NewNamespace(t)
	label := "scope: " + home.Namespace
	kept := unattended(home, "kept", label)
	leftOut := []health.ObjectID{unattended(home, "unlabelled", ""), unattended(byName, "web", label), unattended(byPattern, "web", label)}
	proxy, queries := home.StartProxy(), sync.Map{}
	proxy.Intercept(func(w http.ResponseWriter, r *http.Request, apiServer http.Handler) {
		queries.Store(filepath.Base(r.URL.Path), r.URL.Query().Get("fieldSelector")+" "+r.URL.Query().Get("labelSelector"))
		apiServer.ServeHTTP(w, r)
	})
	flags := []string{"--kubeconfig=" + proxy.KubeconfigFor(home.Config.BearerToken), "--state.file=" + filepath.Join(t.TempDir(), "state"),
		"--kinds=-Canary,-KafkaCluster,-Kafka,-Rollout,-WorkloadDeployment"}
	before := rig.StartHeadway(t, flags...)
	rig.Eventually(t, before.Says(leftOut[2], health.Progressing))
	before.Stop()

	after := rig.StartHeadway(t, append(flags, "--kube.selector=scope="+home.Namespace,
		"--kube.exclude-namespace="+byName.Namespace, "--kube.exclude-namespace="+byPattern.Namespace+"*")...)
	rig.Eventually(t, rig.All(after.Says(kept, health.Progressing),
		after.Says(leftOut[0], health.Gone), after.Says(leftOut[1], health.Gone), after.Says(leftOut[2], health.Gone)))
	excluded := "metadata.namespace!=" + byName.Namespace
	for resource, want := range map[string]string{"deployments": excluded + " scope=" + home.Namespace, "pods": excluded + " "} {
		if got, _ := queries.Load(resource); got != want {
			t.Errorf("%s were asked for with %q, want %q", resource, got, want)
		}
	}
}

func TestANamespaceSetsPolicyAndACanaryTakesItsTargetsLabel(t *testing.T) {
	t.Parallel()
	cluster := rig.SharedCluster(t)
	cluster.Patch(`{apiVersion: v1, kind: Namespace, metadata: {name: $NAMESPACE, labels: {team: platform},
  annotations: {headway/window-stall: 1h, headway/max-severity: warning}}}`)
	web, canary := unattended(cluster, "web", ""), cluster.NewCanary("orders")
	cluster.Patch(`{apiVersion: apps/v1, kind: Deployment, metadata: {name: orders, labels: {team: shop}}}`)
	headway, operatorsOnly := cluster.StartHeadway("--object.label=team"), cluster.StartHeadway("--object.label=team", "--kinds=-workloads")
	rig.Eventually(t, rig.All(
		headway.Exports(3600, "headway_finding_window_seconds", `name="web"`),
		headway.Exports(1, "headway_object_info", `name="web"`, `team="platform"`),
		headway.Exports(1, "headway_object_info", `kind="Canary"`, `team="shop"`),
		operatorsOnly.Exports(1, "headway_object_info", `kind="Canary"`, `team="shop"`)))
	if len(headway.Metrics().Select("headway_finding_message_info", `name="web"`, `max_severity="warning"`)) != 1 {
		t.Error("the alert would not be capped")
	}
	origin := "the annotation headway/window-stall of Namespace " + cluster.Namespace
	if page, err := rig.Get(headway.URL + "/object?kind=Deployment&name=web&namespace=" + web.Namespace); err != nil || !strings.Contains(string(page), origin) {
		t.Errorf("the page does not say where the window is from: %v\n%s", err, page)
	}
	flags := []string{"--kubeconfig=" + cluster.Kubeconfig, "-n", cluster.Namespace}
	requireExit(t, 0, "stall 1h, from "+origin, append([]string{"why", "deployment/web"}, flags...)...)

	// The Canary's workloads lack the label, and are read all the same.
	cluster.Patch(`{apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: ` + canary.ID.Name + `, labels: {release: a}}}`)
	requireExit(t, 0, "primary has 4 of 4 pods", append([]string{"status", "--kube.selector=release=a"}, flags...)...)
}

func TestInstalledKindsThatAreNotJudgedAreNamed(t *testing.T) {
	t.Parallel()
	cluster := rig.SharedCluster(t)
	cluster.Apply(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: sealedsecrets.bitnami.com}, spec: {
  group: bitnami.com, names: {kind: SealedSecret, plural: sealedsecrets}, scope: Namespaced,
  versions: [{name: v1alpha1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}}`)
	cluster.NewKafka("prod", 1)
	headway := cluster.StartHeadway()
	rig.Eventually(t, func() error {
		page, err := rig.Get(headway.URL + "/")
		if err == nil && !strings.Contains(string(page), "SealedSecret") {
			err = fmt.Errorf("the page does not name the kind:\n%s", page)
		}
		return err
	})
	flags := []string{"--kubeconfig=" + cluster.Kubeconfig, "-n", cluster.Namespace}
	requireExit(t, 0, "SealedSecret", append([]string{"status"}, flags...)...)
	requireExit(t, 0, "SealedSecret", append([]string{"wait", "--all", "--settle=0s"}, flags...)...)
}
