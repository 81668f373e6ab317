//go:build e2e

package e2e_test

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/tests/internal/rig"
)

func TestAKindIsOffUntilItsCRDIsInstalled(t *testing.T) {
	t.Parallel()
	cluster := rig.StartCluster(t).NewNamespace(t)
	headway := cluster.StartHeadway("--kinds=-workloads")
	rig.Eventually(t, headway.Ready)

	// Long enough for each absent kind to be looked for several times.
	time.Sleep(10 * time.Second)
	if err := watchesOnly(cluster)(); err != nil {
		t.Error(err)
	}
	if sources := headway.Metrics().Select("headway_source_up"); len(sources) > 0 {
		t.Errorf("kinds that are not installed have sources: %v", sources)
	}
	if noise := regexp.MustCompile(`(?im)^.*(level=(warn|error)|resource=).*$`).FindAllString(headway.Log(), -1); noise != nil {
		t.Errorf("kinds that are not installed were logged:\n%s", strings.Join(noise, "\n"))
	}

	cluster.InstallCRDs("KafkaCluster")
	kafka := cluster.NewKafka("prod", 3)
	rig.Eventually(t, rig.All(headway.Says(kafka.ID, health.Healthy), watchesOnly(cluster, "events", "kafkaclusters", "persistentvolumeclaims", "pods")))

	cluster.InstallCRDs("Canary")
	canary := cluster.NewCanary("orders")
	rig.Eventually(t, rig.All(
		headway.Says(canary.ID, health.Healthy),
		headway.Exports(1, "headway_source_up", `kind="Canary"`),
		watchesOnly(cluster, "canaries", "daemonsets", "deployments", "events", "horizontalpodautoscalers", "kafkaclusters", "persistentvolumeclaims", "pods")))

	cluster.DeleteCRD("Canary")
	rig.Eventually(t, rig.All(headway.Says(canary.ID, health.Gone), watchesOnly(cluster, "events", "kafkaclusters", "persistentvolumeclaims", "pods")))
}

// watchesOnly asks the API server what is being watched. Its own watches are cluster-wide, but for two.
func watchesOnly(cluster *rig.Cluster, want ...string) func() error {
	resourceLabel := regexp.MustCompile(`,resource="(\w+)"`)
	return func() error {
		watched := map[string]bool{}
		for series, open := range cluster.Metrics().Select("apiserver_longrunning_requests", `verb="WATCH"`, `scope="namespace"`) {
			if open > 0 {
				watched[resourceLabel.FindStringSubmatch(series)[1]] = true
			}
		}
		delete(watched, "configmaps")
		delete(watched, "leases")
		if got := slices.Sorted(maps.Keys(watched)); !slices.Equal(got, want) {
			return fmt.Errorf("watching %v, want %v", got, want)
		}
		return nil
	}
}

func TestForbiddenPodsAreReportedAndJudgedWithout(t *testing.T) {
	t.Parallel()
	const clusters = "kafkaclusters.kafka.banzaicloud.io"
	cluster := rig.SharedCluster(t)
	kafka := cluster.NewKafka("prod", 3)
	headway := rig.StartHeadway(t, "--kubeconfig="+cluster.Reader("headway", clusters), "--kube.namespace="+cluster.Namespace, "--window.stall=3s")
	podsAre := func(state string) func() error {
		return headway.Exports(1, "headway_source_resource_state", `kind="KafkaCluster"`, `resource="pods"`, `state="`+state+`"`)
	}
	rig.Eventually(t, rig.All(
		headway.Ready, podsAre("forbidden"),
		headway.Says(kafka.ID, health.Healthy),
		headway.Exports(1, "headway_source_up", `kind="KafkaCluster"`)))
	if !regexp.MustCompile(`level=warn.*resource=pods.*forbidden`).MatchString(headway.Log()) {
		t.Error("the log does not warn that pods are forbidden")
	}

	kafka.BeginRoll()
	kafka.RestartNext()
	rig.Eventually(t, headway.Says(kafka.ID, health.Degraded, "201"))
	kafka.FinishRoll()
	rig.Eventually(t, headway.Says(kafka.ID, health.Healthy))

	cluster.Allow("headway", clusters, "pods")
	rig.Eventually(t, rig.All(podsAre("up"), headway.Says(kafka.ID, health.Healthy)))
}

func TestASignalEndsItCleanly(t *testing.T) {
	t.Parallel()
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGINT} {
		cluster, nats := rig.SharedCluster(t), rig.StartNATS(t)
		kafka, application := cluster.NewKafka("prod", 3), nats.NewLattice("default").Deploy("shop")
		headway := cluster.StartHeadway("--nats.url="+nats.URL, "--wadm.lattice=default")
		rig.Eventually(t, rig.All(headway.Says(kafka.ID, health.Healthy), headway.Says(application.ID, health.Healthy)))

		before := len(headway.Log())
		headway.Signal(signal)
		if code := headway.Wait(); code != 0 {
			t.Errorf("%s: exit code %d, want 0", signal, code)
		}
		if last := headway.Log()[before:]; regexp.MustCompile(`level=(warn|error)|panic`).MatchString(last) {
			t.Errorf("%s: it complained on the way out:\n%s", signal, last)
		}
	}
}
