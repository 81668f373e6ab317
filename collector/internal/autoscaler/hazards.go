package autoscaler

import (
	"fmt"
	"strings"
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

// How long each hazard must last. HoldTime shortens them.
const (
	saturatedHold = 15 * time.Minute
	blindHold     = 10 * time.Minute
	pausedHold    = 5 * time.Minute
	// New pods have no metrics for up to half a minute, and then often a burst of CPU.
	warmUp = time.Minute
)

// Workload is what the hazards need to know of one scaled workload.
type Workload struct {
	Name    string
	Scalers []*Scaler
	// Planned names one more scaler, which an operator is yet to create.
	Planned string
	// Resting means that the workload is not meant to serve now, so its scalers need not work.
	Resting bool
	// PauseExpected means that an operator pauses these scalers itself, or that the caller reports the pause.
	PauseExpected bool
}

// HoldTime is how long a hazard must last: usual, cut in proportion where grace is below its default.
func HoldTime(windows health.Windows, usual time.Duration) time.Duration {
	standard := health.DefaultWindows().Grace
	if windows.Grace >= standard {
		return usual
	}
	return time.Duration(float64(usual) * float64(windows.Grace) / float64(standard)).Round(time.Millisecond)
}

// scalerChecks each say what is wrong with one working scaler, or "".
var scalerChecks = []struct {
	reason *health.Reason
	hold   time.Duration
	check  func(*Workload, *Scaler) string
}{
	{Saturated, saturatedHold, saturation},
	{Blind, blindHold, blindness},
	{Paused, pausedHold, pause},
}

// RaiseHazards raises Doubled, Saturated, Blind and Paused. Call it once, with all of an object's workloads.
func RaiseHazards(a *system.Assessment, windows health.Windows, workloads ...Workload) {
	quiet := HoldTime(windows, warmUp)
	raiseDoubled(a, windows.Grace, min(quiet, windows.Grace), workloads)
	for _, c := range scalerChecks {
		var culprits, messages []string
		for i := range workloads {
			w := &workloads[i]
			for _, s := range w.Scalers {
				if message := c.check(w, s); message != "" && !w.Resting {
					culprits, messages = append(culprits, s.Name), append(messages, message)
				}
			}
		}
		raise(a, c.reason, HoldTime(windows, c.hold), quiet, culprits, messages)
	}
}

func raise(a *system.Assessment, reason *health.Reason, window, quiet time.Duration, culprits, messages []string) {
	if len(culprits) > 0 {
		a.Raise(health.Finding{
			Reason: reason, Window: window, Quiet: quiet,
			Culprits: health.Blame(culprits...), Message: strings.Join(messages, "; "),
		})
	}
}

func raiseDoubled(a *system.Assessment, window, quiet time.Duration, workloads []Workload) {
	var culprits, messages []string
	for _, w := range workloads {
		if len(w.Scalers) == 0 || (len(w.Scalers) == 1 && w.Planned == "") {
			continue
		}
		var described []string
		for _, s := range w.Scalers {
			culprits, described = append(culprits, s.Name), append(described, s.String())
		}
		if w.Planned != "" {
			described = append(described, w.Planned+", which the operator will create")
		}
		messages = append(messages, fmt.Sprintf("%d autoscalers target %s (%s); keep one", len(described), w.Name, prose.List(described)))
	}
	raise(a, Doubled, window, quiet, culprits, messages)
}

// Saturated reports that demand exceeds the scaler's maximum. ScalingLimited alone does not say so:
// it is left as it was while the target is at zero or metrics fail.
func (s *Scaler) Saturated() bool {
	if s.hpa == nil || s.Paused || s.Min >= s.Max {
		return false
	}
	status := &s.hpa.Status
	limited := find(status.Conditions, "ScalingLimited")
	return limited.Status == "True" && limited.Reason == "TooManyReplicas" &&
		find(status.Conditions, "ScalingActive").Status == "True" && int(status.CurrentReplicas) >= s.Max
}

func saturation(w *Workload, s *Scaler) string {
	if !s.Saturated() {
		return ""
	}
	return fmt.Sprintf("%s holds %s at its maximum of %s, and demand asks for more", s, w.Name, prose.Count(s.Max, "pod"))
}

func blindness(w *Workload, s *Scaler) string {
	cause, found := s.blindCondition()
	if !found || s.Paused {
		return ""
	}
	return fmt.Sprintf("%s cannot scale %s between %d and %d pods: %s is %s (%s)",
		s, w.Name, s.Min, s.Max, cause.Type, cause.Status, health.Word(cause.Reason))
}

func (s *Scaler) blindCondition() (condition, bool) {
	if s.keda != nil {
		if c := find(s.keda.Status.Conditions, "Ready"); c.Status == "False" {
			return c, true
		}
		if c := find(s.keda.Status.Conditions, "Fallback"); c.Status == "True" {
			return c, true
		}
	}
	if s.hpa == nil {
		return condition{}, false
	}
	if c := find(s.hpa.Status.Conditions, "AbleToScale"); c.Status == "False" {
		return c, true
	}
	// ScalingDisabled only says that the target is at zero.
	c := find(s.hpa.Status.Conditions, "ScalingActive")
	return c, c.Status == "False" && c.Reason != "ScalingDisabled"
}

func pause(w *Workload, s *Scaler) string {
	switch {
	case !s.Paused || w.PauseExpected || s.Downscaled():
		return ""
	case s.pinnedAt == notPinned:
		return fmt.Sprintf("%s is paused, so %s does not follow demand between %d and %d pods", s, w.Name, s.Min, s.Max)
	default:
		return fmt.Sprintf("%s is paused and pins %s at %s; remove its %s annotation",
			s, w.Name, prose.Count(s.pinnedAt, "pod"), pausedReplicasAnnotation)
	}
}
