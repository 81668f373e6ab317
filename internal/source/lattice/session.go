package lattice

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
)

// maxQueuedBytes bounds the events of one subscription that wait to be decoded.
const maxQueuedBytes = 2 * maxMessageBytes

// errDenied marks a loss that is for want of a permission.
var errDenied = errors.New("NATS does not let this user subscribe")

// session is the Bus of one lattice, for as long as its connections hold.
type session struct {
	observer     *Observer
	log          *slog.Logger
	control, rpc *conn
	escort       *escort
	// end says why the session is over.
	end  context.CancelCauseFunc
	news chan struct{}

	// hostEvents is asked for again at each regular poll while eventsDenied is set.
	hostEvents   *nats.Subscription
	eventsDenied atomic.Bool
	warnOfDenial sync.Once
}

// Ask implements Bus.
func (s *session) Ask(ctx context.Context, audience Audience, requests []Request) ([]Response, error) {
	if audience != Providers {
		return s.control.ask(ctx, audience, requests)
	}
	due := s.escort.follow(requests, time.Now())
	responses, err := s.rpc.ask(ctx, audience, due)
	if err != nil {
		return nil, err
	}
	s.escort.unescorted(due, responses)
	return s.escort.latest(requests), nil
}

// open subscribes before anything is asked, so that no change falls between the two.
// The connections close when ctx ends.
func (s *session) open(ctx context.Context, server Server) (err error) {
	if s.control, err = s.dial(ctx, server.URL, server); err != nil {
		return fmt.Errorf("cannot connect to NATS: %w", err)
	}
	s.rpc = s.control
	if server.RPCURL != "" && s.observer.subjects.Probe {
		if s.rpc, err = s.dial(ctx, server.RPCURL, server); err != nil {
			return fmt.Errorf("cannot connect to the NATS of --nats.rpc-url: %w", err)
		}
	}
	for _, prefix := range []string{wadmEventPrefix, statusPrefix} {
		if _, err := s.subscribe(ctx, prefix); err != nil {
			return err
		}
	}
	s.hostEvents, err = s.subscribe(ctx, hostEventPrefix)
	return err
}

func (s *session) subscribe(ctx context.Context, prefix string) (*nats.Subscription, error) {
	subscription, err := s.control.Subscribe(prefix+s.observer.subjects.lattice+".*", func(msg *nats.Msg) { s.hear(ctx, msg) })
	if err == nil {
		err = subscription.SetPendingLimits(nats.DefaultSubPendingMsgsLimit, maxQueuedBytes)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot subscribe to events: %w", err)
	}
	return subscription, nil
}

// regainEvents is needed because the server drops a subscription that it denies, and does not
// bring it back with the permission.
func (s *session) regainEvents(ctx context.Context) (err error) {
	if !s.eventsDenied.Swap(false) {
		return nil
	}
	if err := s.hostEvents.Unsubscribe(); err != nil {
		return connectionLost(err)
	}
	s.hostEvents, err = s.subscribe(ctx, hostEventPrefix)
	return err
}

func (s *session) dial(ctx context.Context, url string, server Server) (*conn, error) {
	c := &conn{inbox: nats.NewInbox() + ".", waiting: map[int]*batch{}}
	options := append(server.options(),
		nats.ErrorHandler(func(_ *nats.Conn, subscription *nats.Subscription, err error) { s.trouble(c, subscription, err) }),
		nats.ClosedHandler(func(closed *nats.Conn) {
			s.end(connectionLost(cmp.Or(closed.LastError(), nats.ErrConnectionClosed)))
		}))
	// Connect takes no context, and a frozen server must not hold up a shutdown.
	connected := make(chan error, 1)
	go func() {
		var err error
		if c.Conn, err = nats.Connect(url, options...); err == nil {
			context.AfterFunc(ctx, c.Close)
			_, err = c.Subscribe(c.inbox+"*", c.receive)
		}
		connected <- err
	}()
	select {
	case err := <-connected:
		return c, err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (s *session) hear(ctx context.Context, msg *nats.Msg) {
	ev, ok := decodeEvent(s.observer.subjects.lattice, msg.Subject, msg.Data)
	if !ok {
		return
	}
	if s.observer.keep(ev) {
		s.tell()
	}
	if request, due := s.escort.hear(ev.name, s.observer.subjects.probe(ev.id), time.Now()); due {
		go s.probe(ctx, request)
	}
}

// probe waits for no round: by then the host may have restarted an instance that its check ended.
func (s *session) probe(ctx context.Context, request Request) {
	responses, err := s.rpc.ask(ctx, Providers, []Request{request})
	if err != nil {
		s.end(err)
	} else if s.escort.escorted(request, responses[0]) {
		s.tell()
	}
}

// tell brings the next round forward.
func (s *session) tell() {
	select {
	case s.news <- struct{}{}:
	default:
	}
}

func (s *session) trouble(c *conn, subscription *nats.Subscription, err error) {
	subject, publish, denied := parseViolation(err)
	isHostEvents := strings.HasPrefix(subject, hostEventPrefix)
	switch {
	case denied && publish:
		c.deny(subject)
	case denied && strings.HasPrefix(subject, c.inbox):
		s.end(fmt.Errorf("%w to %s>", errDenied, nats.InboxPrefix))
	case denied && isHostEvents && !s.observer.subjects.Probe:
		s.end(fmt.Errorf("%w to %s", errDenied, subject))
	case denied && isHostEvents:
		s.eventsDenied.Store(true)
		s.escort.deafen()
		s.warnOfDenial.Do(func() {
			s.log.Warn("Not allowed to subscribe to events, so probes cannot follow the hosts' checks, and can end a provider whose health handler fails", "subject", subject)
		})
	case denied:
		s.log.Debug("Not allowed an optional subscription", "subject", subject)
	case subscription != nil && !strings.HasPrefix(subscription.Subject, c.inbox):
		s.log.Debug("Events came faster than they could be read", "subject", subscription.Subject)
		if strings.HasPrefix(subscription.Subject, hostEventPrefix) {
			s.observer.mailbox.markDropped()
			s.escort.missEvents(time.Now())
		}
	default:
		s.end(fmt.Errorf("the connection to NATS failed: %w", err))
	}
}
