package replicas

import (
	"time"
	"unique"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

// Condition is a condition of one of Kubernetes' own workloads. Message holds only the known phrases of pods.Refusal.
type Condition struct {
	system.Condition
	Message string `json:"message,omitempty"`
}

// NewCondition keeps one copy of each word for all objects.
func NewCondition(conditionType string, status corev1.ConditionStatus, reason string, transition metav1.Time) Condition {
	return Condition{Condition: system.Condition{
		Type: unique.Make(conditionType).Value(), Status: unique.Make(string(status)).Value(), Reason: unique.Make(prose.Outside(reason)).Value(),
		LastTransitionTime: system.TimeOf(transition),
	}}
}

// Holds reports whether the condition is True.
func (c Condition) Holds() bool { return c.Status == string(corev1.ConditionTrue) }

// Since is when its status last changed.
func (c Condition) Since() time.Time { return c.LastTransitionTime.Time }

// Conditions is a status's list of conditions.
type Conditions []Condition

// Get returns a zero condition if there is none of that type.
func (cs Conditions) Get(conditionType string) Condition {
	for _, c := range cs {
		if c.Type == conditionType {
			return c
		}
	}
	return Condition{}
}
