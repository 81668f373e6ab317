package lattice

import (
	"cmp"
	"time"

	"github.com/headway/headway/collector/wadm/view"
)

const (
	// hostTimeout is wadm's own: two heartbeats and a little more.
	hostTimeout = 70 * time.Second
	// checkTimeout is two of a host's health checks and a half. A check that gets no answer makes no event.
	checkTimeout = 75 * time.Second
	// tombstoneLife is how long a stop is remembered, to refuse the events that it overtook.
	tombstoneLife = 2 * time.Minute
)

// host is one host, as pings, inventories and its events show it.
type host struct {
	view.Host
	labels    labels
	instances map[string]*instance
	// components is nil until an inventory has listed them.
	components []entry

	// These are by Headway's clock. missedAt is the first of the present run of missed pings.
	pingedAt, missedAt, beatAt, stoppedAt time.Time
	// answeredAt is when it last gave its inventory on request, and listedAt when it did so in any way.
	answeredAt, listedAt time.Time

	beat, stop stamp
	uptime     float64
}

// presence is whether a host counts.
type presence int

const (
	gone presence = iota
	// A late host has missed a ping. It may be dead or only slow, so its instances count only as
	// far as they show signs of life.
	late
	live
)

func (h *host) presence(now time.Time) presence {
	switch {
	case !h.stoppedAt.IsZero(), now.Sub(h.pingedAt) >= hostTimeout && now.Sub(h.beatAt) >= hostTimeout:
		return gone
	case h.missedAt.IsZero(), !h.beatAt.Before(h.missedAt):
		return live
	default:
		return late
	}
}

func (h *host) hasInventory(now time.Time) bool { return now.Sub(h.listedAt) < hostTimeout }

// instance is one provider on one host. It keeps the latest stamp of each kind of event, and works
// out the rest from those, so that neither the order of events nor repeats of them matter.
type instance struct {
	// listed is whether it runs. No health event sets it, so a late one makes no ghost.
	listed bool
	// entry is as the last inventory had it.
	entry entry
	// starting lasts from a start that was witnessed until the instance is known to be healthy.
	starting bool
	// startedAt is that start, by Headway's clock. An earlier probe says nothing of this instance.
	startedAt time.Time
	// heardAt is the last event about it, or when it came to be listed, by Headway's clock.
	heardAt time.Time

	start, stop, passed, failed, checked stamp
}

func (h *host) instance(id string, now time.Time) *instance {
	if h.instances[id] == nil {
		h.instances[id] = &instance{heardAt: now}
	}
	return h.instances[id]
}

// strangers counts the instances and components that an event would add.
func (h *host) strangers(ev event) int {
	count := 0
	if ev.id != "" && h.instances[ev.id] == nil {
		count++
	}
	if ev.inventory != nil {
		count += max(len(ev.inventory.Components)-len(h.components), 0)
		for _, provider := range ev.inventory.Providers {
			if h.instances[provider.ID] == nil {
				count++
			}
		}
	}
	return count
}

func (h *host) takeDescription(info *hostInfo) {
	h.Name = cmp.Or(info.Name, h.Name)
	if len(info.Labels) > 0 {
		h.labels = info.Labels
	}
}

// takeInventory makes the inventory the truth, except where a start or stop is newer than asOf.
// A reply to a request has no stamp, and is newer than every event that came before it was asked for.
func (h *host) takeInventory(inventory *hostInfo, asOf *stamp, now time.Time, witnessed bool) {
	h.listedAt, h.components = now, inventory.Components
	h.takeDescription(inventory)
	running := make(map[*instance]bool, len(inventory.Providers))
	for _, provider := range inventory.Providers {
		in := h.instance(provider.ID, now)
		running[in], in.entry = true, provider
	}
	for _, in := range h.instances {
		if in.listed == running[in] || (asOf != nil && (in.start.after(*asOf) || in.stop.after(*asOf))) {
			continue
		}
		in.listed, in.heardAt = running[in], now
		if in.listed && witnessed {
			in.starting, in.startedAt = true, now
		}
	}
}

func (h *host) hear(ev event, now time.Time, witnessed bool) {
	switch ev.name {
	case hostStopped:
		if ev.stamp.after(h.stop) && ev.stamp.after(h.beat) {
			h.stop, h.stoppedAt = ev.stamp, now
		}
	case hostHeartbeat:
		h.hearHeartbeat(ev, now, witnessed)
	default:
		h.instance(ev.id, now).hear(ev, h.beat, now)
	}
}

func (h *host) hearHeartbeat(ev event, now time.Time, witnessed bool) {
	// An earlier time with a longer uptime is a clock that was set back.
	if h.beat.after(ev.stamp) && ev.uptime > h.uptime {
		h.forgetEvents(now)
	}
	if !ev.stamp.after(h.beat) || !ev.stamp.after(h.stop) {
		return
	}
	h.beat, h.uptime, h.beatAt, h.stoppedAt = ev.stamp, ev.uptime, now, time.Time{}
	h.takeInventory(ev.inventory, &ev.stamp, now, witnessed)
}

func (h *host) forgetEvents(now time.Time) {
	h.beat, h.stop = stamp{}, stamp{}
	for _, in := range h.instances {
		*in = instance{listed: in.listed, entry: in.entry, starting: in.starting, startedAt: in.startedAt, heardAt: now}
	}
}

func (in *instance) hear(ev event, lastHeartbeat stamp, now time.Time) {
	latest := &in.checked
	switch ev.name {
	case providerStarted:
		latest = &in.start
	case providerStopped:
		latest = &in.stop
	case checkPassed:
		latest = &in.passed
	case checkFailed:
		latest = &in.failed
	}
	startsOrStops := latest == &in.start || latest == &in.stop
	if !ev.stamp.after(*latest) || (startsOrStops && ev.stamp.repeats(*latest)) {
		return
	}
	*latest, in.heardAt = ev.stamp, now
	if startsOrStops && ev.stamp.after(lastHeartbeat) {
		in.listed = in.start.after(in.stop)
	}
	if ev.name == providerStarted {
		in.starting, in.startedAt = true, now
	}
}

// reportedFailure is whether the host's last word on the running instance was a failed check.
func (in *instance) reportedFailure() bool {
	return in.failed.after(in.passed) && in.failed.after(in.start) && in.failed.after(in.stop)
}

// tally adds the instance to a census by its host's events alone. A host announces only changes,
// starting from unhealthy, and says `status` for all else.
func (in *instance) tally(census *view.Census, builtIn bool, now time.Time) {
	born := in.start
	if in.stop.after(born) {
		born = in.stop
	}
	sawStart := in.start.after(in.stop)
	switch {
	case builtIn:
		census.Unknown++
	case now.Sub(in.heardAt) >= checkTimeout:
		census.Silent++
	case in.passed.after(born) && in.passed.after(in.failed):
		census.Healthy++
		in.starting = false
	case in.failed.after(born), sawStart && in.checked.after(born):
		census.Unhealthy++
	case sawStart:
		census.Silent++
	default:
		census.Unknown++
	}
}

// prune drops what is no longer needed, and reports whether that is the whole host.
func (h *host) prune(now time.Time) bool {
	isGone := h.presence(now) == gone
	for id, in := range h.instances {
		if (isGone || !in.listed) && now.Sub(in.heardAt) >= tombstoneLife {
			delete(h.instances, id)
		}
	}
	return isGone && len(h.instances) == 0 && now.Sub(h.stoppedAt) >= tombstoneLife
}
