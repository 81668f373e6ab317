package health

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"time"
)

// ObjectID names an object. A wadm application's namespace is its lattice, and a
// cluster-scoped object has none.
type ObjectID struct {
	Kind      string `json:"kind"`
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
}

func (id ObjectID) String() string {
	if id.Namespace == "" {
		return id.Kind + " " + id.Name
	}
	return id.Kind + " " + id.Namespace + "/" + id.Name
}

// Compare orders by kind, namespace and name.
func (id ObjectID) Compare(other ObjectID) int {
	return cmp.Or(
		strings.Compare(id.Kind, other.Kind),
		strings.Compare(id.Namespace, other.Namespace),
		strings.Compare(id.Name, other.Name),
	)
}

// Verdict is the answer for one object. Its JSON form is a promise to users.
type Verdict struct {
	ObjectID
	State State `json:"state"`
	// Observed is false while the evidence is stale. Findings are then as last seen.
	Observed bool `json:"observed"`
	// Findings are sorted worst first.
	Findings []TimedFinding `json:"findings"`
	// Progress is nil unless a rollout with countable steps is under way.
	Progress *Steps `json:"progress,omitempty"`
}

// NoVerdict stands for an object that is Gone, or Unknown because nothing has been seen of it.
func NoVerdict(id ObjectID, state State) Verdict {
	return Verdict{ObjectID: id, State: state, Findings: []TimedFinding{}}
}

// SameAs reports whether there is nothing new to tell: no other state, finding, culprit or step.
func (v Verdict) SameAs(other Verdict) bool {
	return v.SameFindingsAs(other) && v.SameStepAs(other)
}

// SameWordsAs reports whether the findings also have the same messages and evidence.
func (v Verdict) SameWordsAs(other Verdict) bool {
	return slices.EqualFunc(v.Findings, other.Findings, func(a, b TimedFinding) bool {
		return a.Message == b.Message && slices.Equal(a.Evidence, b.Evidence)
	})
}

// SameFindingsAs reports whether the state, the findings, their causes, their culprits and what is overdue are all unchanged.
func (v Verdict) SameFindingsAs(other Verdict) bool {
	return v.State == other.State && slices.EqualFunc(v.Findings, other.Findings, func(a, b TimedFinding) bool {
		return a.Reason == b.Reason && a.Overdue == b.Overdue && a.Cause == b.Cause && slices.Equal(a.Culprits, b.Culprits)
	})
}

// SameStepAs reports whether both have the same number of steps done, or neither has steps.
func (v Verdict) SameStepAs(other Verdict) bool {
	if v.Progress == nil || other.Progress == nil {
		return v.Progress == other.Progress
	}
	return v.Progress.Done == other.Progress.Done
}

// Chain is that of the worst finding that waits for another object.
func (v Verdict) Chain() []ObjectID {
	for _, f := range v.Findings {
		if len(f.Chain) > 0 {
			return f.Chain
		}
	}
	return nil
}

func (v Verdict) has(class Class) bool {
	return slices.ContainsFunc(v.Findings, func(f TimedFinding) bool { return f.Reason.Class == class })
}

// TimedFinding is a finding with its clock, as the rules see it.
type TimedFinding struct {
	Reason   *Reason  `json:"-"`
	Culprits []string `json:"culprits,omitzero"`
	// CulpritDetails is nil, or says what each of Culprits is.
	CulpritDetails []string `json:"culpritDetails,omitzero"`
	Message        string   `json:"message,omitzero"`
	// Cause is the thing to fix. In a Verdict it is never empty: it is the object's own path if nothing else is to blame.
	Cause    string     `json:"cause,omitempty"`
	Evidence []Evidence `json:"evidence,omitempty"`
	// Chain runs from the object that this one waits for to the culprit, which may since have been rolled back or deleted.
	Chain []ObjectID `json:"chain,omitempty"`
	// Fix and Commands are the judge's own, if it gave any.
	Fix      string    `json:"fix,omitzero"`
	Commands []string  `json:"commands,omitzero"`
	Start    time.Time `json:"start,omitzero"`
	// Progress is the last real progress, or zero if none is known.
	Progress time.Time     `json:"progress,omitzero"`
	Window   time.Duration `json:"window,omitzero"`
	Overdue  bool          `json:"overdue,omitzero"`
	// Undated means that the finding was there at first sight, and may be much older than Start.
	Undated bool `json:"undated,omitzero"`
	// Aside marks a workload's finding that may explain one of its owner's, and is otherwise not shown.
	Aside bool `json:"-"`
	// LastSeen is zero while the finding is current. Otherwise it is when its object went out of sight or became unreadable.
	LastSeen time.Time `json:"-"`
	// Reprieve is set on a fault that is overdue only for its earlier culprits. It is the deadline of its
	// present ones, which may be the fix.
	Reprieve time.Time `json:"reprieve,omitzero"`
}

// Blamed names the culprits for people.
func (f TimedFinding) Blamed() []string {
	if f.CulpritDetails != nil {
		return f.CulpritDetails
	}
	return f.Culprits
}

// FixFor is the next step for the object: the judge's own, else the reason's.
func (f TimedFinding) FixFor(id ObjectID) string {
	if f.Fix != "" {
		return f.Fix
	}
	return f.Reason.MendFor(id)
}

// CommandsFor are the commands that show more of the trouble: the judge's own, else the reason's.
func (f TimedFinding) CommandsFor(id ObjectID) []string {
	if len(f.Commands) > 0 {
		return f.Commands
	}
	return f.Reason.DiagnoseFor(id)
}

// Anchor is the time that the window runs from.
func (f TimedFinding) Anchor() time.Time {
	return Latest(f.Start, f.Progress)
}

// Deadline is when the finding is overdue, or zero if it never is.
func (f TimedFinding) Deadline() time.Time {
	if f.Window == Forever {
		return time.Time{}
	}
	return f.Anchor().Add(f.Window)
}

// State is the state that this finding alone would give.
func (f TimedFinding) State() State {
	return f.Reason.Class.state(f.Overdue)
}

// MarshalJSON writes the finding's public form.
func (f TimedFinding) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Reason   string     `json:"reason"`
		Class    Class      `json:"class"`
		Overdue  bool       `json:"overdue"`
		Culprits []string   `json:"culprits"`
		Since    time.Time  `json:"since"`
		Undated  bool       `json:"undated,omitempty"`
		Deadline time.Time  `json:"deadline,omitzero"`
		Message  string     `json:"message"`
		Cause    string     `json:"cause"`
		Evidence []Evidence `json:"evidence,omitempty"`
		Chain    []ObjectID `json:"chain,omitempty"`
		Details  []string   `json:"culpritDetails,omitempty"`
		Fix      string     `json:"fix,omitempty"`
		Commands []string   `json:"commands,omitempty"`
	}{
		f.Reason.Name, f.Reason.Class, f.Overdue, append([]string{}, f.Culprits...),
		f.Start.UTC(), f.Undated, f.Deadline().UTC(), f.Message, f.Cause, f.Evidence, f.Chain, f.CulpritDetails, f.Fix, f.Commands,
	})
}

var classesWorstFirst = []Class{ClassFault, ClassFailure, ClassChange, ClassUnknown, ClassHold, ClassHazard}

func worstFirst(a, b TimedFinding) int {
	return cmp.Or(
		cmp.Compare(b.State().Rank(), a.State().Rank()),
		cmp.Compare(slices.Index(classesWorstFirst, a.Reason.Class), slices.Index(classesWorstFirst, b.Reason.Class)),
		strings.Compare(a.Reason.Name, b.Reason.Name),
	)
}
