package lattice

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"golang.org/x/time/rate"

	"github.com/headway/headway/internal/system"
)

const (
	redialDelay = 2 * time.Second
	// Events bring a round forward, but a flood of them must not become a flood of requests.
	hintedBurst = 5
	hintedEvery = 2 * time.Second
	// settling lets the events of one change arrive together, and lets wadm act on them.
	settling = 50 * time.Millisecond
)

// Watcher observes lattices over a real NATS.
type Watcher struct {
	Server Server
	Config Config
	Sink   system.Sink
	// Record may be nil.
	Record func(Transcript)
	// Notebook may be nil.
	Notebook Notebook
	Log      *slog.Logger
}

// Watch observes one lattice until ctx ends. It has its own connection, so that no lattice's flood or
// missing permission touches another. A server that cannot be reached is reported, and tried again.
func (w Watcher) Watch(ctx context.Context, lattice string) {
	log := w.Log.With("lattice", lattice)
	observer := NewObserver(lattice, w.Config, &loggingSink{Sink: w.Sink, log: log})
	observer.Record = w.Record
	observer.Resume(w.Notebook)
	for {
		err := w.connect(ctx, observer, log)
		if ctx.Err() != nil {
			return
		}
		observer.Lose(stateAfter(err), err.Error())
		if !sleep(ctx, min(redialDelay, w.Config.Interval)) {
			return
		}
	}
}

func stateAfter(err error) system.WatchState {
	if errors.Is(err, errDenied) || errors.Is(err, nats.ErrAuthExpired) || errors.Is(err, nats.ErrAuthRevoked) ||
		strings.Contains(strings.ToLower(err.Error()), nats.AUTHORIZATION_ERR) {
		return system.Forbidden
	}
	return system.Down
}

// connect runs one session, and returns why it ended.
func (w Watcher) connect(ctx context.Context, observer *Observer, log *slog.Logger) error {
	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)
	s := &session{observer: observer, log: log, end: end, news: make(chan struct{}, 1), escort: newEscort(w.Config.Interval, time.Now())}
	if err := s.open(ctx, w.Server); err != nil {
		return err
	}
	err := s.pollOn(ctx, w.Config.Interval)
	return cmp.Or(context.Cause(ctx), err)
}

// jittered is within a sixth of the interval, either way, so that replicas do not all ask wadm at once.
func jittered(interval time.Duration) time.Duration {
	return interval - interval/6 + rand.N(interval/3)
}

func (s *session) pollOn(ctx context.Context, interval time.Duration) error {
	regular := time.NewTimer(jittered(interval))
	defer regular.Stop()
	hints := rate.NewLimiter(rate.Every(hintedEvery), hintedBurst)
	var hinted <-chan time.Time
	// No event ends the wait for the first check of a provider that answers none.
	defer time.AfterFunc(checkGap+2*replyTimeout, s.tell).Stop()
	for depth, due := Regular, true; ; {
		if due {
			if err := s.observer.Poll(ctx, s, time.Now(), depth); err != nil {
				return err
			}
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-regular.C:
			regular.Reset(jittered(interval))
			if err := s.regainEvents(ctx); err != nil {
				return err
			}
			depth, due = Regular, true
		case <-hinted:
			depth, due, hinted = Hinted, true, nil
		case <-s.news:
			due = false
			if hinted == nil {
				hinted = time.After(settling + hints.Reserve().Delay())
			}
		}
	}
}

func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}

// loggingSink logs each change of the lattice's state, once.
type loggingSink struct {
	system.Sink
	log   *slog.Logger
	state system.WatchState
	cause string
}

func (s *loggingSink) Replace(watch system.Watch, objects []system.Object) {
	if s.state != system.Up {
		s.log.Info("Observing the lattice", "applications", len(objects))
	}
	s.state, s.cause = system.Up, ""
	s.Sink.Replace(watch, objects)
}

func (s *loggingSink) SetState(watch system.Watch, state system.WatchState, cause string) {
	switch {
	case s.state == state && s.cause == cause:
	case cause == awaitingChecks:
		s.log.Info("Waiting for the hosts' next health checks, which come every 30s")
	default:
		s.log.Warn("Cannot observe the lattice", "state", state, "cause", cause)
	}
	s.state, s.cause = state, cause
	s.Sink.SetState(watch, state, cause)
}
