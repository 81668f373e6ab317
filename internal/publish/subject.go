package publish

import (
	"cmp"
	"time"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/gate"
	"github.com/headway/headway/internal/health"
)

const (
	// messageEvery is how often a new message alone is worth a write.
	messageEvery = 15 * time.Second
	// A write that failed, or that something undid, is repeated after firstRetry, and then ever later.
	firstRetry, longestRetry = 5 * time.Second, 10 * time.Minute
	// longestHandover is how long the Lease can be without a live holder.
	longestHandover = leaseDuration + 5*retryPeriod

	justEdited = "it was just edited, and its operator may not have reacted yet"
	mayBeFixed = "what is wrong is older than the last edit, which may be the fix"
)

// subject decides what to publish of one object. It does no I/O. Every replica keeps its own, so
// that a new leader carries on where the last one stopped.
type subject struct {
	uid     string
	release gate.Release
	// published is the annotation as last seen, and annotation its text.
	published  Verdict
	annotation string
	// decidedEdit is the last edit that Healthy or Degraded was given for, or that had settled before first sight.
	decidedEdit time.Time

	// state is the latest one, or the one found published. unannounced is when it changed, until its Event is recorded.
	state       health.State
	unannounced time.Time

	written   Verdict
	writtenAt time.Time
	retry     time.Duration
}

func newSubject(now time.Time, object *engine.Object) *subject {
	return &subject{uid: object.Meta.UID, decidedEdit: health.Earliest(object.Edited, now.Add(-gate.DefaultSettle))}
}

// read takes in the annotation that is on the object.
func (s *subject) read(annotation string) {
	if annotation != s.annotation {
		s.annotation, s.published = annotation, parseVerdict(annotation)
		s.state = cmp.Or(s.state, s.published.State)
	}
}

// verdict returns what should stand on the object, or false to leave it as it is. Healthy and Degraded
// end a sync, so each is given only when `headway wait` would end with it.
func (s *subject) verdict(now time.Time, object *engine.Object) (Verdict, bool) {
	status, state := s.release.Status(now, object), object.State
	if status.Accepted {
		state = health.Healthy
	}
	switch {
	case !object.Observed:
		return Verdict{}, false
	case status.Outcome != gate.Waiting:
		s.decidedEdit = object.Edited
	case status.LeftOver:
		state = health.Progressing
	case state == health.Healthy && s.hidesEdit(object):
		return Verdict{State: health.Progressing, Generation: object.Meta.Generation, Message: justEdited}, true
	case endsSync(state):
		return Verdict{}, false
	}
	verdict := verdictIn(state, object)
	if status.LeftOver && verdict.Reason == "" {
		verdict.Message = mayBeFixed
		// A roll that starts with its edit is overdue a moment before that edit's window ends, which is no news.
		if verdict.sameOutcome(s.published) {
			verdict = s.published
		}
	}
	return verdict, true
}

// hidesEdit reports whether the annotation would end a sync although it is older than the last edit. An edit
// of a Kafka's node pool or a Canary's target leaves the generation alone, so the health script cannot tell.
func (s *subject) hidesEdit(object *engine.Object) bool {
	return endsSync(s.published.State) && s.published.Generation == object.Meta.Generation && object.Edited.After(s.decidedEdit)
}

// announces reports whether to record an Event now. The state at first sight is no change. A new leader
// records the changes that came while the Lease may have had no live holder, unless the annotation shows them.
func (s *subject) announces(now time.Time, verdict Verdict, leads bool) bool {
	if verdict.Message == justEdited {
		return false
	}
	if s.state != "" && s.state != verdict.State {
		s.unannounced = now
	}
	s.state = verdict.State
	if !leads || s.unannounced.IsZero() {
		return false
	}
	age := now.Sub(s.unannounced)
	s.unannounced = time.Time{}
	return age == 0 || (age < longestHandover && s.published.State != verdict.State)
}

// needsWrite reports whether the annotation should be written now.
//
// An operator that is not known to ignore annotations may start a roll at each write, however much later.
// So its objects get only the verdict that ends a sync, once for each generation. A roll that this
// starts then leads to no further write, and no write lands while the operator is at work.
func (s *subject) needsWrite(now time.Time, verdict Verdict, ignoresAnnotations bool) bool {
	since := now.Sub(s.writtenAt)
	switch {
	case verdict == s.published, !ignoresAnnotations && (!endsSync(verdict.State) || verdict.sameOutcome(s.published)):
		return false
	case verdict == s.written, !ignoresAnnotations && verdict.sameOutcome(s.written):
		return since >= s.retry
	default:
		return since >= messageEvery || !verdict.sameButForMessage(s.written)
	}
}

// writes notes an attempt.
func (s *subject) writes(now time.Time, verdict Verdict) {
	if s.retry = min(2*s.retry, longestRetry); !verdict.sameOutcome(s.written) || s.written == s.published {
		s.retry = firstRetry
	}
	s.written, s.writtenAt = verdict, now
}
