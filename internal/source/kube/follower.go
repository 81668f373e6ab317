package kube

import (
	"context"
	"errors"
	"log/slog"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/headway/headway/internal/system"
)

const (
	firstRetry = 500 * time.Millisecond
	// longestRetry is also how often an absent or forbidden kind is looked for.
	longestRetry = 8 * time.Second
	retryJitter  = 0.25
	// absenceDoubt is how long a kind that was there must be missing before its objects count as
	// deleted. An API server that is starting can leave a CRD out of discovery for a moment.
	absenceDoubt = 5 * time.Second
)

// follower keeps one watch going, through any failure, and tells the sink how it stands.
type follower struct {
	client   *Client
	watch    system.Watch
	filter   Filter
	listOnly bool
	sink     system.Sink
	log      *slog.Logger
	// changed is called after each change of state.
	changed func(system.WatchState)

	state        system.WatchState
	missingSince time.Time
}

func (f *follower) run(ctx context.Context) {
	f.state = system.Syncing
	for retry := firstRetry; ; retry = min(2*retry, longestRetry) {
		began := time.Now()
		err := f.follow(ctx)
		if ctx.Err() != nil || errors.Is(err, errListed) {
			return
		}
		if f.state == system.Up && time.Since(began) > watchLife {
			retry = firstRetry
		}
		if err != nil {
			f.fail(err)
		}
		if f.listOnly {
			return
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait.Jitter(retry, retryJitter)):
		}
	}
}

func (f *follower) follow(ctx context.Context) error {
	served, err := f.client.discover(ctx, f.watch)
	if err != nil {
		return err
	}
	f.missingSince = time.Time{}
	served.filter = f.filter
	return (&session{endpoint: served, sink: f.sink, listOnly: f.listOnly, synced: func() { f.enter(system.Up, nil) }}).run(ctx)
}

func (f *follower) fail(err error) {
	state := system.Down
	switch {
	case apierrors.IsForbidden(err):
		state = system.Forbidden
	case errors.Is(err, errNotInstalled):
		if f.missingSince.IsZero() {
			f.missingSince = time.Now()
		}
		if f.state == system.Syncing || time.Since(f.missingSince) >= absenceDoubt || f.state == system.Absent {
			state = system.Absent
		}
	}
	f.sink.SetState(f.watch, state, err.Error())
	f.enter(state, err)
}

func (f *follower) enter(state system.WatchState, cause error) {
	before := f.state
	if f.state = state; state == before {
		return
	}
	log := f.log.With("resource", f.watch.Resource.String(), "scope", f.watch.Scope)
	switch {
	case state == system.Up:
		log.Info("Watching")
	case state == system.Absent && before == system.Syncing:
		log.Debug("Not installed")
	case state == system.Absent:
		log.Info("Not watching, since the CRD is gone")
	default:
		log.Warn("Cannot watch; will keep trying", "state", string(state), "err", cause)
	}
	f.changed(state)
}
