package gate

import (
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// DefaultSoak is how long the newest pod must stay ready. Many a bad release turns ready first, and crashes seconds later.
const DefaultSoak = 15 * time.Second

// soak times the proof of an object's pods.
type soak struct {
	begun bool
	// readySince is by the pods' timestamps, and seenAt is that time by the gate's clock, which a node's need not match.
	readySince, seenAt time.Time
}

// left returns how much longer the pods must stay as they are. Settle is nil for the default.
func (s *soak) left(now time.Time, proof system.Proof, settle *time.Duration) time.Duration {
	switch {
	case !s.begun:
		s.begun, s.readySince, s.seenAt = true, proof.ReadySince, health.Earliest(proof.ReadySince, now)
	case proof.ReadySince.After(s.readySince):
		s.readySince, s.seenAt = proof.ReadySince, now
	}
	if proof.ReadySince.IsZero() {
		return 0
	}
	length := DefaultSoak
	if settle != nil {
		length = *settle
	}
	return max(length, proof.Until.Sub(s.readySince)) - now.Sub(s.seenAt)
}
