package lattice

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
)

const (
	// replyTimeout is what a host allows a provider by default.
	replyTimeout = 2 * time.Second
	// wadmTimeout is longer, since wadm reads its store once for each application in a list.
	wadmTimeout = 5 * time.Second
	// lingering is how long a ping waits for unknown hosts, once all the known ones have answered.
	// While none is known, it waits for longer.
	lingering      = 150 * time.Millisecond
	firstLingering = time.Second
	// maxPatience bounds, in timeouts, a batch whose replies keep trickling in.
	maxPatience  = 4
	flushTimeout = 5 * time.Second
)

// conn is one NATS connection that can gather many replies to each of many requests.
type conn struct {
	*nats.Conn
	inbox string

	mu sync.Mutex
	// asked counts all requests, so that a reply which comes too late is never taken for another's.
	asked int
	// waiting holds the batch of each request that is under way, by the request's number.
	waiting map[int]*batch
}

// batch is the requests that are waiting for replies.
type batch struct {
	first     int
	requests  []Request
	responses []Response
	sentAt    time.Time
	// open counts the requests that want more replies.
	open     int
	progress chan struct{}
}

func (b *batch) isOpen(i int) bool {
	r := &b.responses[i]
	return !r.Denied && !r.NoResponders && len(r.Replies) < max(b.requests[i].Want, 1)
}

func (b *batch) update(i int, change func(*Response)) {
	wasOpen := b.isOpen(i)
	change(&b.responses[i])
	if wasOpen && !b.isOpen(i) {
		b.open--
	}
	select {
	case b.progress <- struct{}{}:
	default:
	}
}

func (c *conn) receive(msg *nats.Msg) {
	number, err := strconv.Atoi(strings.TrimPrefix(msg.Subject, c.inbox))
	c.mu.Lock()
	defer c.mu.Unlock()
	b := c.waiting[number]
	if err != nil || b == nil {
		return
	}
	b.update(number-b.first, func(r *Response) {
		if len(msg.Data) == 0 && msg.Header.Get("Status") == "503" {
			r.NoResponders = true
		} else if len(r.Replies) < maxHosts {
			r.Replies, r.Latency = append(r.Replies, msg.Data), time.Since(b.sentAt)
		}
	})
}

// The server names what it refused only in the text of its error.
var violation = regexp.MustCompile(`(?i)violation for (publish|subscription) to ("(?:[^"\\]|\\.)*")`)

func parseViolation(err error) (subject string, publish, ok bool) {
	match := violation.FindStringSubmatch(err.Error())
	if match == nil {
		return "", false, false
	}
	subject, err = strconv.Unquote(match[2])
	return subject, strings.EqualFold(match[1], "publish"), err == nil
}

func (c *conn) deny(subject string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for number, b := range c.waiting {
		if b.requests[number-b.first].Subject == subject {
			b.update(number-b.first, func(r *Response) { r.Denied = true })
		}
	}
}

// ask proves with a round trip, before the wait and after one that timed out, that the server is
// there. Otherwise a frozen server would look like dead hosts and silent providers.
func (c *conn) ask(ctx context.Context, audience Audience, requests []Request) ([]Response, error) {
	if len(requests) == 0 {
		return nil, nil
	}
	b := c.begin(requests)
	err := c.send(ctx, b)
	if err == nil && !c.await(ctx, audience, b) {
		err = c.confirm(ctx)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	for i := range requests {
		delete(c.waiting, b.first+i)
	}
	return b.responses, err
}

func (c *conn) begin(requests []Request) *batch {
	b := &batch{
		requests:  requests,
		responses: make([]Response, len(requests)),
		sentAt:    time.Now(),
		open:      len(requests),
		progress:  make(chan struct{}, 1),
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	b.first = c.asked
	for i := range requests {
		c.waiting[b.first+i], b.responses[i].At = b, b.sentAt
	}
	c.asked += len(requests)
	return b
}

func connectionLost(err error) error { return fmt.Errorf("the connection to NATS was lost: %w", err) }

func (c *conn) send(ctx context.Context, b *batch) error {
	for i, request := range b.requests {
		if err := c.PublishRequest(request.Subject, c.inbox+strconv.Itoa(b.first+i), request.Body); err != nil {
			return connectionLost(err)
		}
	}
	return c.confirm(ctx)
}

func (c *conn) confirm(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, flushTimeout)
	defer cancel()
	if err := c.FlushWithContext(ctx); errors.Is(err, context.DeadlineExceeded) {
		return fmt.Errorf("the NATS server has not answered for %s", flushTimeout)
	} else if err != nil {
		return connectionLost(err)
	}
	return nil
}

// await reports whether every request got all that it wanted. It waits for as long as replies keep
// coming, so that a busy machine does not make providers look silent.
func (c *conn) await(ctx context.Context, audience Audience, b *batch) bool {
	timeout := replyTimeout
	if audience == Wadm {
		timeout = wadmTimeout
	}
	ctx, cancel := context.WithTimeout(ctx, maxPatience*timeout)
	defer cancel()
	for {
		c.mu.Lock()
		satisfied, answered := b.open == 0, len(b.responses[0].Replies) > 0
		c.mu.Unlock()
		wait := timeout
		if satisfied {
			if audience != AllHosts || !answered {
				return true
			}
			wait = lingering
			if b.requests[0].Want == 0 {
				wait = firstLingering
			}
		}
		select {
		case <-b.progress:
		case <-time.After(wait):
			return satisfied
		case <-ctx.Done():
			return false
		}
	}
}
