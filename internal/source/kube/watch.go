package kube

import (
	"context"
	"log/slog"
	"sync"

	"github.com/headway/headway/internal/system"
)

// Options say what to watch.
type Options struct {
	// Systems that do not live in Kubernetes are passed over.
	Systems []*system.System
	// Namespaces holds one "" for all.
	Namespaces []string
	// Filters narrow the watches of primary kinds.
	Filters map[*system.System]Filter
	// ListOnly takes one look, for which the right to list is enough.
	ListOnly bool
}

// Filter is applied by the API server.
type Filter struct {
	Name string
	// Labels is a label selector.
	Labels string
}

// Watch feeds sink until ctx ends or, with ListOnly, until every kind has answered.
func (c *Client) Watch(ctx context.Context, options Options, sink system.Sink, log *slog.Logger) {
	w := &watcher{template: follower{client: c, listOnly: options.ListOnly, sink: sink, log: log}, related: map[system.Watch]*sharedWatch{}}
	w.scopes = system.Scopes{Namespaces: options.Namespaces}
	for _, sys := range options.Systems {
		for _, namespace := range w.scopes.Of(sys.Primary) {
			w.followPrimary(ctx, sys, namespace, options.Filters[sys])
		}
	}
	w.running.Wait()
}

// watcher runs the watch of a related kind only while a system that reads it is installed.
type watcher struct {
	template follower
	scopes   system.Scopes
	running  sync.WaitGroup

	mu      sync.Mutex
	related map[system.Watch]*sharedWatch
}

type sharedWatch struct {
	users int
	// stop returns once the watch has said its last word to the sink.
	stop func()
}

func (w *watcher) followPrimary(ctx context.Context, sys *system.System, namespace string, filter Filter) {
	f := w.template
	f.watch, f.filter = system.Watch{Resource: sys.Primary, Scope: namespace}, filter
	inUse := false
	f.changed = func(state system.WatchState) {
		needed := state == system.Up || (inUse && state != system.Absent)
		if needed == inUse {
			return
		}
		inUse = needed
		for _, watch := range w.scopes.WatchesOf(sys, namespace)[1:] {
			if needed {
				w.acquire(ctx, watch)
			} else {
				w.release(watch)
			}
		}
	}
	w.running.Go(func() { f.run(ctx) })
}

func (w *watcher) acquire(ctx context.Context, watch system.Watch) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if shared := w.related[watch]; shared != nil {
		shared.users++
		return
	}
	ctx, cancel := context.WithCancel(ctx)
	done := make(chan struct{})
	w.related[watch] = &sharedWatch{users: 1, stop: func() {
		cancel()
		<-done
	}}
	f := w.template
	f.watch, f.changed = watch, func(system.WatchState) {}
	w.running.Go(func() {
		defer close(done)
		f.run(ctx)
	})
}

func (w *watcher) release(watch system.Watch) {
	w.mu.Lock()
	defer w.mu.Unlock()
	shared := w.related[watch]
	if shared.users--; shared.users > 0 {
		return
	}
	shared.stop()
	delete(w.related, watch)
	w.template.sink.SetState(watch, system.Absent, "")
	w.template.sink.SetState(watch, system.Syncing, "")
}
