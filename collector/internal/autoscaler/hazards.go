package autoscaler

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/headway/headway/collector/internal/findings"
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

// scalerChecks each say what is wrong with one working scaler, or "", and how to fix it.
var scalerChecks = []struct {
	reason *health.Reason
	hold   time.Duration
	check  func(*Workload, *Scaler) (message, fix string)
}{
	{Saturated, saturatedHold, saturation},
	{Blind, blindHold, blindness},
	{Paused, pausedHold, pause},
}

// hazard gathers one reason's trouble over all of an object's scalers.
type hazard struct {
	culprits        []findings.Culprit
	messages, fixes []string
}

func (h *hazard) add(message, fix string, scalers ...*Scaler) {
	h.messages, h.fixes = append(h.messages, message), append(h.fixes, fix)
	for _, s := range scalers {
		h.culprits = append(h.culprits, s.Culprit())
	}
}

func (h *hazard) raise(a *system.Assessment, reason *health.Reason, window, quiet time.Duration) {
	if len(h.culprits) > 0 {
		a.Raise(findings.Blame(health.Finding{
			Reason: reason, Window: window, Quiet: quiet, Message: strings.Join(h.messages, "; "), Fix: strings.Join(h.fixes, "\n"),
		}, h.culprits...))
	}
}

// RaiseHazards raises Doubled, Saturated, Blind and Paused. Call it once, with all of an object's workloads.
func RaiseHazards(a *system.Assessment, windows health.Windows, workloads ...Workload) {
	quiet := HoldTime(windows, warmUp)
	doubled(workloads).raise(a, Doubled, windows.Grace, min(quiet, windows.Grace))
	for _, c := range scalerChecks {
		var h hazard
		for i := range workloads {
			w := &workloads[i]
			for _, s := range w.Scalers {
				if message, fix := c.check(w, s); message != "" && !w.Resting {
					h.add(message, fix, s)
				}
			}
		}
		h.raise(a, c.reason, HoldTime(windows, c.hold), quiet)
	}
}

func doubled(workloads []Workload) *hazard {
	var h hazard
	for _, w := range workloads {
		if len(w.Scalers) == 0 || (len(w.Scalers) == 1 && w.Planned == "") {
			continue
		}
		var described []string
		for _, s := range w.Scalers {
			described = append(described, s.String())
		}
		// An operator would only make its own scaler again.
		owned := slices.IndexFunc(w.Scalers, func(s *Scaler) bool { return len(s.Meta.OwnerReferences) > 0 })
		kept := described[max(owned, 0)]
		if w.Planned != "" {
			described, kept = append(described, w.Planned+", which the operator will create"), w.Planned
		}
		others := slices.DeleteFunc(slices.Clone(described[:len(w.Scalers)]), func(name string) bool { return name == kept })
		h.add(fmt.Sprintf("%d autoscalers target %s (%s); keep one", len(described), w.Name, prose.List(described)),
			fmt.Sprintf("Keep one autoscaler for %s: for example, move the metrics of %s into %s, and delete the rest.", w.Name, prose.List(others), kept),
			w.Scalers...)
	}
	return &h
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

func saturation(w *Workload, s *Scaler) (message, fix string) {
	if !s.Saturated() {
		return "", ""
	}
	fix = fmt.Sprintf("Raise spec.%s of %s above %d, or find out why each pod of %s does more work than before.", s.maxField(), s, s.Max, w.Name)
	if canary := s.Meta.OwnerOfKind("Canary"); canary != "" {
		fix = fmt.Sprintf("Raise spec.autoscalerRef.primaryScalerReplicas.maxReplicas of Canary %s above %d. "+
			"That applies at the next promotion; until then, also raise spec.%s of %s.", canary, s.Max, s.maxField(), s)
	}
	return fmt.Sprintf("%s holds %s at its maximum of %s, and demand asks for more", s, w.Name, prose.Count(s.Max, "pod")), fix
}

func blindness(w *Workload, s *Scaler) (message, fix string) {
	cause, found := s.blindCondition()
	switch {
	case !found || s.Paused:
		return "", ""
	case cause.Type == "AbleToScale":
		fix = fmt.Sprintf("Check the apiVersion, kind and name in spec.scaleTargetRef of %s, which names %s.", s, s.Target())
	case s.keda != nil:
		fix = fmt.Sprintf("Check the address and credentials of each trigger of %s; its events name the one that fails.", s)
	case strings.HasSuffix(cause.Reason, "ResourceMetric"):
		fix = fmt.Sprintf("Give every container of %s a request for each resource that %s scales by, and check that metrics-server runs.", w.Name, s)
	default:
		fix = fmt.Sprintf("Check that the metrics adapter serves each metric of %s; its events name the one that fails.", s)
	}
	return fmt.Sprintf("%s cannot scale %s between %d and %d pods: %s is %s (%s)",
		s, w.Name, s.Min, s.Max, cause.Type, cause.Status, health.Word(cause.Reason)), fix
}

// idle reports a ScaledObject that has scaled to zero on working metrics. KEDA then leaves Fallback as it was.
// https://github.com/kedacore/keda/issues/7488
func (s *Scaler) idle() bool {
	status := &s.keda.Status
	return s.MayRestAtZero() && find(status.Conditions, "Active").Status == "False" && !status.Failing &&
		(s.hpa == nil || s.hpa.Status.CurrentReplicas == 0)
}

func (s *Scaler) blindCondition() (condition, bool) {
	if s.keda != nil {
		if c := find(s.keda.Status.Conditions, "Ready"); c.Status == "False" {
			return c, true
		}
		if c := find(s.keda.Status.Conditions, "Fallback"); c.Status == "True" && !s.idle() {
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

func pause(w *Workload, s *Scaler) (message, fix string) {
	switch {
	case !s.Paused || w.PauseExpected || s.Downscaled():
		return "", ""
	case s.pinnedAt == notPinned:
		message = fmt.Sprintf("%s is paused, so %s does not follow demand between %d and %d pods", s, w.Name, s.Min, s.Max)
	default:
		message = fmt.Sprintf("%s is paused and pins %s at %s; remove its %s annotation",
			s, w.Name, prose.Count(s.pinnedAt, "pod"), pausedReplicasAnnotation)
	}
	return message, "Lift the pause: `" + s.UnpauseCommand() + "`."
}
