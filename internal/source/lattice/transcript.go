package lattice

import (
	"errors"
	"hash/maphash"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/headway/headway/collector/wadm/view"
	"github.com/headway/headway/internal/system"
)

// Transcript is a round, or a loss of the connection, with all but what is read left out. Another
// observer that is told the same comes to the same view.
type Transcript struct {
	Lattice string
	// State is that of the connection.
	State     system.WatchState
	Events    []Message
	Exchanges []Exchange
}

// Message is one event.
type Message struct {
	Subject string
	Data    []byte
}

// Exchange is a request and its response.
type Exchange struct {
	Request
	Response
}

// unreadableReply stands for any reply that could not be decoded, which may hold anything.
var unreadableReply = []byte("unreadable")

func (r *round) note(request Request, response Response, trimmed func() [][]byte) {
	if r.Record == nil {
		return
	}
	if len(response.Replies) > 0 {
		response.Replies = trimmed()
	}
	r.exchanges = append(r.exchanges, Exchange{request, response})
}

func (r *round) transcript() Transcript {
	t := Transcript{Lattice: r.subjects.lattice, State: system.Up, Exchanges: r.exchanges}
	slices.SortFunc(t.Exchanges, func(a, b Exchange) int { return strings.Compare(a.Subject, b.Subject) })
	for _, ev := range r.events {
		if r.matters(ev) {
			t.Events = append(t.Events, trimmedEvent(r.subjects.lattice, ev))
		}
	}
	return t
}

// matters is false for the routine events that the round's own answers made redundant.
func (r *round) matters(ev event) bool {
	switch ev.name {
	case statusChanged, manifestPublished, manifestUnpublished, hostStarted:
		return false
	case hostHeartbeat:
		h := r.Hosts[ev.host]
		return h != nil && (!h.MissedAt.IsZero() || !h.AnsweredAt.Equal(r.now) || !r.subjects.Probe)
	case checkPassed, checkFailed:
		return r.providers[ev.id] != nil
	case checkStatus:
		p := r.providers[ev.id]
		return p != nil && (r.Reach != reachProven || p.result == nil)
	default:
		return true
	}
}

func trimmedEvent(lattice string, ev event) Message {
	e := envelope{Source: ev.host, Time: system.Time{Time: ev.stamp.Time}}
	switch ev.name {
	case statusFailed:
		return Message{statusPrefix + lattice + "." + ev.id, encode(detailedStatus{Status: statusInfo{Type: view.StatusFailed}})}
	case hostHeartbeat:
		e.Data = eventData{hostInfo: *ev.inventory.veiled(), Uptime: ev.uptime}
	case componentScaleFailed:
		e.Data.ComponentID = ev.id
	default:
		e.Data.ProviderID = ev.id
	}
	return Message{hostEventPrefix + lattice + "." + ev.name, encode(e)}
}

var veilSeed = maphash.MakeSeed()

// veiled replaces each label with a token. Equal labels get equal tokens, so spreads still match
// their hosts; and the seed dies with the process, so a token cannot be checked against a guess.
func (l labels) veiled() labels {
	veiled := make(labels, len(l))
	for key, value := range l {
		veiled[strconv.FormatUint(maphash.Comparable(veilSeed, [2]string{key, string(value)}), 36)] = ""
	}
	return veiled
}

func (h *hostInfo) veiled() *hostInfo {
	return &hostInfo{Name: h.Name, Labels: h.Labels.veiled(), Providers: h.Providers, Components: h.Components}
}

func trimmedFailure(err error) [][]byte {
	if errors.Is(err, errRefused) {
		return [][]byte{[]byte(`{"result":"error"}`)}
	}
	return [][]byte{unreadableReply}
}

func trimmedList(list []summary, err error) [][]byte {
	if err != nil {
		return trimmedFailure(err)
	}
	type damaged struct {
		Name       string `json:"name"`
		Unreadable string `json:"detailed_status"`
	}
	entries := make([]any, len(list))
	for i, s := range list {
		entries[i] = s
		if s.damage != "" {
			entries[i] = damaged{s.Name, string(unreadableReply)}
		}
	}
	return [][]byte{encode(entries)}
}

func trimmedManifest(m *manifest, err error) [][]byte {
	if err != nil {
		return trimmedFailure(err)
	}
	var out wireManifest
	out.Metadata.Annotations = convertValues[text](m.annotations)
	maps.DeleteFunc(out.Metadata.Annotations, func(key string, _ text) bool { return isForeign(key) })
	for _, n := range m.components {
		out.Spec.Components = append(out.Spec.Components, trimmedNeed(n, typeComponent))
	}
	for _, n := range m.providers {
		out.Spec.Components = append(out.Spec.Components, trimmedNeed(n, typeProvider))
	}
	return [][]byte{encode(manifestReply{Manifest: &out})}
}

func trimmedNeed(n need, sort string) wireComponent {
	component := wireComponent{Type: sort}
	component.Properties.ID, component.Properties.Application.Name, component.Properties.Image = n.id, n.owner, n.image
	if n.builtIn {
		component.Properties.Image = builtInScheme + n.image
	}
	scaler := scalerProperties{Instances: new(float64(n.scaler.instances()))}
	for _, s := range n.scaler.Spread {
		scaler.Spread = append(scaler.Spread, spread{Weight: s.Weight, Requirements: s.Requirements.veiled()})
	}
	component.Traits = []wireTrait{{Type: spreadScaler, Properties: encode(scaler)}}
	if n.daemon {
		component.Traits[0].Type = daemonScaler
	}
	return component
}

func trimmedPings(answered map[string]*hostInfo) [][]byte {
	if len(answered) == 0 {
		return [][]byte{unreadableReply}
	}
	var replies [][]byte
	for _, id := range slices.Sorted(maps.Keys(answered)) {
		replies = append(replies, encode(hostReply{Response: &hostInfo{ID: id, Name: answered[id].Name, Labels: answered[id].Labels.veiled()}}))
	}
	return replies
}

func trimmedInventory(inventory *hostInfo, err error) [][]byte {
	if err != nil {
		return [][]byte{unreadableReply}
	}
	return [][]byte{encode(hostReply{Response: inventory.veiled()})}
}

func trimmedProbe(probe view.Probe) [][]byte {
	return slices.Concat(
		slices.Repeat([][]byte{encode(healthReply{Healthy: true})}, probe.Healthy),
		slices.Repeat([][]byte{encode(healthReply{})}, probe.Unhealthy),
		slices.Repeat([][]byte{unreadableReply}, probe.Invalid),
	)
}
