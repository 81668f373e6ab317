package publish

import (
	"cmp"
	"slices"
	"time"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/gate"
	"github.com/headway/headway/internal/health"
)

const (
	// messageEvery is how often a new message alone is worth a write.
	messageEvery = 15 * time.Second
	// maxMessages bounds the messages of one stretch of Progressing. If each write restarts the roll,
	// the object would otherwise never get back to Healthy, where the loop is noticed.
	maxMessages = 30
	// A write that failed, or that something undid, is repeated after firstRetry, and then ever later.
	firstRetry, longestRetry = 5 * time.Second, 10 * time.Minute
	// An object that starts to roll within echoWindow of being called Healthy, maxEchoes times in
	// a row, has an operator that copies annotations to its pods.
	echoWindow, maxEchoes = 10 * time.Second, 2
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
	// degradedSeen is when this process first saw the Degraded that is published, and agreed is set
	// once it has reached a Degraded or a Healthy of its own. Until then that Degraded may be upheld.
	degradedSeen   time.Time
	agreed, upheld bool
	// decidedEdit is the last edit that Healthy or Degraded was given for, or that came before first sight.
	decidedEdit time.Time

	// state is the latest one, or the one found published. unannounced is when it changed, until its Event is recorded.
	state       health.State
	unannounced time.Time

	written     Verdict
	writtenAt   time.Time
	writtenEdit time.Time
	retry       time.Duration
	echoes      int
	// messages counts the writes of Progressing in a row for one generation.
	messages int
}

func newSubject(object *engine.Object) *subject {
	return &subject{uid: object.Meta.UID, decidedEdit: object.Edited}
}

// read takes in the annotation that is on the object.
func (s *subject) read(now time.Time, annotation string) {
	if annotation == s.annotation {
		return
	}
	wasDegraded := s.published.State == health.Degraded
	s.annotation, s.published = annotation, parseVerdict(annotation)
	s.state = cmp.Or(s.state, s.published.State)
	switch {
	case s.published.State != health.Degraded:
		s.agreed = false
	case !wasDegraded:
		s.degradedSeen = now
		if !s.agreed {
			// Its writer has recorded the Event.
			s.state = health.Degraded
		}
	}
}

// verdict returns what should stand on the object, or false to leave it as it is. Healthy and Degraded
// end a sync, so each is given only when `headway wait` would end with it.
func (s *subject) verdict(now time.Time, object *engine.Object) (Verdict, bool) {
	status, state := s.release.Status(now, object), object.State
	switch {
	case !object.Observed:
		return Verdict{}, false
	case state == health.Healthy && s.mayStillBeDegraded(now, object):
		return s.uphold(object), true
	case status.Outcome != gate.Waiting:
		s.decidedEdit, s.agreed = object.Edited, state == health.Degraded || s.published.State == health.Degraded
	case status.LeftOver:
		state = health.Progressing
	case state == health.Healthy && s.hidesEdit(object):
		return Verdict{State: health.Progressing, Generation: object.Meta.Generation, Message: justEdited}, true
	case state == health.Healthy, state == health.Degraded:
		return Verdict{}, false
	}
	if state == health.Progressing && s.mayStillBeDegraded(now, object) {
		return s.uphold(object), true
	}
	s.upheld = false
	verdict := verdictIn(state, object)
	if status.LeftOver && verdict.Reason == "" {
		verdict.Message = mayBeFixed
		// A roll that starts with its edit is overdue a moment before that edit's window ends, which is no news.
		if s.published.State == verdict.State && s.published.Generation == verdict.Generation {
			verdict = s.published
		}
	}
	if s.messages >= maxMessages && state == health.Progressing && verdict.Generation == s.written.Generation {
		verdict.Message = ""
	}
	return verdict, true
}

// uphold keeps the published verdict, for the present generation.
func (s *subject) uphold(object *engine.Object) Verdict {
	kept := s.published
	s.upheld, kept.Generation = true, object.Meta.Generation
	return kept
}

// hidesEdit reports whether the annotation would end a sync although it is older than the last edit. An edit
// of a Kafka's node pool or a Canary's target leaves the generation alone, so the health script cannot tell.
func (s *subject) hidesEdit(object *engine.Object) bool {
	endsSync := s.published.State == health.Healthy || s.published.State == health.Degraded
	return endsSync && s.published.Generation == object.Meta.Generation && object.Edited.After(s.decidedEdit)
}

// mayStillBeDegraded is true while another process's Degraded has not been disproved. One that
// started later has younger clocks, and so sees the same wedge as Progressing, or a loop as Healthy.
func (s *subject) mayStillBeDegraded(now time.Time, object *engine.Object) bool {
	if s.agreed || s.published.State != health.Degraded {
		return false
	}
	i := slices.IndexFunc(object.Findings, func(f health.TimedFinding) bool { return f.Reason.Name == s.published.Reason })
	if i >= 0 {
		// A finding is Degraded only a whole window after the last edit, so a later edit is a new one.
		finding := object.Findings[i]
		sameRelease := s.published.Generation == object.Meta.Generation || !object.Edited.IsZero()
		return sameRelease && s.degradedSeen.Sub(object.Edited) >= finding.Window && !finding.Anchor().After(s.degradedSeen)
	}
	return false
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
func (s *subject) needsWrite(now time.Time, verdict Verdict, edited time.Time) bool {
	since := now.Sub(s.writtenAt)
	switch {
	case verdict == s.published, s.causesRolls() && s.startsUnasked(verdict, edited):
		return false
	case verdict == s.written:
		return since >= s.retry
	default:
		return since >= messageEvery || !verdict.sameButForMessage(s.written)
	}
}

// startsUnasked reports whether the verdict tells of a roll that follows Healthy with no edit.
func (s *subject) startsUnasked(verdict Verdict, edited time.Time) bool {
	return s.written.State == health.Healthy && verdict.State == health.Progressing &&
		verdict.Generation == s.written.Generation && !edited.After(s.writtenEdit)
}

// writes notes an attempt. It returns false, once, for the write that would keep a loop going.
func (s *subject) writes(now time.Time, verdict Verdict, edited time.Time) bool {
	if s.startsUnasked(verdict, edited) {
		if s.echoes++; now.Sub(s.writtenAt) > echoWindow {
			s.echoes = 0
		}
		if s.causesRolls() {
			return false
		}
	}
	if s.retry = min(2*s.retry, longestRetry); verdict != s.written {
		s.retry = firstRetry
	}
	if verdict.State != health.Progressing || verdict.Generation != s.written.Generation {
		s.messages = 0
	} else if verdict != s.written {
		s.messages++
	}
	s.written, s.writtenAt, s.writtenEdit = verdict, now, edited
	return true
}

func (s *subject) causesRolls() bool { return s.echoes >= maxEchoes }
