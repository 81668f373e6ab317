// Package koperator judges the KafkaCluster of Koperator, in both the Banzai Cloud and the Adobe fork.
package koperator

import (
	"github.com/headway/headway/collector/internal/brokers"
	"github.com/headway/headway/collector/internal/causes"
	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/internal/system"
)

// System declares Koperator.
func System() *system.System { return koperator }

var koperator = &system.System{
	Name:     "Koperator",
	Operator: "koperator",
	Manual:   "systems/koperator.md",
	Primary: &system.Resource{
		Group: "kafka.banzaicloud.io", Kind: "KafkaCluster", Plural: "kafkaclusters", Versions: []string{"v1beta1"},
		New: func() system.Object { return &kafkaCluster{} },
	},
	Related: causes.With(podResource),
	Reasons: brokers.Reasons(reconciling, rollBlocked, taskWaiting, taskFailing, taskPaused),
	Metrics: brokers.Metrics(dynamicConfigurationState, cruiseControlState, volumes, rollErrors, rollFailureThreshold),

	IgnoresAnnotations: true,

	NewJudge: func() system.Judge { return &judge{} },
}

const (
	clusterLabel = "kafka_cr"
	brokerLabel  = "brokerId"
	rolesLabel   = "processRoles"

	cruiseControlSuffix = "-cruisecontrol"
)

// Cruise Control's pods share the cluster label, but have another app.
var podResource = pods.Resource(system.Resource{
	Selector: map[string]string{"app": "kafka", clusterLabel: ""},
	Labels:   []string{brokerLabel, rolesLabel},
	Links:    brokers.LinkByLabel(clusterLabel),
})
