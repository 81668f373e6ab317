//go:build chaos

package chaos_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/tests/internal/rig"
)

// clusterWindow is every window of the test. No sound step comes near it, even on a busy machine.
const clusterWindow = 2 * time.Minute

// A whole cluster under the real controllers and scheduler, with Headway's default kinds and scope.
func TestOnlyThePlantedFailuresOfAClusterAlert(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes some minutes")
	}
	c := &mixedCluster{Cluster: rig.StartWorkloadCluster(t).NewNamespace(t), t: t}
	flags := []string{"--kubeconfig=" + c.Kubeconfig}
	for _, window := range []string{"grace", "start", "stall", "hold"} {
		flags = append(flags, fmt.Sprintf("--window.%s=%s", window, clusterWindow))
	}
	headway := rig.StartHeadway(t, flags...)
	rig.Eventually(t, headway.Ready)
	prometheus := rig.StartPrometheus(t, rig.PrometheusOptions{Targets: []string{headway.Address}, Interval: 3 * time.Second})

	c.install()
	c.settle("the install")
	c.plant()
	c.scheduleTheNight()
	c.release()
	c.settle("the releases")
	c.scale()
	c.settle("scaling")
	c.drain("node-1")
	c.settle("the drain")
	rig.Within(t, clusterPatience, c.nightHasPassed)

	planted := []string{
		"HeadwayRolloutFailed Deployment/bad-image PodCannotStart",
		"HeadwayDegraded StatefulSet/crashes WorkloadUnavailable",
		"HeadwayRolloutFailed Job/fails JobFailed",
		"HeadwayRolloutFailed CronJob/fails-each-minute JobFailed",
		"HeadwayRolloutStalled CronJob/never-starts CronJobNotStarting",
	}
	slices.Sort(planted)
	// Each series that has ever fired is listed, so an alert whose labels changed is there twice.
	exactlyThePlanted := func() error {
		var fired []string
		for _, alert := range prometheus.Query(`last_over_time(ALERTS{alertstate="firing"}[1h])`) {
			labels := alert.Metric
			fired = append(fired, fmt.Sprintf("%s %s/%s %s", labels["alertname"], labels["kind"], labels["name"], labels["reason"]))
		}
		if slices.Sort(fired); !slices.Equal(fired, planted) {
			return fmt.Errorf("these alerts have fired:\n%q\nwant:\n%q", fired, planted)
		}
		return nil
	}
	rig.Within(t, clusterPatience, exactlyThePlanted)
	// A finding that the last step left behind would alert within one window.
	failing := health.ObjectID{Kind: "CronJob", Namespace: c.Namespace, Name: "fails-each-minute"}
	rig.Throughout(t, clusterWindow+10*time.Second, rig.All(exactlyThePlanted, headway.Says(failing, health.Degraded)))

	c.Patch(c.cronJob("fails-each-minute", `schedule: "* * * * *"`, firstImage))
	rig.Within(t, clusterPatience, rig.All(prometheus.Lacks(rig.Firing(".+", failing)), headway.Says(failing, health.Healthy), exactlyThePlanted))

	judged := map[string]int{}
	for _, sample := range prometheus.Query("count by (kind) (headway_object_observed == 1)") {
		judged[string(sample.Metric["kind"])] = int(sample.Value)
	}
	// The 200 and the five planted ones. No Job of a CronJob is among them.
	if want := map[string]int{"Deployment": 121, "StatefulSet": 31, "DaemonSet": 5, "Job": 26, "CronJob": 22}; !maps.Equal(judged, want) {
		t.Errorf("the judged objects are %v, want %v", judged, want)
	}
}
