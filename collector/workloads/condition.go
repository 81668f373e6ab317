package workloads

import (
	"time"
	"unique"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

const (
	isTrue  = string(corev1.ConditionTrue)
	isFalse = string(corev1.ConditionFalse)
)

// condition is a status condition. Message holds only the known phrases of pods.Refusal.
type condition struct {
	Type               string      `json:"type"`
	Status             string      `json:"status"`
	Reason             string      `json:"reason,omitempty"`
	Message            string      `json:"message,omitempty"`
	LastUpdateTime     system.Time `json:"lastUpdateTime,omitzero"`
	LastTransitionTime system.Time `json:"lastTransitionTime,omitzero"`
}

func newCondition(conditionType string, status corev1.ConditionStatus, reason string, transition metav1.Time) condition {
	return condition{
		Type: unique.Make(conditionType).Value(), Status: unique.Make(string(status)).Value(), Reason: unique.Make(prose.Outside(reason)).Value(),
		LastTransitionTime: system.TimeOf(transition),
	}
}

func (c condition) holds() bool { return c.Status == isTrue }

func (c condition) since() time.Time { return c.LastTransitionTime.Time }

type conditions []condition

// get returns a zero condition if there is none of that type.
func (cs conditions) get(conditionType string) condition {
	for _, c := range cs {
		if c.Type == conditionType {
			return c
		}
	}
	return condition{}
}
