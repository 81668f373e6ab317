package main

import (
	"context"
	"slices"
	"sync"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/explain"
	"github.com/headway/headway/internal/gate"
	"github.com/headway/headway/internal/health"
)

// tracer watches what the awaited objects wait for, such as an Application's Deployments. It has an
// engine of its own, so that what it may not read can neither hold up the wait nor change a verdict.
type tracer struct {
	inquiry *inquiry
	ids     []health.ObjectID
	// stop is nil until there is something to watch.
	stop func()

	mu     sync.Mutex
	latest engine.Snapshot
}

// follow starts again whenever one more object turns out to wait for others.
func (t *tracer) follow(ctx context.Context, statuses []gate.Status, snapshot engine.Snapshot) {
	known := len(t.ids)
	for _, status := range statuses {
		if object := snapshot.Find(status.ObjectID); object != nil && len(object.Awaits) > 0 && !slices.Contains(t.ids, status.ObjectID) {
			t.ids = append(t.ids, status.ObjectID)
		}
	}
	if len(t.ids) == known {
		return
	}
	t.end()
	ctx, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	ids := slices.Clone(t.ids)
	running.Go(func() { t.watch(ctx, ids) })
	t.stop = func() {
		cancel()
		running.Wait()
	}
}

func (t *tracer) end() {
	if t.stop != nil {
		t.stop()
	}
}

// watch takes in more namespaces as the objects name them.
func (t *tracer) watch(ctx context.Context, ids []health.ObjectID) {
	for namespaces := t.inquiry.homesOf(ids); ctx.Err() == nil; {
		wide, err := t.inquiry.around(namespaces)
		if err != nil {
			return
		}
		// Only a lattice can give an error.
		_ = wide.judgeUntil(ctx, t.inquiry.windows, t.inquiry.log, func(ctx context.Context, judged *engine.Engine, turns <-chan struct{}) error {
			for awaitSync(ctx, judged, turns) == nil {
				snapshot := judged.Snapshot()
				if further := explain.Beyond(ids, snapshot); len(further) > 0 {
					namespaces = append(namespaces, further...)
					break
				}
				t.mu.Lock()
				t.latest = snapshot
				t.mu.Unlock()
				select {
				case <-ctx.Done():
					return nil
				case <-turns:
				}
			}
			return nil
		})
	}
}

// snapshot is empty until all that is watched has answered.
func (t *tracer) snapshot() engine.Snapshot {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.latest
}
