package strimzi

import (
	"slices"

	"github.com/headway/headway/collector/internal/brokers"
	"github.com/headway/headway/internal/health"
)

var autoRebalanceState = &health.Metric{
	Name:   "headway_kafka_auto_rebalance_state",
	Help:   "1 for the state of Strimzi's auto-rebalance, 0 for its other states. Absent if it is not set up.",
	Labels: []string{"state"},
}

func (c *pass) export(states map[string]string) {
	c.ExportState(c.outcome.Type, outcomes)
	for id, state := range states {
		c.Gauge(brokers.ConfigurationState, 1, id, health.Word(state))
	}
	if state := c.kafka.Status.AutoRebalance.State; slices.Contains(rebalanceStates, state) {
		for _, known := range rebalanceStates {
			c.Flag(autoRebalanceState, known == state, known)
		}
	}
}
