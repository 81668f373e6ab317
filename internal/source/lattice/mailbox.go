package lattice

import (
	"cmp"
	"maps"
	"slices"
	"sync"
)

// maxPendingEvents bounds a mailbox. A heartbeat counts once more for each provider, component and label in it.
const maxPendingEvents = 250_000

// mailbox holds the events that have come since the last round. It is safe for concurrent use.
type mailbox struct {
	mu       sync.Mutex
	events   map[eventKey]event
	weight   int
	arrivals uint64
	dropped  bool
}

func (ev event) weight() int {
	if ev.inventory == nil {
		return 1
	}
	return 1 + len(ev.inventory.Providers) + len(ev.inventory.Components) + len(ev.inventory.Labels)
}

func (m *mailbox) put(ev event) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.arrivals++
	ev.stamp.Arrival = m.arrivals
	weight := m.weight + ev.weight()
	if old, ok := m.events[ev.eventKey]; ok {
		if !ev.stamp.after(old.stamp) && ev.uptime <= old.uptime {
			return
		}
		weight -= old.weight()
	}
	if weight > maxPendingEvents {
		m.dropped = true
		return
	}
	if m.events == nil {
		m.events = map[eventKey]event{}
	}
	m.events[ev.eventKey], m.weight = ev, weight
}

func (m *mailbox) arrived() uint64 {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.arrivals
}

func (m *mailbox) markDropped() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.dropped = true
}

// take empties the mailbox. The events are in order of arrival.
func (m *mailbox) take() (events []event, dropped bool) {
	m.mu.Lock()
	taken, dropped := m.events, m.dropped
	m.events, m.weight, m.dropped = nil, 0, false
	m.mu.Unlock()
	return slices.SortedFunc(maps.Values(taken), func(a, b event) int { return cmp.Compare(a.stamp.Arrival, b.stamp.Arrival) }), dropped
}
