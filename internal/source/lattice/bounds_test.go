package lattice

import (
	"strconv"
	"testing"
	"time"
)

func TestEventsCannotGrowMemoryWithoutBound(t *testing.T) {
	o := NewObserver("default", DefaultConfig(), nil)
	r := &round{Observer: o, now: time.Unix(1, 0)}
	for i := range 2 * maxPendingEvents {
		o.mailbox.put(event{eventKey: eventKey{providerStarted, "N" + strconv.Itoa(i%(2*maxHosts)), strconv.Itoa(i)}})
	}
	if len(o.mailbox.events) != maxPendingEvents || !o.mailbox.dropped {
		t.Errorf("the mailbox holds %d events", len(o.mailbox.events))
	}
	r.hearEvents()
	r.prune()
	for i := range maxPendingEvents {
		r.hear(event{eventKey: eventKey{providerStarted, "N0", "more" + strconv.Itoa(i)}, stamp: stamp{Arrival: 1}})
	}
	instances := 0
	for _, h := range o.Hosts {
		instances += len(h.Instances)
	}
	if len(o.Hosts) != maxHosts || instances != maxPendingEvents {
		t.Errorf("%d hosts and %d instances are kept", len(o.Hosts), instances)
	}
	if r.host("NREAL", true) == nil {
		t.Error("the flood keeps out a host that answers a ping")
	}
	r.now = r.now.Add(tombstoneLife)
	if r.prune(); len(o.Hosts) != 0 {
		t.Errorf("%d hosts outlive the flood", len(o.Hosts))
	}
}

func TestHeartbeatsCannotGrowMemoryWithoutBound(t *testing.T) {
	o := NewObserver("default", DefaultConfig(), nil)
	r := &round{Observer: o, now: time.Unix(1, 0)}
	inventory := &hostInfo{Providers: make([]entry, maxPendingEvents/2)}
	for i := range inventory.Providers {
		inventory.Providers[i].ID = strconv.Itoa(i)
	}
	for i := range 5 {
		r.hear(event{eventKey: eventKey{name: hostHeartbeat, host: "N" + strconv.Itoa(i)}, stamp: stamp{Arrival: 1}, inventory: inventory})
	}
	instances := 0
	for _, h := range o.Hosts {
		instances += len(h.Instances)
	}
	if instances != maxPendingEvents {
		t.Errorf("%d instances are kept", instances)
	}
}
