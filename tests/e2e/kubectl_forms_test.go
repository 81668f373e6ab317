//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/headway/headway/tests/internal/rig"
)

func TestStatusTakesNamesAndLabels(t *testing.T) {
	t.Parallel()
	cluster := rig.SharedCluster(t)
	status := func(args ...string) *rig.Process {
		return runHeadway(t, append([]string{"status", "--kubeconfig=" + cluster.Kubeconfig, "-n", cluster.Namespace}, args...)...)
	}
	expectExit(t, status(), 0, "found nothing to judge in "+cluster.Namespace, "Deployment")

	cluster.NewCanary("orders")
	cluster.Patch(`{apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: orders, labels: {team: shop}}}`)
	cluster.NewKafka("prod", 1)
	for args, want := range map[string][2]string{
		"kafkacluster/prod":  {"KafkaCluster", "Canary"},
		"-l team=shop":       {"Canary", "KafkaCluster"},
		"deploy":             {"Deployment", "KafkaCluster"},
		"Canary.flagger.app": {"Canary", "KafkaCluster"},
	} {
		p := status(strings.Fields(args)...)
		if expectExit(t, p, 0, want[0]); strings.Contains(p.Log(), want[1]) {
			t.Errorf("status %s shows a %s", args, want[1])
		}
	}
	expectExit(t, status("kafkacluster/prdo"), 2, "not found: KafkaCluster prdo")
}

func TestWaitTakesFilesAndAll(t *testing.T) {
	t.Parallel()
	cluster := rig.SharedCluster(t)
	canary := cluster.NewCanary("orders")
	canary.Begin()
	manifests := rig.WriteFile(t, "app.yaml", `{apiVersion: v1, kind: Service, metadata: {name: orders}}
{apiVersion: apps/v1, kind: Deployment, metadata: {name: orders}}
{apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: orders}, spec: {targetRef: {kind: Deployment, name: orders}}}`)
	waits := []*rig.Process{
		startWait(t, cluster, "-f", manifests, "--settle=1s", "-o", "json"),
		startWait(t, cluster, "canaries", "--all", "--settle=1s", "-o", "json"),
	}
	for _, wait := range waits {
		untilPrinted(t, wait, "is Progressing")
	}
	canary.Succeed()
	for _, wait := range waits {
		if expectExit(t, wait, 0, `"outcome": "passed"`); strings.Count(wait.Log(), `"outcome"`) != 1 {
			t.Error("it waited for more than the Canary")
		}
	}
}

func TestWaitForAClusterScopedKindWithNoDefinition(t *testing.T) {
	t.Parallel()
	cluster := rig.SharedCluster(t)
	cluster.Apply(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: beacons.forms.example},
		spec: {group: forms.example, scope: Cluster, names: {kind: Beacon, plural: beacons, shortNames: [bcn]},
		versions: [{name: v1, served: true, storage: true, subresources: {status: {}}, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}}`)
	const beacon = `{apiVersion: forms.example/v1, kind: Beacon, metadata: {name: north}, status: {conditions: [{type: Ready, status: "%s"}]}}`
	cluster.Apply(fmt.Sprintf(beacon, "Unknown"))
	wait := startWait(t, cluster, "bcn/north", "--settle=1s")
	untilPrinted(t, wait, "Beacon north is ")
	cluster.Apply(fmt.Sprintf(beacon, "True"))
	expectExit(t, wait, 0, "Beacon north is Healthy")
}

// Only managedFields tell a wait that starts after the fix that there was one.
func TestWaitGivesAFixAFreshWindow(t *testing.T) {
	t.Parallel()
	cluster := rig.SharedCluster(t)
	kafka := cluster.NewKafka("prod", 3)
	kafka.BeginRoll()
	kafka.RestartNext()
	args := []string{"kafkacluster/prod", "--window.stall=20s", "--window.grace=2s", "--settle=1s"}
	expectExit(t, startWait(t, cluster, args...), 1, "RollingUpgrade")

	kafka.Patch("spec: {clusterImage: kafka:fixed}")
	wait := startWait(t, cluster, args...)
	untilPrinted(t, wait, "brokers restarted")
	if time.Sleep(3 * time.Second); !wait.Running() {
		t.Fatal("it failed the fix")
	}
	kafka.FinishRoll()
	expectExit(t, wait, 0, "is Healthy")
}
