package autoscaler

import (
	"fmt"

	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/internal/prose"
)

// Culprit blames the scaler.
func (s *Scaler) Culprit() findings.Culprit { return Culprit(s.Meta.Namespace, s.Kind, s.Name) }

// Culprit blames a scaler that may not exist.
func Culprit(namespace, kind, name string) findings.Culprit {
	culprit := findings.Object(namespace, kind, resourceWord(kind), name)
	culprit.Detail = Describe(kind, name)
	return culprit
}

func resourceWord(kind string) string {
	if kind == KindScaledObject {
		return "scaledobject"
	}
	return "hpa"
}

func (s *Scaler) kubectl(verb string, words ...string) string {
	return prose.Kubectl(s.Meta.Namespace, append([]string{verb, resourceWord(s.Kind) + "/" + s.Name}, words...)...)
}

// DeleteCommand deletes the scaler.
func (s *Scaler) DeleteCommand() string { return s.kubectl("delete") }

// UnpauseCommand removes both of KEDA's pauses.
func (s *Scaler) UnpauseCommand() string {
	return s.kubectl("annotate", pausedReplicasAnnotation+"-", pausedAnnotation+"-")
}

// PauseAtZeroCommand pauses a ScaledObject as Flagger does between runs.
func (s *Scaler) PauseAtZeroCommand() string {
	return s.kubectl("annotate", "--overwrite", pausedReplicasAnnotation+"=0")
}

// MinField is the name of the minimum in the scaler's spec.
func (s *Scaler) MinField() string {
	if s.keda != nil {
		return "minReplicaCount"
	}
	return "minReplicas"
}

func (s *Scaler) maxField() string {
	if s.keda != nil {
		return "maxReplicaCount"
	}
	return "maxReplicas"
}

// KeepAwakeFix tells how to keep a scaler that may rest at zero from doing so.
func (s *Scaler) KeepAwakeFix() string {
	if s.Min > 0 {
		return fmt.Sprintf("Remove spec.idleReplicaCount from %s.", s)
	}
	return fmt.Sprintf("Set spec.%s: 1 in %s.", s.MinField(), s)
}
