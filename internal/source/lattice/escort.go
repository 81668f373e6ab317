package lattice

import (
	"bytes"
	"slices"
	"sync"
	"time"
)

const (
	// checkGap is the longest between two of a host's checks of a provider that answers: 30s, and time to reply.
	checkGap = 35 * time.Second
	// A provider that does not survive a probe is left alone for firstRest, and for twice as long each time.
	firstRest, longestRest = time.Minute, time.Hour
	// shortestGap keeps a flood of events from becoming a flood of probes.
	shortestGap = time.Second
	// unescortedGap spaces the probes that follow no check, once one has gone unanswered.
	unescortedGap = 45 * time.Second
)

// escort decides when a provider may be probed, and keeps its latest replies for the rounds.
//
// A probe runs the provider's own health handler, and with the Rust SDK an error from that ends the
// process. A host's check runs the same handler on every instance, and is announced the moment that one
// answers. A probe that is sent right then meets only instances that have just survived the handler:
// the host has yet to restart the others. It does no I/O, and is safe for concurrent use.
type escort struct {
	interval time.Duration

	mu sync.Mutex
	// hearing is whether the hosts' routine events arrive. Until listenUntil it is too early to say that they do not.
	hearing     bool
	listenUntil time.Time
	// targets are by subject.
	targets map[string]*target
}

// target is one provider id that the last round asked about.
type target struct {
	request Request
	latest  Response
	// checkedAt is the last check that it answered, or when checks began to be listened for.
	checkedAt time.Time
	// probing is set while a probe is under way, and changed if a host has announced a change since the last began.
	probing, changed bool
	// No probe is sent before restUntil, and none without a change before nextAt.
	nextAt, restUntil time.Time
	rest              time.Duration
}

func newEscort(interval time.Duration, now time.Time) *escort {
	return &escort{interval: interval, listenUntil: now.Add(checkGap)}
}

// hear takes in an event about the provider of that subject, and returns the probe to send at once, if any.
func (e *escort) hear(name, subject string, now time.Time) (Request, bool) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.hearing = e.hearing || name == checkStatus || name == hostHeartbeat
	t := e.targets[subject]
	if t == nil || !isCheck(name) {
		return Request{}, false
	}
	t.checkedAt, t.changed = now, t.changed || name != checkStatus
	if t.probing || now.Before(t.restUntil) || (!t.changed && now.Before(t.nextAt)) {
		return Request{}, false
	}
	t.probing, t.changed = true, false
	return t.request, true
}

// escorted takes in what came of a probe that followed a check, and reports whether that is news.
func (e *escort) escorted(request Request, response Response) bool {
	e.mu.Lock()
	defer e.mu.Unlock()
	t := e.targets[request.Subject]
	if t == nil {
		return false
	}
	before := t.latest
	t.probing, t.latest = false, response
	t.nextAt, t.restUntil = response.At.Add(e.interval/2), response.At.Add(min(e.interval/2, shortestGap))
	// It answered its host a moment ago, so the probe may be what ended it.
	if len(response.Replies) == 0 && !response.NoResponders && !response.Denied {
		t.rest = min(max(2*t.rest, firstRest), longestRest)
		t.latest, t.restUntil = Response{Withheld: true}, response.At.Add(t.rest)
	}
	return before.Withheld != t.latest.Withheld || !slices.EqualFunc(sorted(before.Replies), sorted(t.latest.Replies), bytes.Equal)
}

func sorted(replies [][]byte) [][]byte {
	return slices.SortedFunc(slices.Values(replies), bytes.Compare)
}

// follow makes the requests the targets, and returns those to send now, without a check to follow.
func (e *escort) follow(requests []Request, now time.Time) (due []Request) {
	e.mu.Lock()
	defer e.mu.Unlock()
	deaf := !e.hearing && !now.Before(e.listenUntil)
	targets := make(map[string]*target, len(requests))
	for _, request := range requests {
		t := e.targets[request.Subject]
		if t == nil {
			t = &target{latest: Response{Withheld: true}, checkedAt: now}
		}
		t.request, targets[request.Subject] = request, t
		switch {
		case request.Harmless, deaf && !now.Before(t.nextAt):
			due, t.checkedAt = append(due, request), now
		case e.hearing && now.Sub(t.checkedAt) >= checkGap:
			// No instance answers its host, and a probe could only end one that has been restarted.
			t.latest = Response{}
		}
	}
	e.targets = targets
	return due
}

// unescorted takes in what came of the requests that follow returned.
func (e *escort) unescorted(requests []Request, responses []Response) {
	e.mu.Lock()
	defer e.mu.Unlock()
	for i, response := range responses {
		t := e.targets[requests[i].Subject]
		t.latest, t.nextAt = response, response.At.Add(e.interval/2)
		if len(response.Replies) < requests[i].Want && !response.NoResponders && !response.Denied {
			t.nextAt = response.At.Add(unescortedGap)
		}
	}
}

// latest returns what is known of each of the requests that follow was last given.
func (e *escort) latest(requests []Request) []Response {
	e.mu.Lock()
	defer e.mu.Unlock()
	responses := make([]Response, len(requests))
	for i, request := range requests {
		responses[i] = e.targets[request.Subject].latest
	}
	return responses
}

// missEvents notes that checks may have gone unheard, which must not be taken for silence.
func (e *escort) missEvents(now time.Time) {
	e.mu.Lock()
	defer e.mu.Unlock()
	for _, t := range e.targets {
		t.checkedAt = now
	}
}

// deafen notes that NATS refuses the hosts' events, so that there are no checks to wait for.
func (e *escort) deafen() {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.hearing, e.listenUntil = false, time.Time{}
}
