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
	// labels can hold secrets, and come again with the next ping.
	labels    labels               `json:"-"`
	Instances map[string]*instance `json:"instances,omitzero"`
	// Components is nil until an inventory has listed them.
	Components []entry `json:"components,omitzero"`

	// These are by Headway's clock. missedAt is the first of the present run of missed pings.
	PingedAt  time.Time `json:"pingedAt,omitzero"`
	MissedAt  time.Time `json:"missedAt,omitzero"`
	BeatAt    time.Time `json:"beatAt,omitzero"`
	StoppedAt time.Time `json:"stoppedAt,omitzero"`
	// AnsweredAt is when it last gave its inventory on request, and ListedAt when it did so in any way.
	AnsweredAt time.Time `json:"answeredAt,omitzero"`
	ListedAt   time.Time `json:"listedAt,omitzero"`

	Beat   stamp   `json:"beat,omitzero"`
	Stop   stamp   `json:"stop,omitzero"`
	Uptime float64 `json:"uptime,omitzero"`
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
	case !h.StoppedAt.IsZero(), now.Sub(h.PingedAt) >= hostTimeout && now.Sub(h.BeatAt) >= hostTimeout:
		return gone
	case h.MissedAt.IsZero(), !h.BeatAt.Before(h.MissedAt):
		return live
	default:
		return late
	}
}

func (h *host) hasInventory(now time.Time) bool { return now.Sub(h.ListedAt) < hostTimeout }

// instance is one provider on one host. It keeps the latest stamp of each kind of event, and works
// out the rest from those, so that neither the order of events nor repeats of them matter.
type instance struct {
	// Listed is whether it runs. No health event sets it, so a late one makes no ghost.
	Listed bool `json:"listed,omitzero"`
	// Entry is as the last inventory had it.
	Entry entry `json:"entry,omitzero"`
	// Starting lasts from a start that was witnessed until the instance is known to be healthy.
	Starting bool `json:"starting,omitzero"`
	// StartedAt is that start, by Headway's clock. An earlier probe says nothing of this instance.
	StartedAt time.Time `json:"startedAt,omitzero"`
	// HeardAt is the last event about it, or when it came to be listed, by Headway's clock.
	HeardAt time.Time `json:"heardAt,omitzero"`

	Start   stamp `json:"start,omitzero"`
	Stop    stamp `json:"stop,omitzero"`
	Passed  stamp `json:"passed,omitzero"`
	Failed  stamp `json:"failed,omitzero"`
	Checked stamp `json:"checked,omitzero"`
}

func (h *host) instance(id string, now time.Time) *instance {
	if h.Instances[id] == nil {
		h.Instances[id] = &instance{HeardAt: now}
	}
	return h.Instances[id]
}

// strangers counts the instances and components that an event would add.
func (h *host) strangers(ev event) int {
	count := 0
	if ev.id != "" && h.Instances[ev.id] == nil {
		count++
	}
	if ev.inventory != nil {
		count += max(len(ev.inventory.Components)-len(h.Components), 0)
		for _, provider := range ev.inventory.Providers {
			if h.Instances[provider.ID] == nil {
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
	h.ListedAt, h.Components = now, inventory.Components
	h.takeDescription(inventory)
	running := make(map[*instance]bool, len(inventory.Providers))
	for _, provider := range inventory.Providers {
		in := h.instance(provider.ID, now)
		running[in], in.Entry = true, provider
	}
	for _, in := range h.Instances {
		if in.Listed == running[in] || (asOf != nil && (in.Start.after(*asOf) || in.Stop.after(*asOf))) {
			continue
		}
		in.Listed, in.HeardAt = running[in], now
		if in.Listed && witnessed {
			in.Starting, in.StartedAt = true, now
		}
	}
}

func (h *host) hear(ev event, now time.Time, witnessed bool) {
	switch ev.name {
	case hostStopped:
		if ev.stamp.after(h.Stop) && ev.stamp.after(h.Beat) {
			h.Stop, h.StoppedAt = ev.stamp, now
		}
	case hostHeartbeat:
		h.hearHeartbeat(ev, now, witnessed)
	default:
		h.instance(ev.id, now).hear(ev, h.Beat, now)
	}
}

func (h *host) hearHeartbeat(ev event, now time.Time, witnessed bool) {
	// An earlier time with a longer uptime is a clock that was set back.
	if h.Beat.after(ev.stamp) && ev.uptime > h.Uptime {
		h.forgetEvents(now)
	}
	if !ev.stamp.after(h.Beat) || !ev.stamp.after(h.Stop) {
		return
	}
	h.Beat, h.Uptime, h.BeatAt, h.StoppedAt = ev.stamp, ev.uptime, now, time.Time{}
	h.takeInventory(ev.inventory, &ev.stamp, now, witnessed)
}

func (h *host) forgetEvents(now time.Time) {
	h.Beat, h.Stop = stamp{}, stamp{}
	for _, in := range h.Instances {
		*in = instance{Listed: in.Listed, Entry: in.Entry, Starting: in.Starting, StartedAt: in.StartedAt, HeardAt: now}
	}
}

func (in *instance) hear(ev event, lastHeartbeat stamp, now time.Time) {
	latest := &in.Checked
	switch ev.name {
	case providerStarted:
		latest = &in.Start
	case providerStopped:
		latest = &in.Stop
	case checkPassed:
		latest = &in.Passed
	case checkFailed:
		latest = &in.Failed
	}
	startsOrStops := latest == &in.Start || latest == &in.Stop
	if !ev.stamp.after(*latest) || (startsOrStops && ev.stamp.repeats(*latest)) {
		return
	}
	*latest, in.HeardAt = ev.stamp, now
	if startsOrStops && ev.stamp.after(lastHeartbeat) {
		in.Listed = in.Start.after(in.Stop)
	}
	if ev.name == providerStarted {
		in.Starting, in.StartedAt = true, now
	}
}

// reportedFailure is whether the host's last word on the running instance was a failed check.
func (in *instance) reportedFailure() bool {
	return in.Failed.after(in.Passed) && in.Failed.after(in.Start) && in.Failed.after(in.Stop)
}

// tally adds the instance to a census by its host's events alone. A host announces only changes,
// starting from unhealthy, and says `status` for all else.
func (in *instance) tally(census *view.Census, builtIn bool, now time.Time) {
	born := in.Start
	if in.Stop.after(born) {
		born = in.Stop
	}
	sawStart := in.Start.after(in.Stop)
	switch {
	case builtIn:
		census.Unknown++
	case now.Sub(in.HeardAt) >= checkTimeout:
		census.Silent++
	case in.Passed.after(born) && in.Passed.after(in.Failed):
		census.Healthy++
		in.Starting = false
	case in.Failed.after(born), sawStart && in.Checked.after(born):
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
	for id, in := range h.Instances {
		if (isGone || !in.Listed) && now.Sub(in.HeardAt) >= tombstoneLife {
			delete(h.Instances, id)
		}
	}
	return isGone && len(h.Instances) == 0 && now.Sub(h.StoppedAt) >= tombstoneLife
}
