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
		for _, h := range r.hosts {
			h.forgetEvents(r.now)
		}
	}
	r.events = events
}

// failureKey names an application, or else a provider or component.
type failureKey struct {
	id    string
	isApp bool
}

func (r *round) hear(ev event) {
	switch ev.name {
	case statusChanged, manifestUnpublished, hostStarted, providerStartFailed:
	case statusFailed, componentScaleFailed:
		r.rememberFailure(failureKey{ev.id, ev.name == statusFailed})
	case manifestPublished:
		if a := r.apps[ev.id]; a != nil {
			a.askedAt = time.Time{}
		}
	default:
		h := r.host(ev.host, false)
		if h == nil || !r.admitStrays(h.strangers(ev)) {
			return
		}
		h.hear(ev, r.now, r.established)
		if isCheck(ev.name) {
			r.checked[ev.id] = true
		}
	}
}

// hearStartFailures waits for the inventories, since a host also refuses to start what it already runs.
func (r *round) hearStartFailures() {
	for _, ev := range r.events {
		if ev.name == providerStartFailed && !r.runs(ev.host, ev.id) {
			r.rememberFailure(failureKey{id: ev.id})
		}
	}
}

func (r *round) runs(hostID, provider string) bool {
	h := r.hosts[hostID]
	return h != nil && h.instances[provider] != nil && h.instances[provider].listed
}

func (r *round) rememberFailure(key failureKey) {
	if _, known := r.failures[key]; known || r.admitStrays(1) {
		r.failures[key] = r.now
	}
}

// admitStrays bounds the records that only events vouch for.
func (r *round) admitStrays(count int) bool {
	if count > 0 && r.strays+count > maxPendingEvents {
		return false
	}
	r.strays += count
	return true
}

func (r *round) prune() {
	maps.DeleteFunc(r.hosts, func(_ string, h *host) bool { return h.prune(r.now) })
	maps.DeleteFunc(r.failures, func(_ failureKey, at time.Time) bool { return r.now.Sub(at) >= tombstoneLife })
	r.strays = len(r.failures)
	for _, h := range r.hosts {
		if !h.answeredAt.Equal(r.now) {
			r.strays += len(h.components)
		}
		for _, in := range h.instances {
			if !in.listed || !h.answeredAt.Equal(r.now) {
				r.strays++
			}
		}
	}
}
