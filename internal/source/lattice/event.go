package lattice

import (
	"cmp"
	"strings"
	"time"

	"github.com/headway/headway/collector/wadm/view"
	"github.com/headway/headway/internal/system"
)

// The events that are read, by the last token of their subjects.
const (
	checkPassed          = "health_check_passed"
	checkFailed          = "health_check_failed"
	checkStatus          = "health_check_status"
	providerStarted      = "provider_started"
	providerStopped      = "provider_stopped"
	providerStartFailed  = "provider_start_failed"
	componentScaleFailed = "component_scale_failed"
	hostStarted          = "host_started"
	hostStopped          = "host_stopped"
	hostHeartbeat        = "host_heartbeat"
	manifestPublished    = "manifest_published"
	manifestUnpublished  = "manifest_unpublished"
	// These stand for messages on wadm.status, which have no envelope.
	statusFailed  = "status_failed"
	statusChanged = "status_changed"
)

// isCheck is true of the events that a host sends when an instance has answered its health check.
func isCheck(name string) bool {
	return name == checkPassed || name == checkFailed || name == checkStatus
}

// eventKey is what an event is about. Of two events with one key, only the later matters.
type eventKey struct {
	name, host string
	// id is that of a provider or a component, or the name of an application.
	id string
}

type event struct {
	eventKey
	stamp stamp
	// inventory and uptime are a heartbeat's.
	inventory *hostInfo
	uptime    float64
}

// stamp orders the events of one host. Hosts number nothing, and their clocks differ from each
// other's and from Headway's. The zero stamp is before all others.
type stamp struct {
	Time    time.Time `json:"time,omitzero"`
	Arrival uint64    `json:"arrival,omitzero"`
}

func (s stamp) after(other stamp) bool {
	if s.Time.IsZero() || other.Time.IsZero() || s.Time.Equal(other.Time) {
		return s.Arrival > other.Arrival
	}
	return s.Time.After(other.Time)
}

// repeats reports whether two stamps of events with one key are of the same event.
func (s stamp) repeats(other stamp) bool { return !s.Time.IsZero() && s.Time.Equal(other.Time) }

type envelope struct {
	Source string      `json:"source,omitempty"`
	Time   system.Time `json:"time,omitzero"`
	Data   eventData   `json:"data"`
}

type eventData struct {
	hostInfo
	ProviderID  string  `json:"provider_id,omitempty"`
	ComponentID string  `json:"component_id,omitempty"`
	Uptime      float64 `json:"uptime_seconds,omitempty"`
}

// wadmEnvelope holds a published manifest.
type wadmEnvelope struct {
	Data struct {
		Metadata struct {
			Name string `json:"name"`
		} `json:"metadata"`
	} `json:"data"`
}

// decodeEvent reports false for all that is of no use: junk, other events, and those from before 1.0.
func decodeEvent(lattice, subject string, data []byte) (event, bool) {
	cut := strings.LastIndexByte(subject, '.') + 1
	last := subject[cut:]
	switch subject[:cut] {
	case hostEventPrefix + lattice + ".":
		return decodeHostEvent(last, data)
	case wadmEventPrefix + lattice + ".":
		var published wadmEnvelope
		_ = decode(data, &published)
		name := published.Data.Metadata.Name
		return event{eventKey: eventKey{name: last, id: name}}, last == manifestUnpublished || (last == manifestPublished && IsToken(name))
	case statusPrefix + lattice + ".":
		var status detailedStatus
		ev := event{eventKey: eventKey{name: statusChanged, id: last}}
		err := decode(data, &status)
		if statusWord(status.Status.Type) == view.StatusFailed {
			ev.name = statusFailed
		}
		return ev, err == nil && IsToken(last)
	}
	return event{}, false
}

func decodeHostEvent(name string, data []byte) (event, bool) {
	var e envelope
	if decode(data, &e) != nil {
		return event{}, false
	}
	ev := event{eventKey: eventKey{name: name, host: cmp.Or(e.Data.HostID, e.Source)}, stamp: stamp{Time: e.Time.Time}}
	switch name {
	case hostStarted, hostStopped:
		return ev, IsToken(ev.host)
	case hostHeartbeat:
		ev.inventory, ev.uptime = &e.Data.hostInfo, e.Data.Uptime
		return ev, IsToken(ev.host) && ev.inventory.trim() == nil
	case componentScaleFailed:
		ev.id = e.Data.ComponentID
	case checkPassed, checkFailed, checkStatus, providerStarted, providerStopped, providerStartFailed:
		ev.id = e.Data.ProviderID
	}
	return ev, IsToken(ev.host) && ev.id != "" && len(ev.id) <= maxNameBytes
}
