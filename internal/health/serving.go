package health

import "time"

// Serving tells an outage from the other times at which nothing is available.
type Serving uint8

// The ways that a service can stand. Only Down is a fault; Starting and Waking get a change's window.
const (
	// Starting has never had anything available.
	Starting Serving = iota
	// Up has something available.
	Up
	// Resting wants no replicas.
	Resting
	// Waking wants replicas again after Resting, and has none available yet.
	Waking
	// Down has served, and now cannot.
	Down
)

// Replicas is what one pass sees of a service.
type Replicas struct {
	Wanted, Available int
	// ServedBefore says that the objects show it to have served, which counts at first sight too.
	ServedBefore bool
	// Woken says that the objects show it to have just left zero, and outranks ServedBefore at first sight.
	Woken bool
}

// Serving says how the object's service stands.
func (m *Memory) Serving(r Replicas) Serving {
	switch {
	case r.Wanted == 0:
		m.Service = Resting
	case r.Available > 0:
		m.Service = Up
	case m.Service == Resting, m.Service == Waking, m.Service == Starting && r.Woken:
		m.Service = Waking
	case m.Service == Up, r.ServedBefore:
		m.Service = Down
	}
	return m.Service
}

// ServedBefore reads the last transition of a readiness condition that is not True. Operators first
// write it just after creation, so a transition more than a grace later was one away from True.
func ServedBefore(created, transition time.Time, grace time.Duration) bool {
	return !created.IsZero() && transition.Sub(created) > grace
}
