package system

import (
	"time"

	"github.com/headway/headway/internal/health"
)

// BriefSettle is the Assessment.Settle of an object whose status is known to be that of its current
// spec, as when observedGeneration has caught up. It only covers the lag between two watches.
const BriefSettle = 2 * time.Second

// Proof says when an object's pods will have shown that their release works. A pod can turn ready and
// crash seconds later, so `wait` holds out for this even while the object is Healthy.
type Proof struct {
	// ReadySince is when the newest pod turned ready, or a container last started again.
	ReadySince time.Time
	// Until is when each container that has crashed will have clearly outlived its failed runs, or zero if none has crashed.
	Until time.Time
}

// Add takes in the proof of another pod or workload.
func (p *Proof) Add(other Proof) {
	p.ReadySince, p.Until = health.Latest(p.ReadySince, other.ReadySince), health.Latest(p.Until, other.Until)
}
