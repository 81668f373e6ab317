package strimzi

import (
	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/collector/internal/replicas"
	"github.com/headway/headway/internal/system"
)

// Numbers are float64 throughout, so that 3.0 reads as 3 does.
type kafka struct {
	system.Header
	Spec struct {
		Kafka struct {
			Version system.Version `json:"version,omitempty"`
			Image   system.Version `json:"image,omitempty"`
		} `json:"kafka,omitzero"`
	} `json:"spec,omitzero"`
	Status struct {
		ObservedGeneration float64           `json:"observedGeneration,omitempty"`
		KafkaVersion       system.Version    `json:"kafkaVersion,omitempty"`
		Conditions         system.Conditions `json:"conditions,omitempty"`
		ClusterID          string            `json:"clusterId,omitempty"`
		LastOperator       string            `json:"operatorLastSuccessfulVersion,omitempty"`
		// MetadataState follows a migration from ZooKeeper to KRaft, which releases up to 0.45 can do.
		MetadataState string `json:"kafkaMetadataState,omitempty"`
		AutoRebalance struct {
			State string          `json:"state,omitempty"`
			Modes []rebalanceMode `json:"modes,omitempty"`
		} `json:"autoRebalance,omitzero"`
	} `json:"status,omitzero"`
}

type rebalanceMode struct {
	Mode    string    `json:"mode,omitempty"`
	Brokers []float64 `json:"brokers,omitempty"`
}

type nodePool struct {
	system.Header
	Spec struct {
		Replicas *float64 `json:"replicas,omitempty"`
		Roles    []string `json:"roles,omitempty"`
	} `json:"spec,omitzero"`
	Status struct {
		ObservedGeneration float64           `json:"observedGeneration,omitempty"`
		NodeIDs            []float64         `json:"nodeIds,omitempty"`
		Roles              []string          `json:"roles,omitempty"`
		Conditions         system.Conditions `json:"conditions,omitempty"`
	} `json:"status,omitzero"`
}

type podSet struct {
	system.Header
	Spec struct {
		Pods []desiredPod `json:"pods,omitempty"`
	} `json:"spec,omitzero"`
	Status struct {
		Conditions  replicas.Conditions `json:"conditions,omitempty"`
		Pods        float64             `json:"pods,omitempty"`
		ReadyPods   float64             `json:"readyPods,omitempty"`
		CurrentPods *float64            `json:"currentPods,omitempty"`
	} `json:"status,omitzero"`
}

// Trim keeps only the known phrase of an error, which can quote the pod's whole spec.
func (s *podSet) Trim() {
	for i := range s.Status.Conditions {
		s.Status.Conditions[i].Message = pods.Refusal(s.Status.Conditions[i].Message)
	}
}

// desiredPod is what is kept of the whole pod, environment and all, that a PodSet holds.
type desiredPod struct {
	Metadata struct {
		Name        string    `json:"name"`
		Labels      roles     `json:"labels,omitzero"`
		Annotations revisions `json:"annotations,omitzero"`
	} `json:"metadata"`
}

type roles struct {
	Broker     string `json:"strimzi.io/broker-role,omitempty"`
	Controller string `json:"strimzi.io/controller-role,omitempty"`
}

type revisions struct {
	Pod string `json:"strimzi.io/revision,omitempty"`
	// Resources covers CPU and memory, which left the first hash in 1.0.
	Resources string `json:"strimzi.io/resource-revision,omitempty"`
	// CAKey counts the keys that the cluster CA has had. The first roll for a new key changes nothing else.
	CAKey string `json:"strimzi.io/cluster-ca-key-generation,omitempty"`
}
