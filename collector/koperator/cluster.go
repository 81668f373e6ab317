package koperator

import (
	"slices"

	"github.com/headway/headway/collector/internal/brokers"
	"github.com/headway/headway/internal/system"
)

const (
	stateReconciling = "ClusterReconciling"
	stateRolling     = "ClusterRollingUpgrading"
	stateRunning     = "ClusterRunning"

	dynamicInSync    = "PerBrokerConfigInSync"
	dynamicOutOfSync = "PerBrokerConfigOutOfSync"
	dynamicError     = "PerBrokerConfigError"

	topicReady    = "CruiseControlTopicReady"
	topicNotReady = "CruiseControlTopicNotReady"
)

var clusterStates = []string{stateReconciling, stateRolling, stateRunning}

// Numbers are float64 throughout, so that 101.0 reads as 101 does.
type kafkaCluster struct {
	system.Header
	Spec   spec   `json:"spec,omitzero"`
	Status status `json:"status,omitzero"`
}

type spec struct {
	ClusterImage         system.Version          `json:"clusterImage,omitempty"`
	Brokers              []brokerSpec            `json:"brokers,omitempty"`
	Groups               map[string]brokerConfig `json:"brokerConfigGroups,omitempty"`
	RollingUpgradeConfig struct {
		FailureThreshold *float64 `json:"failureThreshold,omitempty"`
		Concurrency      float64  `json:"concurrentBrokerRestartCountPerRack,omitempty"`
	} `json:"rollingUpgradeConfig,omitzero"`
}

type brokerSpec struct {
	ID     float64      `json:"id"`
	Group  string       `json:"brokerConfigGroup,omitempty"`
	Config brokerConfig `json:"brokerConfig,omitzero"`
}

type brokerConfig struct {
	Image        system.Version `json:"image,omitempty"`
	ProcessRoles []string       `json:"processRoles,omitempty"`
}

type status struct {
	State          string                 `json:"state,omitempty"`
	Topic          string                 `json:"cruiseControlTopicStatus,omitempty"`
	Brokers        map[string]brokerState `json:"brokersState,omitempty"`
	RollingUpgrade struct {
		LastSuccess string  `json:"lastSuccess,omitempty"`
		ErrorCount  float64 `json:"errorCount,omitempty"`
	} `json:"rollingUpgradeStatus,omitzero"`
}

// brokerState leaves out configurationBackup, which can hold secrets.
type brokerState struct {
	Configuration string         `json:"configurationState,omitempty"`
	Dynamic       string         `json:"perBrokerConfigurationState,omitempty"`
	Version       string         `json:"version,omitempty"`
	Image         system.Version `json:"image,omitempty"`
	Graceful      struct {
		State   string                 `json:"cruiseControlState,omitempty"`
		Volumes map[string]volumeState `json:"volumeStates,omitempty"`
	} `json:"gracefulActionState,omitzero"`
}

type volumeState struct {
	State string `json:"cruiseControlVolumeState,omitempty"`
}

// anyAnswered reports whether the operator has had an answer from a broker. Only a working one gives its version.
func (s *status) anyAnswered() bool {
	for _, broker := range s.Brokers {
		if broker.Version != "" {
			return true
		}
	}
	return false
}

// blank holds for the entry that a pass adds for a broker before making its pod.
func (b brokerState) blank() bool {
	return b.Configuration == "" && b.Dynamic == "" && b.Graceful.State == ""
}

func (s *spec) hasRole(broker brokerSpec, role string) bool {
	return slices.Contains(broker.Config.ProcessRoles, role) || slices.Contains(s.Groups[broker.Group].ProcessRoles, role)
}

// failureThreshold is required by the CRD. Upstream's samples use 1.
func (s *spec) failureThreshold() float64 {
	if threshold := s.RollingUpgradeConfig.FailureThreshold; threshold != nil {
		return *threshold
	}
	return 1
}

// concurrency is absent up to v0.25.1, which restarted one broker at a time.
func (s *spec) concurrency() int {
	return int(min(max(s.RollingUpgradeConfig.Concurrency, 1), brokers.MaxNodes))
}
