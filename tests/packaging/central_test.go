//go:build e2e

package packaging_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/prometheus/common/model"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/tests/internal/rig"
)

// Two clusters hold a Kafka of the same name. Agents forward their exporters' samples late to one
// VictoriaMetrics, and vmalert evaluates the rules there.
func TestTwoClustersUnderACentralRuler(t *testing.T) {
	t.Parallel()
	// The sound roll outlasts the window, so only its progress keeps it silent.
	const stall, brokers, pace, interval, lag = 20 * time.Second, 15, 2 * time.Second, 2 * time.Second, 10 * time.Second
	alertmanager := rig.StartAlertmanager(t)
	store := rig.StartCentral(t, rig.CentralOptions{Interval: interval, Alertmanager: alertmanager})
	kafkas, exporters := map[string]*rig.Kafka{}, map[string]*rig.Headway{}
	for _, name := range []string{"eu", "us"} {
		cluster := rig.StartCluster(t)
		cluster.InstallCRDs()
		kafkas[name] = cluster.NewKafka("prod", brokers)
		cluster.Patch("{apiVersion: kafka.banzaicloud.io/v1beta1, kind: KafkaCluster, metadata: {name: prod, labels: {team: data}}}")
		exporters[name] = cluster.StartHeadway("--window.stall="+stall.String(), "--object.label=team")
		rig.StartAgent(t, rig.AgentOptions{Cluster: name, Target: exporters[name].Address, Interval: interval, Lag: lag, Store: store.URL})
	}
	wedged, sound := kafkas["eu"], kafkas["us"]
	says := func(cluster string, state health.State) func() error {
		return store.Has(fmt.Sprintf("object:headway_state:verdict{cluster=%q,state=%q}", cluster, state))
	}
	v := newView(t, store)
	rig.Eventually(t, rig.All(says("eu", health.Healthy), says("us", health.Healthy)))

	wedged.BeginRoll()
	wedged.RestartNext()
	sound.BeginRoll()
	for sound.Next() != "" {
		time.Sleep(pace)
		sound.RestartNext()
	}
	sound.FinishRoll()
	once := alertmanager.Told(wedged.ID, model.AlertFiring)
	rig.Eventually(t, rig.All(once, says("eu", health.Degraded), says("us", health.Healthy)))
	alerts := alertmanager.Notifications()[0].Alerts
	if labels := alerts[0].Labels; len(alerts) != 1 || labels["alertname"] != "HeadwayRolloutStalled" || labels["cluster"] != "eu" ||
		labels["team"] != "data" || labels["message"] != "" || !strings.Contains(alerts[0].Annotations["description"], "Culprits: broker 201") {
		t.Errorf("want one alert for the team, with the cluster eu and the broker; got %+v", alerts)
	}

	exporters["eu"].Restart()
	rig.Throughout(t, stall+lag, once)

	v = v.untilNow()
	for _, q := range v.queries {
		v.query(q) // An error of the store's fails the test.
	}
	for name, want := range map[string]string{
		"headway-fleet/Stuck/A":   `cluster="eu", culprit="201"`,
		"headway-kafka/State/A":   "Healthy, Progressing, Degraded",
		"headway-kafka/Brokers/A": "us default/prod 101: ",
	} {
		if lines := strings.Join(v.reads(name), "\n"); !strings.Contains(lines, want) {
			t.Errorf("%s should have %q, and reads %.600s", name, want, lines)
		}
	}

	wedged.FinishRoll()
	rig.Eventually(t, rig.All(alertmanager.Told(wedged.ID, model.AlertFiring, model.AlertResolved), says("eu", health.Healthy)))
	rig.Eventually(t, store.Lacks(`last_over_time(ALERTS{cluster="us",reason!=""}[1h])`))
}
