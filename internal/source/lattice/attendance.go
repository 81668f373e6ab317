package lattice

import (
	"cmp"
	"time"

	"github.com/headway/headway/collector/wadm/view"
)

// host returns the record of a host, or nil if the lattice is full. Only a reply to a ping gets past
// that limit, so that no flood of events can keep a real host out.
func (r *round) host(id string, pinged bool) *host {
	if r.Hosts[id] == nil && (pinged || len(r.Hosts) < maxHosts) {
		r.Hosts[id] = &host{Host: view.Host{ID: id}, Instances: map[string]*instance{}, MissedAt: r.now}
	}
	return r.Hosts[id]
}

// pollHosts pings all hosts, and asks those that answer for their inventories.
func (r *round) pollHosts() error {
	request := Request{Subject: r.subjects.ping()}
	for _, h := range r.Hosts {
		if h.presence(r.now) == live {
			request.Want++
		}
	}
	responses, err := r.bus.Ask(r.ctx, AllHosts, []Request{request})
	if err != nil {
		return err
	}
	answered := map[string]*hostInfo{}
	for _, reply := range responses[0].Replies {
		if info, err := decodeHost(reply); err == nil && IsToken(cmp.Or(info.ID, info.HostID)) {
			answered[cmp.Or(info.ID, info.HostID)] = info
		}
	}
	r.note(request, responses[0], func() [][]byte { return trimmedPings(answered) })
	switch {
	case responses[0].Denied:
		r.noteOutage(denial(request.Subject))
		return nil
	case len(answered) == 0 && len(responses[0].Replies) > 0:
		r.noteOutage(unreadableHosts(request.Subject))
		return nil
	}
	r.takeAttendance(answered)
	return r.readInventories(answered)
}

func (r *round) takeAttendance(answered map[string]*hostInfo) {
	for id, info := range answered {
		h := r.host(id, true)
		h.PingedAt, h.MissedAt, h.StoppedAt = r.now, time.Time{}, time.Time{}
		h.takeDescription(info)
	}
	for id, h := range r.Hosts {
		if answered[id] == nil && h.MissedAt.IsZero() {
			h.MissedAt = r.now
		}
	}
}

func (r *round) readInventories(answered map[string]*hostInfo) error {
	var hosts []*host
	var requests []Request
	for id := range answered {
		hosts = append(hosts, r.Hosts[id])
		requests = append(requests, Request{Subject: r.subjects.inventory(id), Want: 1})
	}
	responses, err := r.bus.Ask(r.ctx, OneHost, requests)
	if err != nil {
		return err
	}
	for i, response := range responses {
		inventory, err := first(response, decodeHost)
		r.note(requests[i], response, func() [][]byte { return trimmedInventory(inventory, err) })
		if response.Denied {
			r.noteOutage(denial(r.subjects.inventory("*")))
		} else if err == nil {
			hosts[i].AnsweredAt = r.now
			hosts[i].takeInventory(inventory, nil, r.now, r.Established)
		}
	}
	return nil
}

// countDepartures waits for a whole round, so that the hosts there at first sight count as established.
func (r *round) countDepartures() {
	var ids []string
	for id, h := range r.Hosts {
		if h.presence(r.now) == live {
			ids = append(ids, id)
		}
	}
	if r.Established || r.outage == nil {
		r.departures = r.turnover.Follow(ids, r.now)
	}
}
