package replicas

import appsv1 "k8s.io/api/apps/v1"

// DaemonSetStatus is a trimmed status.
type DaemonSetStatus struct {
	ObservedGeneration     int64 `json:"observedGeneration,omitempty"`
	DesiredNumberScheduled int32 `json:"desiredNumberScheduled,omitempty"`
	CurrentNumberScheduled int32 `json:"currentNumberScheduled,omitempty"`
	UpdatedNumberScheduled int32 `json:"updatedNumberScheduled,omitempty"`
	NumberAvailable        int32 `json:"numberAvailable,omitempty"`
	NumberMisscheduled     int32 `json:"numberMisscheduled,omitempty"`
}

// TrimDaemonSetStatus keeps the counts.
func TrimDaemonSetStatus(status *appsv1.DaemonSetStatus) DaemonSetStatus {
	return DaemonSetStatus{
		ObservedGeneration: status.ObservedGeneration, DesiredNumberScheduled: status.DesiredNumberScheduled,
		CurrentNumberScheduled: status.CurrentNumberScheduled, UpdatedNumberScheduled: status.UpdatedNumberScheduled,
		NumberAvailable: status.NumberAvailable, NumberMisscheduled: status.NumberMisscheduled,
	}
}

// Counts are by the status.
func (s *DaemonSetStatus) Counts() Counts {
	return OfStatus(s.DesiredNumberScheduled, s.CurrentNumberScheduled, s.UpdatedNumberScheduled, s.NumberAvailable)
}
