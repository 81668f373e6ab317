// Package strimzi judges Strimzi's Kafka, with its node pools, PodSets and pods.
package strimzi

import (
	"github.com/headway/headway/collector/internal/brokers"
	"github.com/headway/headway/collector/internal/causes"
	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/internal/system"
)

// System declares Strimzi.
func System() *system.System { return strimzi }

var strimzi = &system.System{
	Name:     "Strimzi",
	Operator: "strimzi",
	Manual:   "systems/strimzi.md",
	Primary: &system.Resource{
		Group: "kafka.strimzi.io", Kind: "Kafka", Plural: "kafkas", Versions: versions, ShortNames: []string{"k"},
		Annotations: []string{pauseAnnotation, kraftAnnotation},
		New:         func() system.Object { return &kafka{} },
	},
	Related: causes.With(nodePools, podSets, podResource),
	Reasons: brokers.Reasons(paused, passFailing, podSetFailing, editRefused, migrating, migrationWaiting),
	Metrics: brokers.Metrics(autoRebalanceState),

	IgnoresAnnotations: true,

	NewJudge: func() system.Judge { return &judge{} },
}

// Releases up to 0.48 serve only v1beta2, and those from 1.0 only v1.
var versions = []string{"v1", "v1beta2"}

const (
	clusterLabel    = "strimzi.io/cluster"
	kindLabel       = "strimzi.io/kind"
	nameLabel       = "strimzi.io/name"
	componentLabel  = "strimzi.io/component-type"
	brokerLabel     = "strimzi.io/broker-role"
	controllerLabel = "strimzi.io/controller-role"

	pauseAnnotation            = "strimzi.io/pause-reconciliation"
	manualRollAnnotation       = "strimzi.io/manual-rolling-update"
	revisionAnnotation         = "strimzi.io/revision"
	resourceRevisionAnnotation = "strimzi.io/resource-revision"
	kraftAnnotation            = "strimzi.io/kraft"
	caKeyAnnotation            = "strimzi.io/cluster-ca-key-generation"
)

var (
	nodePools = &system.Resource{
		Group: "kafka.strimzi.io", Kind: "KafkaNodePool", Plural: "kafkanodepools", Versions: versions, ShortNames: []string{"knp"},
		Labels: []string{clusterLabel},
		New:    func() system.Object { return &nodePool{} },
		Links:  brokers.LinkByLabel(clusterLabel),
	}
	podSets = &system.Resource{
		Group: "core.strimzi.io", Kind: "StrimziPodSet", Plural: "strimzipodsets", Versions: versions, ShortNames: []string{"sps"},
		Labels: []string{clusterLabel, kindLabel, nameLabel, componentLabel}, Annotations: []string{manualRollAnnotation},
		New:   func() system.Object { return &podSet{} },
		Links: linkKafkaNodes,
	}
	podResource = pods.Resource(system.Resource{
		Selector:    map[string]string{clusterLabel: ""},
		Labels:      []string{kindLabel, nameLabel, componentLabel, brokerLabel, controllerLabel},
		Annotations: []string{revisionAnnotation, resourceRevisionAnnotation, manualRollAnnotation, caKeyAnnotation},
		Links:       linkToKafka,
	})
)

// linkToKafka leaves out a Connect cluster of the same name, which bears the cluster label too.
func linkToKafka(object system.Object) []string {
	labels := object.Head().Metadata.Labels
	if kind := labels[kindLabel]; kind != "" && kind != "Kafka" {
		return nil
	}
	return []string{labels[clusterLabel]}
}

// linkKafkaNodes also leaves out ZooKeeper, Cruise Control and the entity operator.
func linkKafkaNodes(object system.Object) []string {
	labels := object.Head().Metadata.Labels
	is := func(label, want string) bool { return labels[label] == "" || labels[label] == want }
	if !is(nameLabel, labels[clusterLabel]+"-kafka") || !is(componentLabel, "kafka") {
		return nil
	}
	return linkToKafka(object)
}
