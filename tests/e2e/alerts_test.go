//go:build e2e

package e2e_test

import (
	"strings"
	"testing"
	"time"

	"github.com/prometheus/common/model"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/tests/internal/rig"
)

func TestOnlyAWedgedRollIsNotified(t *testing.T) {
	t.Parallel()
	// The sound roll lasts half as long again as the window, so only its progress keeps it silent.
	const stall, brokers, pace = 20 * time.Second, 15, 2 * time.Second
	cluster := rig.SharedCluster(t)
	sound, wedged := cluster.NewKafka("sound", brokers), cluster.NewKafka("wedged", 3)
	headway := cluster.StartHeadway("--window.stall="+stall.String(), "--window.grace=10s")
	alertmanager := rig.StartAlertmanager(t)
	prometheus := rig.StartPrometheus(t, rig.PrometheusOptions{
		Targets: []string{headway.Address}, Labels: map[string]string{"cluster": "eu"}, Alertmanager: alertmanager,
	})
	rig.Eventually(t, rig.All(prometheus.Says(sound.ID, health.Healthy), prometheus.Says(wedged.ID, health.Healthy)))

	wedged.BeginRoll()
	wedged.RestartNext()
	wedged.RestartNext()
	sound.BeginRoll()
	for sound.Next() != "" {
		time.Sleep(pace)
		sound.RestartNext()
	}
	rig.Eventually(t, prometheus.Says(sound.ID, health.Progressing))
	sound.FinishRoll()

	rig.Eventually(t, rig.All(
		prometheus.Says(wedged.ID, health.Degraded),
		prometheus.Has(rig.Firing("HeadwayRolloutStalled", wedged.ID)),
		alertmanager.Told(wedged.ID, model.AlertFiring)))
	notification := alertmanager.Notifications()[0]
	description := notification.Alerts[0].Annotations["description"]
	if notification.Receiver != "headway-ticket" || len(notification.Alerts) != 1 ||
		!strings.Contains(description, "/wedged in cluster eu") || !strings.Contains(description, "Culprits: broker 301") {
		t.Errorf("want a ticket for one alert that names the object, the cluster and broker 301; got %+v", notification)
	}

	wedged.FinishRoll()
	settled := rig.All(alertmanager.Told(wedged.ID, model.AlertFiring, model.AlertResolved), alertmanager.Told(sound.ID))
	rig.Eventually(t, rig.All(settled, prometheus.Says(wedged.ID, health.Healthy), prometheus.Says(sound.ID, health.Healthy)))
	rig.Throughout(t, 5*time.Second, rig.All(settled, prometheus.NeverAlerted(sound.ID)))
}

func TestAnUnhealthyProviderAlertsAndAStoppedOneDoesNot(t *testing.T) {
	t.Parallel()
	nats := rig.StartNATS(t)
	lattice := nats.NewLattice("default")
	hurt, slimmed := lattice.Deploy("hurt"), lattice.Deploy("slimmed")
	headway := rig.StartHeadway(t, "--no-kube", "--nats.url="+nats.URL, "--wadm.lattice=default", "--wadm.interval=3s", "--window.grace=15s")
	prometheus := rig.StartPrometheus(t, rig.PrometheusOptions{Targets: []string{headway.Address}})
	rig.Eventually(t, rig.All(prometheus.Says(hurt.ID, health.Healthy), prometheus.Says(slimmed.ID, health.Healthy)))

	// The late failure comes first, so that an alert for it would not be after the true one.
	subject, failure := slimmed.Event("health_check_failed")
	slimmed.DropProvider()
	lattice.Publish(subject, failure)
	lattice.Publish(slimmed.Event("health_check_failed"))
	hurt.SetHealthy(false)
	rig.Eventually(t, rig.All(
		headway.Says(hurt.ID, health.Degraded, hurt.Provider),
		prometheus.Has(rig.Firing("HeadwayDegraded", hurt.ID))))

	hurt.SetHealthy(true)
	rig.Eventually(t, rig.All(
		prometheus.Lacks(rig.Firing(".+", hurt.ID)),
		prometheus.Says(hurt.ID, health.Healthy),
		prometheus.Says(slimmed.ID, health.Healthy),
		prometheus.NeverAlerted(slimmed.ID)))
}

func TestTwoAutoscalersAreAHazard(t *testing.T) {
	t.Parallel()
	cluster := rig.SharedCluster(t)
	canary := cluster.NewCanary("orders")
	canary.Scale("orders-primary", 100)
	canary.Autoscale("orders", 2, 50)
	canary.Autoscale("orders-primary", 100, 200)
	headway := cluster.StartHeadway("--window.grace=3s")
	prometheus := rig.StartPrometheus(t, rig.PrometheusOptions{Targets: []string{headway.Address}})
	rig.Eventually(t, rig.All(
		prometheus.Has(rig.Firing("HeadwayHazard", canary.ID)),
		prometheus.Says(canary.ID, health.Healthy),
		prometheus.Has(`headway_canary_autoscaler_max_replicas{role="canary"} == 50`),
		prometheus.Has(`headway_canary_autoscaler_min_replicas{role="primary"} == 100`)))

	canary.Patch(`spec:
  autoscalerRef:
    apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    name: orders
    primaryScalerReplicas: {minReplicas: 100, maxReplicas: 200}`)
	rig.Eventually(t, rig.All(prometheus.Lacks(rig.Firing(".+", canary.ID)), prometheus.Says(canary.ID, health.Healthy)))
}
