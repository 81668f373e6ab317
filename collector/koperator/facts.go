package koperator

import (
	"github.com/headway/headway/collector/internal/brokers"
	"github.com/headway/headway/internal/health"
)

var (
	dynamicConfigurationState = &health.Metric{
		Name:   "headway_kafka_broker_dynamic_configuration_state",
		Help:   "1 for the broker's perBrokerConfigurationState, which covers the settings that need no restart.",
		Labels: []string{"broker", "state"},
	}
	cruiseControlState = &health.Metric{
		Name:   "headway_kafka_broker_cruise_control_state",
		Help:   "1 for the broker's cruiseControlState, which follows its scale-up or scale-down.",
		Labels: []string{"broker", "state"},
	}
	volumes = &health.Metric{
		Name:   "headway_kafka_broker_volumes",
		Help:   "Volumes of the broker in each cruiseControlVolumeState that any of them is in.",
		Labels: []string{"broker", "state"},
	}
	rollErrors = &health.Metric{
		Name: "headway_kafka_roll_errors",
		Help: "Koperator's errorCount: the alerts labelled rollingupgrade that it holds.",
	}
	rollFailureThreshold = &health.Metric{
		Name: "headway_kafka_roll_failure_threshold",
		Help: "Koperator's failureThreshold. It restarts no broker while its errors reach this.",
	}
)

func (c *pass) export() {
	status := &c.kafka.Status
	c.ExportState(status.State, clusterStates)
	c.Gauge(rollErrors, status.RollingUpgrade.ErrorCount)
	c.Gauge(rollFailureThreshold, c.kafka.Spec.failureThreshold())
	for _, n := range c.Nodes {
		c.exportBroker(n.ID, status.Brokers[n.ID])
	}
	for id, broker := range status.Brokers {
		if c.tasks.busy[id] && c.Node(id) == nil {
			c.exportBroker(id, broker)
		}
	}
}

func (c *pass) exportBroker(id string, broker brokerState) {
	c.Gauge(brokers.ConfigurationState, 1, id, health.Word(broker.Configuration))
	c.Gauge(dynamicConfigurationState, 1, id, health.Word(broker.Dynamic))
	c.Gauge(cruiseControlState, 1, id, health.Word(broker.Graceful.State))
	counts := map[string]float64{}
	for _, volume := range broker.Graceful.Volumes {
		counts[health.Word(volume.State)]++
	}
	for state, count := range counts {
		c.Gauge(volumes, count, id, state)
	}
}
