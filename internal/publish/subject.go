package publish

import (
	"slices"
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
	// An object that starts to roll within echoWindow of being called Healthy, maxEchoes times in
	// a row, has an operator that copies annotations to its pods.
	echoWindow, maxEchoes = 10 * time.Second, 2
)

// subject decides what to publish of one object. It does no I/O. Every replica keeps its own, so
// that a new leader carries on where the last one stopped.
type subject struct {
	uid       string
	firstSeen time.Time
	release   gate.Release
	// proved is set once this process knows as much as the one that wrote the annotation before it.
	proved bool
	// announced is the state of the last Event, or else the first one seen or found published.
	announced health.State

	written   Verdict
	writtenAt time.Time
	retry     time.Duration
	echoes    int
}

func newSubject(now time.Time, object *engine.Object) *subject {
	return &subject{uid: object.Meta.UID, firstSeen: now, announced: publishedOn(object).State}
}

// verdict returns what should stand on the object, or false to leave it as it is. Healthy and Degraded
// end a sync, so each is given only when `headway wait` would end with it.
func (s *subject) verdict(now time.Time, object *engine.Object) (Verdict, bool) {
	status, state := s.release.Status(now, object), object.State
	switch {
	case !object.Observed:
		return Verdict{}, false
	case status.Outcome != gate.Waiting:
		s.proved = true
	case status.LeftOver:
		state = health.Progressing
	case state == health.Healthy, state == health.Degraded:
		return Verdict{}, false
	}
	if !s.proved && state == health.Progressing && s.mayStillBeDegraded(now, object) {
		return Verdict{}, false
	}
	s.proved = s.proved || state == health.Progressing
	return verdictIn(state, object), true
}

// mayStillBeDegraded is true while an earlier process's Degraded has not been disproved. A new
// process starts its clocks afresh, and so sees the same wedge as Progressing.
func (s *subject) mayStillBeDegraded(now time.Time, object *engine.Object) bool {
	published := publishedOn(object)
	if published.State != health.Degraded || published.Generation != object.Meta.Generation || object.Edited.After(s.firstSeen) {
		return false
	}
	i := slices.IndexFunc(object.Findings, func(f health.TimedFinding) bool { return f.Reason.Name == published.Reason })
	if i < 0 {
		return now.Sub(s.firstSeen) < health.KeepAfterRestart
	}
	return !object.Findings[i].Anchor().After(s.firstSeen)
}

// announces reports a change of state. The state at first sight is none.
func (s *subject) announces(verdict Verdict) bool {
	before := s.announced
	s.announced = verdict.State
	return before != "" && before != verdict.State
}

// needsWrite reports whether the annotation should be written now.
func (s *subject) needsWrite(now time.Time, verdict, published Verdict) bool {
	since := now.Sub(s.writtenAt)
	switch {
	case verdict == published, s.causesRolls():
		return false
	case verdict == s.written:
		return since >= s.retry
	default:
		return since >= messageEvery || !verdict.sameButForMessage(s.written)
	}
}

// wrote notes an attempt, whether or not it succeeded.
func (s *subject) wrote(now time.Time, verdict Verdict) {
	if s.written.State == health.Healthy && verdict.State != health.Healthy {
		if s.echoes++; verdict.Generation != s.written.Generation || now.Sub(s.writtenAt) > echoWindow {
			s.echoes = 0
		}
	}
	if s.retry = min(2*s.retry, longestRetry); verdict != s.written {
		s.retry = firstRetry
	}
	s.written, s.writtenAt = verdict, now
}

func (s *subject) causesRolls() bool { return s.echoes >= maxEchoes }
