package lattice

import (
	"maps"
	"time"
)

// hearEvents applies what has come since the last round, before anything is asked: an answer is
// then always newer than the events that it overrules.
func (r *round) hearEvents() {
	events, dropped := r.mailbox.take()
	for _, ev := range events {
		r.hear(ev)
	}
	if dropped {
		for _, h := range r.Hosts {
			h.forgetEvents(r.now)
		}
	}
	r.events = events
}

// failureKey names an application, or else a provider or component.
type failureKey string

func appFailure(name string) failureKey { return failureKey("application " + name) }
func partFailure(id string) failureKey  { return failureKey("part " + id) }

func (r *round) hear(ev event) {
	switch ev.name {
	case statusChanged, manifestUnpublished, hostStarted, providerStartFailed:
	case statusFailed:
		r.rememberFailure(appFailure(ev.id))
	case componentScaleFailed:
		r.rememberFailure(partFailure(ev.id))
	case manifestPublished:
		if a := r.apps[ev.id]; a != nil {
			a.askedAt = time.Time{}
		}
	default:
		h := r.host(ev.host, false)
		if h == nil || !r.admitStrays(h.strangers(ev)) {
			return
		}
		h.hear(ev, r.now, r.Established)
		if isCheck(ev.name) {
			r.checked[ev.id] = true
		}
	}
}

// hearStartFailures waits for the inventories, since a host also refuses to start what it already runs.
func (r *round) hearStartFailures() {
	for _, ev := range r.events {
		if ev.name == providerStartFailed && !r.runs(ev.host, ev.id) {
			r.rememberFailure(partFailure(ev.id))
		}
	}
}

func (r *round) runs(hostID, provider string) bool {
	h := r.Hosts[hostID]
	return h != nil && h.Instances[provider] != nil && h.Instances[provider].Listed
}

func (r *round) rememberFailure(key failureKey) {
	if _, known := r.Failures[key]; known || r.admitStrays(1) {
		r.Failures[key] = r.now
	}
}

// admitStrays bounds the records that only events vouch for.
func (r *round) admitStrays(count int) bool {
	if count > 0 && r.Strays+count > maxPendingEvents {
		return false
	}
	r.Strays += count
	return true
}

func (r *round) prune() {
	maps.DeleteFunc(r.Hosts, func(_ string, h *host) bool { return h.prune(r.now) })
	maps.DeleteFunc(r.Failures, func(_ failureKey, at time.Time) bool { return r.now.Sub(at) >= tombstoneLife })
	r.Strays = len(r.Failures)
	for _, h := range r.Hosts {
		if !h.AnsweredAt.Equal(r.now) {
			r.Strays += len(h.Components)
		}
		for _, in := range h.Instances {
			if !in.Listed || !h.AnsweredAt.Equal(r.now) {
				r.Strays++
			}
		}
	}
}
