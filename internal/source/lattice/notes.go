package lattice

import (
	"encoding/json"
	"time"

	"github.com/headway/headway/internal/health"
)

// Notebook keeps, with the saved state, what a source has learnt and could not ask for again.
type Notebook interface {
	Note(source string, notes json.RawMessage)
	Noted(source string) json.RawMessage
}

// Notes are what an observer hands to the next process. wadm and the hosts date nothing, so only an
// observer that was there knows that a provider has just started, or that a host has just left.
type Notes struct {
	// At is the last round, or zero after a loss of the connection.
	At         time.Time           `json:"at"`
	Apps       map[string]appNotes `json:"apps"`
	Turnover   health.Turnover     `json:"turnover"`
	Departures int                 `json:"departures,omitzero"`
	Arrivals   uint64              `json:"arrivals,omitzero"`
	Connection connectionState     `json:"connection"`
}

type appNotes struct {
	Deployed text      `json:"deployed,omitzero"`
	Created  time.Time `json:"created,omitzero"`
	CalmAt   time.Time `json:"calmAt,omitzero"`
}

func (o *Observer) notesKey() string { return "lattice/" + o.subjects.lattice }

// Resume takes up the notes of an earlier process, and keeps them from now on. Call it before Hear and Poll.
func (o *Observer) Resume(notebook Notebook) {
	notes := Notes{Connection: newConnectionState()}
	if o.notebook = notebook; notebook == nil || json.Unmarshal(notebook.Noted(o.notesKey()), &notes) != nil {
		return
	}
	o.resumedFrom, o.turnover, o.departures, o.connectionState = notes.At, notes.Turnover, notes.Departures, notes.Connection
	o.mailbox.arrivals = notes.Arrivals
	o.apps = make(map[string]*app, len(notes.Apps))
	for name, a := range notes.Apps {
		o.apps[name] = &app{summary: summary{Name: name, Deployed: a.Deployed}, created: a.Created, calmAt: a.CalmAt}
		// The sink has restored it, with the labels and settings that these notes lack.
		o.delivered[name] = true
	}
	// This process may have been given another NATS for its probes.
	if o.Reach == reachProven {
		o.Reach = reachUntested
	}
	// An image's token holds only in the process that made it.
	for _, h := range o.Hosts {
		for i := range h.Components {
			h.Components[i].Image = ""
		}
		for _, in := range h.Instances {
			in.Entry.Image = ""
		}
	}
}

// forgetIfLongAway treats a restart that missed more than one round as any other loss of the connection.
func (r *round) forgetIfLongAway() {
	if !r.resumedFrom.IsZero() && r.now.Sub(r.resumedFrom) > 2*r.subjects.Interval {
		r.connectionState = newConnectionState()
	}
	r.resumedFrom = time.Time{}
}

func (o *Observer) takeNotes(now time.Time) {
	if o.notebook == nil || o.apps == nil {
		return
	}
	notes := Notes{
		At: now, Apps: make(map[string]appNotes, len(o.apps)), Turnover: o.turnover, Departures: o.departures,
		Arrivals: o.mailbox.arrived(), Connection: o.connectionState,
	}
	for name, a := range o.apps {
		notes.Apps[name] = appNotes{a.Deployed, a.created, a.calmAt}
	}
	if data, err := json.Marshal(notes); err == nil {
		o.notebook.Note(o.notesKey(), data)
	}
}
