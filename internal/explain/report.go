// Package explain gathers what `why` and `wait` say of one object. It does no I/O.
package explain

import (
	"cmp"
	"slices"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
)

// Report explains one object. Its JSON form is a promise to users.
type Report struct {
	*engine.Object
	// Chain leads from the object to the culprit: it waits for the first, which waits for the second.
	Chain []*engine.Object `json:"waitsFor,omitempty"`
	// Cause is that of the culprit's worst finding.
	Cause string `json:"cause,omitempty"`
	// Others are the other objects with a finding of that cause.
	Others []health.ObjectID `json:"others,omitempty"`
	// Output is nil unless it was asked for, and there is some.
	Output *Output `json:"log,omitempty"`
	// Settings are the object's windows and other settings, with their origins.
	Settings []health.Setting `json:"settings,omitempty"`
	// Notes say what could not be read.
	Notes []string `json:"notes,omitempty"`
}

// New follows the object to its culprit, as far as the snapshot goes.
func New(object *engine.Object, snapshot engine.Snapshot) *Report {
	r := &Report{Object: object}
	if object.Policy != nil {
		r.Settings, r.Notes = object.Policy.List(), slices.Clone(object.Policy.NamespaceMistakes)
	}
	for _, id := range snapshot.Verdict(object.ObjectID).Chain() {
		// A rollback may have healed or removed it. The finding that names it then still has its evidence.
		if awaited := snapshot.Find(id); awaited != nil && awaited.State != health.Healthy {
			r.Chain = append(r.Chain, awaited)
		}
	}
	if findings := r.Culprit().Findings; len(findings) > 0 {
		r.Cause = findings[0].Cause
	}
	r.AddOthers(snapshot)
	return r
}

// Culprit is the object at the end of the chain, or the object itself.
func (r *Report) Culprit() *engine.Object {
	if len(r.Chain) == 0 {
		return r.Object
	}
	return r.Chain[len(r.Chain)-1]
}

// Path is the object and then the chain.
func (r *Report) Path() []*engine.Object { return append([]*engine.Object{r.Object}, r.Chain...) }

// includes is true of the objects on the path, and of the owners that they are reported through.
func (r *Report) includes(id health.ObjectID) bool {
	return slices.ContainsFunc(r.Path(), func(o *engine.Object) bool { return o.ObjectID == id || (o.Through != nil && *o.Through == id) })
}

func hasCause(object *engine.Object, cause string) bool {
	return slices.ContainsFunc(object.Findings, func(f health.TimedFinding) bool { return f.Cause == cause })
}

// AddOthers takes in the objects of a snapshot that have the same cause.
func (r *Report) AddOthers(snapshot engine.Snapshot) {
	for _, o := range snapshot.Objects {
		if hasCause(o, r.Cause) && !r.includes(o.ObjectID) {
			r.Others = append(r.Others, o.ObjectID)
		}
	}
	slices.SortFunc(r.Others, health.ObjectID.Compare)
	r.Others = slices.Compact(r.Others)
}

// Note adds a note once.
func (r *Report) Note(text string) {
	if !slices.Contains(r.Notes, text) {
		r.Notes = append(r.Notes, text)
	}
}

// Enriched is an object as one engine timed it, with what another that reads more kinds knows besides.
func Enriched(timed, wider *engine.Object) *engine.Object {
	if wider == nil {
		return timed
	}
	o := *timed
	o.Change, o.Failing, o.Awaits = cmp.Or(wider.Change, o.Change), cmp.Or(o.Failing, wider.Failing), wider.Awaits
	o.Findings = slices.Clone(o.Findings)
	for i, own := range o.Findings {
		for _, other := range wider.Findings {
			if other.Reason.Name == own.Reason.Name && len(own.Evidence) == 0 && len(other.Evidence) > 0 {
				o.Findings[i].Cause, o.Findings[i].Evidence = other.Cause, other.Evidence
			}
		}
	}
	return &o
}
