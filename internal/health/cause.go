package health

import (
	"maps"
	"slices"
	"time"
)

// Cause is the thing to fix, with what shows it. The zero value means that nothing is known, and is
// reported as the object itself.
type Cause struct {
	// Name is such as Node/node-3. It is empty if the object itself is to blame.
	Name     string     `json:"name,omitempty"`
	Evidence []Evidence `json:"evidence,omitempty"`
	// Chain is set if the cause is another object's. It runs from the one that is waited for to the culprit.
	Chain []ObjectID `json:"chain,omitempty"`
	// Lasting says that waiting cannot heal it, so that a change gets no more than the start window.
	Lasting bool `json:"lasting,omitzero"`
}

// Evidence is one thing that was seen. Its text holds no secret, and does not change with time alone.
// Its JSON form is a promise to users.
type Evidence struct {
	// Object is written as a cause is: Node/node-3, or Pod/shop/web-1.
	Object string `json:"object"`
	Text   string `json:"text"`
}

// Known is false if there is neither a name nor any evidence.
func (c Cause) Known() bool { return c.Name != "" || len(c.Evidence) > 0 }

// Path is the object as a cause names it: Deployment/shop/web, or Kind/name if it is cluster-scoped.
func (id ObjectID) Path() string {
	if id.Namespace == "" {
		return id.Kind + "/" + id.Name
	}
	return id.Kind + "/" + id.Namespace + "/" + id.Name
}

// heldCause is one finding's cause over its episode. The cause is a label of the alert, so a change
// of it would resolve that alert and send another.
type heldCause struct {
	Cause
	// Since is when it was first given. Anchor is the finding's as of the last pass that gave it.
	Since  time.Time `json:"since,omitzero"`
	Anchor time.Time `json:"anchor,omitzero"`
	// Alerted is set once the finding has been overdue, until it makes progress.
	Alerted bool `json:"alerted,omitzero"`
	// Rival is another cause that has been given without a break since RivalSince.
	Rival      string    `json:"rival,omitempty"`
	RivalSince time.Time `json:"rivalSince,omitzero"`
	// UnattendedSince is zero unless the finding is so. suspectAt is when that will make its operator the cause.
	UnattendedSince time.Time `json:"unattendedSince,omitzero"`
	suspectAt       time.Time `json:"-"`
}

// follow takes the cause that this pass gives. Until the finding alerts, the latest stands. From then on
// another must last a whole grace. Evidence that is merely lost changes nothing, but progress ends it.
func (h *heldCause) follow(o Observation, given Cause, anchor time.Time) {
	if anchor.After(h.Anchor) && !h.Alerted && !given.Known() {
		*h = heldCause{}
	}
	switch {
	case !given.Known():
		// What no longer shows may have healed, so it shortens no window that is still running.
		h.Lasting = h.Lasting && h.Alerted
	case given.Name == h.Name && (h.Known() || h.Alerted):
		given.Lasting = given.Lasting || (h.Lasting && h.Alerted)
		if given.Lasting && !h.Lasting {
			h.Since = o.Now
		}
		h.Cause, h.Anchor = given, anchor
	case !h.Alerted, !h.RivalSince.IsZero() && given.Name == h.Rival && o.Now.Sub(h.RivalSince) >= o.Grace:
		given.Lasting = given.Lasting || (h.Lasting && h.Alerted)
		if h.Cause, h.Anchor = given, anchor; !h.Alerted {
			h.Since = o.Now
		}
	default:
		if h.RivalSince.IsZero() || given.Name != h.Rival {
			h.Rival, h.RivalSince = given.Name, o.Now
		}
		return
	}
	h.Rival, h.RivalSince = "", time.Time{}
}

// explain gives a finding its cause and, if that cannot heal by waiting, the shorter window.
func (t *Tracker) explain(o Observation, finding Finding, f *TimedFinding) {
	held := t.Causes[f.Reason.Name]
	given, unattendedSince, suspectAt := t.suspectOperator(o, finding, &held, *f)
	if held.follow(o, given, f.Anchor()); !t.Seen {
		// At first sight the cause may be as old as the finding.
		held.Since = f.Anchor()
	}
	if held.Lasting && f.Reason.Class == ClassChange && f.Window != Forever && o.Start > 0 {
		f.Window = min(f.Window, Extend(max(held.Since.Sub(f.Anchor()), 0), o.Start))
	}
	held.UnattendedSince, held.suspectAt = unattendedSince, suspectAt
	f.Cause, f.Evidence, f.Chain = held.Name, held.Evidence, held.Chain
	put(&t.Causes, f.Reason.Name, held)
}

// settleCauses notes which findings alert, and forgets the causes of the episodes that are over.
func (t *Tracker) settleCauses() {
	running := map[string]bool{}
	for _, clocks := range t.Clocks {
		for _, c := range clocks {
			running[c.Reason] = true
		}
	}
	maps.DeleteFunc(t.Causes, func(reason string, _ heldCause) bool { return !running[reason] })
	for reason, held := range t.Causes {
		if i := slices.IndexFunc(t.Findings, func(f TimedFinding) bool { return f.Reason.Name == reason }); i >= 0 {
			held.Alerted = t.Findings[i].Overdue
		} else {
			held.Rival, held.RivalSince, held.UnattendedSince, held.suspectAt = "", time.Time{}, time.Time{}, time.Time{}
		}
		t.Causes[reason] = held
	}
}
