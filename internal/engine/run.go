package engine

import (
	"context"
	"time"

	"github.com/headway/headway/internal/health"
)

// batchDelay is how long a change to a workload waits for others. Replacing one pod takes six events or more.
// Other kinds do not wait: a state that lasts a moment, such as a primary cut at promotion, must still be judged.
const batchDelay = 500 * time.Millisecond

// Run advances the engine by the wall clock until ctx ends, and calls advanced after each turn.
func (e *Engine) Run(ctx context.Context, advanced func(changes []health.Verdict)) {
	for {
		// Deadlines are compared with Prometheus's wall clock, so the monotonic reading is dropped.
		advanced(e.Advance(time.Now().Round(0)))
		var due <-chan time.Time
		if next := e.NextDue(); !next.IsZero() {
			due = time.After(time.Until(next))
		}
		select {
		case <-ctx.Done():
			return
		case <-e.wake:
		case <-due:
		}
	}
}

// update makes a change, and wakes Run.
func (e *Engine) update(change func()) {
	e.mu.Lock()
	defer e.mu.Unlock()
	change()
	e.wakeRun()
}

// updateSoon is update for one object. Unless the change is urgent, Run sleeps on for batchDelay.
func (e *Engine) updateSoon(change func()) {
	e.mu.Lock()
	defer e.mu.Unlock()
	switch change(); {
	case e.urgent:
		e.wakeRun()
	case !e.batching:
		e.batching = true
		time.AfterFunc(batchDelay, func() { e.update(func() { e.batching = false }) })
	}
}

func (e *Engine) wakeRun() {
	select {
	case e.wake <- struct{}{}:
	default:
	}
}
