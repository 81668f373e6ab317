// Package health is Headway's model: findings, their clocks, and the verdict they add up to.
// It does no I/O and never reads the wall clock.
package health

// Class says what kind of trouble a reason is, and so which state and alert it leads to.
type Class string

// The classes. Each has one alert in rules/headway.yaml.
const (
	// ClassChange is work under way. Real progress restarts its window.
	ClassChange Class = "change"
	// ClassFault means the service is impaired. Its window is only a grace, timed per culprit.
	ClassFault Class = "fault"
	// ClassFailure means a change failed or is blocked while the service still runs.
	ClassFailure Class = "failure"
	// ClassHold is a pause on purpose, or a manual gate.
	ClassHold Class = "hold"
	// ClassUnknown is a status that cannot be read or understood.
	ClassUnknown Class = "unknown"
	// ClassHazard is a misconfiguration that has done no harm yet. It never changes the state.
	ClassHazard Class = "hazard"
)

// Alert names the alert that fires once a finding of this class is overdue.
func (c Class) Alert() string {
	switch c {
	case ClassChange:
		return "HeadwayRolloutStalled"
	case ClassFault:
		return "HeadwayDegraded"
	case ClassFailure:
		return "HeadwayRolloutFailed"
	case ClassHold:
		return "HeadwayHeldTooLong"
	case ClassHazard:
		return "HeadwayHazard"
	default:
		return "HeadwayStatusUnknown"
	}
}

func (c Class) state(overdue bool) State {
	switch {
	case c == ClassHazard:
		return Healthy
	case c == ClassHold:
		return Suspended
	case c == ClassUnknown:
		return Unknown
	case overdue:
		return Degraded
	default:
		return Progressing
	}
}

// State is the one-word verdict on an object.
type State string

// The states. Gone is only ever the last word on a deleted object.
const (
	Healthy     State = "Healthy"
	Suspended   State = "Suspended"
	Progressing State = "Progressing"
	Unknown     State = "Unknown"
	Degraded    State = "Degraded"
	Gone        State = "Gone"
)

// States lists the states of a living object, worst first.
var States = []State{Degraded, Unknown, Progressing, Suspended, Healthy}

// Rank orders states: the higher, the worse.
func (s State) Rank() int {
	for i, state := range States {
		if s == state {
			return len(States) - i
		}
	}
	return 0
}
