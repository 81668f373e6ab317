package gate

import (
	"cmp"
	"slices"
	"time"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

const (
	// DefaultSettle outlasts the time that operators take to react to a deploy.
	DefaultSettle = 30 * time.Second
	// replaceTime outlasts the gap between deleting an object and making it again, as a pipeline does to run a Job once more.
	replaceTime = 5 * time.Second
	// maxFreshWindows is how many edits during one wait each give old trouble a fresh window.
	// Without a limit, two controllers that fight over a spec would keep a wedge from ever failing.
	maxFreshWindows = 3
)

// awaited is what the gate remembers of one object.
type awaited struct {
	// finishes is true of a Job, which may be cleaned up as soon as it has succeeded.
	finishes bool
	// implied is true of a kind with no definition that the user did not name.
	implied bool
	// justApplied is true of an object whose manifest was given. Its release is now, even if that changed nothing.
	justApplied bool
	// last is the object as last observed, and nil before that.
	last      *engine.Object
	seen      bool
	firstSeen time.Time
	// state has held since then, with no edit.
	state health.State
	since time.Time
	// recovered is set once the object is seen not to be Degraded. A later Degraded is news.
	recovered bool
	// edited is the last edit that earned a fresh window, or zero if none is known.
	edited       time.Time
	freshWindows int
	soak         soak
	// culprit follows the object that this one waits for, if there is one.
	culprit   *awaited
	culpritID health.ObjectID
}

// status takes in the verdict. Object is nil if there is none, and settle is nil to take the object's own.
func (a *awaited) status(now time.Time, verdict health.Verdict, object *engine.Object, settle *time.Duration) Status {
	if object != nil && a.last != nil && object.Meta.UID != a.last.Meta.UID {
		// All that the new object says is news.
		*a = awaited{finishes: a.finishes, implied: a.implied, justApplied: a.justApplied, recovered: true, freshWindows: a.freshWindows}
	}
	state := verdict.State
	if a.hasFinished() && verdict.Observed && !object.Meta.DeletionTimestamp.IsZero() {
		state = health.Gone
	}
	accepted := verdict.Observed && a.accepts(now, object)
	if accepted {
		state = health.Healthy
	}
	if state != a.state {
		a.state, a.since = state, now
	}
	if a.seen = a.seen || object != nil; a.seen && state == health.Gone {
		return a.deleted(now, verdict, *cmp.Or(settle, new(replaceTime)))
	}
	status := Status{Verdict: verdict, Seen: a.seen, Accepted: accepted, Outcome: Waiting}
	if !verdict.Observed {
		return status
	}
	a.observe(now, object)
	status.Summary, status.Change = object.Summary, object.Change
	mustHold := cmp.Or(object.Settle, DefaultSettle)
	// Many kinds never have a status. One that is to have it gets it soon after an edit.
	if status.Excused = a.implied && (state == health.Unknown || state == health.Suspended); status.Excused {
		mustHold = max(DefaultSettle-max(0, a.since.Sub(cmp.Or(a.edited, a.since))), system.BriefSettle)
	}
	if settle != nil {
		mustHold = *settle
	}
	isWell, unproved := state == health.Healthy || status.Excused, a.soak.left(now, object.Proof, settle)
	switch left := mustHold - now.Sub(a.since); {
	case isWell && unproved > max(left, 0):
		status.Settling, status.Soaking = unproved, true
	case isWell && left <= 0 && !object.Pending:
		status.Outcome = Passed
	case isWell:
		status.Settling = max(left, 0)
	case verdict.State != health.Degraded:
	case a.allLeftOver(now, verdict.Findings, mustHold):
		status.LeftOver = true
	case a.recovered || left <= 0:
		status.Outcome = Failed
	default:
		status.Settling = left
	}
	return status
}

// accepts reports whether the object is a schedule whose state is no concern of this release. The next
// run may be a month away, so none is waited for, and only one that began after the release can fail it.
func (a *awaited) accepts(now time.Time, object *engine.Object) bool {
	if !object.Schedules || !object.Meta.DeletionTimestamp.IsZero() {
		return false
	}
	released := object.Edited
	if a.justApplied {
		released = health.Latest(released, cmp.Or(a.firstSeen, now))
	}
	if object.State == health.Degraded {
		return !object.Run.IsZero() && !object.Run.After(released)
	}
	return object.State == health.Progressing || object.State == health.Suspended
}

func (a *awaited) hasFinished() bool {
	return a.finishes && a.last != nil && a.last.State == health.Healthy
}

// deleted lets a deletion settle like any other state, since another object of that name may follow.
func (a *awaited) deleted(now time.Time, verdict health.Verdict, mustHold time.Duration) Status {
	status := Status{Verdict: verdict, Seen: true, Outcome: Failed}
	if a.hasFinished() {
		status = Status{Verdict: a.last.Verdict, Summary: a.last.Summary, Seen: true, Outcome: Passed}
	}
	if left := mustHold - now.Sub(a.since); left > 0 {
		status.Outcome, status.Settling = Waiting, left
	}
	return status
}

func (a *awaited) observe(now time.Time, object *engine.Object) {
	switch {
	case a.last == nil:
		a.firstSeen = now
		if !object.Edited.IsZero() {
			a.edited = health.Earliest(object.Edited, now)
		}
	case wasEdited(a.last, object) && a.freshWindows < maxFreshWindows:
		a.since, a.edited = now, now
		a.freshWindows++
	}
	a.last = object
	a.recovered = a.recovered || object.State != health.Degraded
}

// wasEdited prefers the time of the last edit to the generation, which scaling also raises.
func wasEdited(before, after *engine.Object) bool {
	if after.Edited.IsZero() {
		return after.Meta.Generation != before.Meta.Generation
	}
	return after.Edited.After(before.Edited)
}

// allLeftOver reports whether all that makes the object Degraded is older than the release that is
// awaited, which may be its fix, and whether that release still has time.
func (a *awaited) allLeftOver(now time.Time, findings []health.TimedFinding, settle time.Duration) bool {
	hasTime := func(f health.TimedFinding) bool {
		return !f.Overdue || (f.Anchor().Before(a.edited) && (now.Sub(a.edited) < max(f.Window, settle) || now.Before(f.Reprieve)))
	}
	for _, trouble := range findings {
		mayFix := func(work health.TimedFinding) bool { return isWork(work) && hasTime(work) && a.precedes(trouble, work) }
		if trouble.State() == health.Degraded && !hasTime(trouble) && (isWork(trouble) || !slices.ContainsFunc(findings, mayFix)) {
			return false
		}
	}
	return true
}

// isWork is true of a release under way, or at a gate.
func isWork(f health.TimedFinding) bool {
	return f.Reason.Class == health.ClassChange || f.Reason.Class == health.ClassHold
}

// precedes reports whether the trouble was there before the work was asked for.
func (a *awaited) precedes(trouble, work health.TimedFinding) bool {
	if trouble.Start.Before(a.edited) {
		return true
	}
	// The edit may be of another object, such as a Canary's target. The start of the work then stands for it.
	if !trouble.Start.After(a.firstSeen) && !work.Undated && work.Start.After(trouble.Start) {
		return true
	}
	// Trouble of unknown age gets the benefit of the doubt only from a recent edit.
	return trouble.Undated && !a.edited.IsZero() && a.firstSeen.Sub(a.edited) < trouble.Window
}
