package wasmcloud

import (
	"regexp"
	"strings"

	"github.com/headway/headway/internal/system"
)

type deployment struct {
	system.Header
	Spec struct {
		Replicas *int `json:"replicas,omitempty"`
	} `json:"spec,omitzero"`
	Status struct {
		Conditions conditions `json:"conditions,omitempty"`
		Current    reference  `json:"currentReplicaSet,omitzero"`
		Previous   reference  `json:"previousReplicaSet,omitzero"`
		// Replicas sums the current and the previous ReplicaSet.
		Replicas *replicaCounts `json:"replicas,omitempty"`
	} `json:"status,omitzero"`
}

type reference struct {
	Name string `json:"name,omitempty"`
}

type replicaCounts struct {
	Ready       int `json:"ready,omitempty"`
	Unavailable int `json:"unavailable,omitempty"`
}

// Trim runs once after decoding, and drops the text that could hold a secret.
func (d *deployment) Trim() { d.Status.Conditions.trim() }

func (d *deployment) desired() int {
	if d.Spec.Replicas == nil {
		return 1
	}
	return max(*d.Spec.Replicas, 0)
}

// deploymentConditions are in the order that the operator works through them.
var deploymentConditions = []string{"Artifact", "Sync", "Deploy", "Scale", "Ready"}

type workload struct {
	system.Header
	Status struct {
		Conditions conditions `json:"conditions,omitempty"`
		HostID     string     `json:"hostId,omitempty"`
	} `json:"status,omitzero"`
}

// Trim runs once after decoding, and drops the text that could hold a secret.
func (w *workload) Trim() { w.Status.Conditions.trim() }

type host struct {
	system.Header
	HostID string `json:"hostId,omitempty"`
	Status struct {
		Conditions conditions `json:"conditions,omitempty"`
	} `json:"status,omitzero"`
}

// Trim runs once after decoding, and drops the text that could hold a secret.
func (h *host) Trim() { h.Status.Conditions.trim() }

// silent is false for a Host that the operator has not yet looked at.
func (h *host) silent() bool {
	return !h.Metadata.DeletionTimestamp.IsZero() || h.Status.Conditions.firstUnmet("Reporting", "Ready").Type != ""
}

// condition has no reason, which for a failure is always "Reconcile".
type condition struct {
	Type               string      `json:"type"`
	Status             string      `json:"status"`
	Message            string      `json:"message,omitempty"`
	LastTransitionTime system.Time `json:"lastTransitionTime,omitzero"`
}

func (c condition) met() bool { return c.Status == "True" }

type conditions []condition

func (cs conditions) get(conditionType string) condition {
	for _, c := range cs {
		if c.Type == conditionType {
			return c
		}
	}
	return condition{}
}

// firstUnmet returns the first of those conditions that is present and not True, or a zero one.
func (cs conditions) firstUnmet(types ...string) condition {
	for _, conditionType := range types {
		if c := cs.get(conditionType); c.Type != "" && !c.met() {
			return c
		}
	}
	return condition{}
}

// knownPhrase matches the two things that only a message tells. The rest of a message can quote
// a registry's or a Secret's error, and is dropped.
var knownPhrase = regexp.MustCompile(`WORKLOAD_STATE_[A-Z_]{1,32}|artifact ([a-z0-9.-]{1,253}) not (?:found|published)`)

func (cs conditions) trim() {
	for i := range cs {
		// A substring would keep the whole message in memory.
		cs[i].Message = strings.Clone(knownPhrase.FindString(cs[i].Message))
	}
}
