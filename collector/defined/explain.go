package defined

import (
	"cmp"
	"slices"
	"strings"

	"github.com/headway/headway/collector/internal/causes"
	"github.com/headway/headway/collector/internal/remarks"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// maxQuoted is how many remarks a message quotes. The evidence has them all.
const maxQuoted = 2

// explainer gives findings the operator's own words, and the cause that those name. It remembers what a retry or a rollback wipes out.
type explainer struct {
	// Quoted is the end of each failure's message, by reason.
	Quoted map[string]string `json:"quoted,omitempty"`
	// Awaited is the cause of the last object that this one was seen to wait for in vain.
	Awaited health.Cause `json:"awaited,omitzero"`
}

// explain takes the kind label of the judged object.
func (e *explainer) explain(in system.Input, kind string, found []health.Finding, said []remark) {
	meta, before := &in.Object.Head().Metadata, e.Quoted
	self := health.ObjectID{Kind: kind, Namespace: meta.Namespace, Name: meta.Name}
	e.Quoted = nil
	for i := range found {
		f := &found[i]
		if f.Reason == waitingForObjects {
			e.noteAwaited(f.Cause)
			continue
		}
		if class := f.Reason.Class; class == health.ClassHold || class == health.ClassHazard {
			continue
		}
		own := slices.DeleteFunc(slices.Clone(said), func(r remark) bool { return !r.bearsOn(*f, found) })
		quoted := quote(own, f.Message)
		if len(own) > 0 {
			e.blame(in, self, f, own)
		}
		// A retry takes the error out of the status for a while, and a message must not come and go with it.
		if f.Reason.Class != health.ClassChange {
			if quoted = cmp.Or(quoted, before[f.Reason.Name]); quoted != "" {
				e.Quoted = system.With(e.Quoted, f.Reason.Name, quoted)
			}
		}
		f.Message += quoted
	}
	if !slices.ContainsFunc(found, func(f health.Finding) bool { return f.Reason.Class != health.ClassHazard }) {
		e.Awaited = health.Cause{}
	}
}

// bearsOn takes a finding that is dated by a condition to be about that condition.
func (r remark) bearsOn(f health.Finding, all []health.Finding) bool {
	dates := func(f health.Finding) bool { return !r.At.IsZero() && r.At.Equal(f.Since) }
	return dates(f) || (!r.Earlier && (!r.Ended || r.At.After(f.Since)) && !slices.ContainsFunc(all, dates))
}

// quote leaves out what a definition has put in the message itself.
func quote(said []remark, message string) (quoted string) {
	for _, r := range said[:min(len(said), maxQuoted)] {
		if !strings.Contains(remarks.Lift(message), r.Text) {
			quoted += "; " + r.String()
		}
	}
	return quoted
}

func (r remark) String() string { return r.Source + " says: " + r.Text }

func (e *explainer) blame(in system.Input, self health.ObjectID, f *health.Finding, said []remark) {
	// An operator that complains is at work.
	f.Unattended = false
	var evidence []health.Evidence
	for _, r := range said {
		evidence = append(evidence, health.Evidence{Object: self.Path(), Text: r.String()})
		if f.Cause.Known() {
			continue
		}
		if why := causes.InRemark(r.Text, cmp.Or(r.Namespace, self.Namespace)); why != nil {
			f.Cause.Name, f.Fix, f.Commands = why.Name, why.Fix, slices.Concat(f.Commands, why.Commands)
		} else {
			f.Cause = e.causeOfWait(in, r)
		}
	}
	f.Cause.Evidence = slices.Concat(f.Cause.Evidence, evidence)
}

// causeOfWait is zero unless the remark tells of a wait for an object that Headway judges. That may be well
// again, as after Helm's rollback, and then has the cause that it had.
func (e *explainer) causeOfWait(in system.Input, r remark) health.Cause {
	var now health.Cause
	if len(r.Awaited) > 0 {
		now = in.Related.CauseAmong(in.Related.Troubled(r.Awaited, false))
		e.noteAwaited(now)
	}
	// Before Helm 4, a timeout does not say what was waited for.
	unnamed := len(r.Awaited) == 0 && (strings.Contains(r.Text, "timed out waiting") || strings.HasSuffix(r.Text, "context deadline exceeded"))
	switch judged := slices.IndexFunc(r.Awaited, func(id health.ObjectID) bool { return in.Related.Judges(id.Kind) }); {
	case e.Awaited.Known() && (unnamed || slices.Contains(r.Awaited, e.Awaited.Chain[0])):
		return e.Awaited
	case now.Known() || judged < 0:
		return now
	default:
		return health.Cause{Name: r.Awaited[judged].Path(), Chain: r.Awaited[judged : judged+1]}
	}
}

// noteAwaited passes over an object that is only changing, as one does while it is rolled back.
func (e *explainer) noteAwaited(cause health.Cause) {
	if len(cause.Evidence) > 0 && !strings.HasPrefix(cause.Name, health.ControllerCause) {
		e.Awaited = cause
	}
}
