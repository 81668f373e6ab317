package health

import (
	"slices"
	"time"
)

const (
	// finishedFor is how long a finished rollout is exported. Prometheus keeps it from then on.
	finishedFor = 15 * time.Minute
	// maxFinished bounds the series of an object that rolls all the time.
	maxFinished = 10
)

// Outcome is how a rollout ended.
type Outcome string

// The outcomes. A rollout that stalled and then finished has succeeded, with a Gap past its window.
const (
	Succeeded Outcome = "succeeded"
	Failed    Outcome = "failed"
)

// Gap is a stretch of a change without progress.
type Gap struct {
	Length time.Duration
	// Window is the one that applied, and Reason that of the change.
	Window time.Duration
	Reason *Reason
	// Abandoned means that a new revision ended the gap, so it may have been a wedge.
	Abandoned bool
}

func longer(a, b Gap) Gap {
	if b.Length > a.Length {
		return b
	}
	return a
}

// FinishedRollout is one line of an object's history.
type FinishedRollout struct {
	ID       string
	Outcome  Outcome
	At       time.Time
	Duration time.Duration
	Gap      Gap
	// Recovery is how long the object had been Degraded, if this rollout put an end to that.
	Recovery time.Duration
}

// Rollouts follows one object's rollouts from start to finish. The zero value has seen nothing yet.
type Rollouts struct {
	// Finished holds the recent ones, oldest first. It is replaced, and never changed in place.
	Finished []FinishedRollout
	// LongestGap is over all the object's changes so far, rollouts or not, up to the last pass.
	LongestGap Gap

	seen, lost bool
	// findings are those of the last pass that observed the object, or nil after one that did not.
	findings []TimedFinding
	// regainedAt is the first pass after the last one that did not observe it.
	regainedAt    time.Time
	degradedSince time.Time
	current       *rolloutRecord
}

type rolloutRecord struct {
	estimator
	// id and revision are as at the last pass with the rollout under way.
	id, revision string
	began        time.Time
	// ended is set while it is too soon to tell the end from a lull.
	ended *FinishedRollout
	// lostAt is set if the rollout has not been seen under way since the object went out of sight.
	lostAt time.Time
	// stuck means Degraded at some time since the last step.
	stuck bool
	gap   Gap
}

// finished counts only the time for which the rollout is known to have run.
func (r *rolloutRecord) finished(id string, outcome Outcome, at time.Time) FinishedRollout {
	return FinishedRollout{ID: id, Outcome: outcome, At: at, Duration: Earliest(r.lostAt, at).Sub(r.began), Gap: r.gap}
}

func (r *rolloutRecord) replacedBy(next Rollout) bool {
	return r.revision != "" && next.Revision != "" && next.Revision != r.revision && next.ID != r.id
}

// Observe takes in one pass, and returns the steps of the rollout under way, if there is one.
func (h *Rollouts) Observe(now time.Time, rollout Rollout, verdict Verdict) *Steps {
	if len(h.Finished) > 0 && now.Sub(h.Finished[0].At) >= finishedFor {
		h.Finished = slices.DeleteFunc(slices.Clone(h.Finished), func(f FinishedRollout) bool { return now.Sub(f.At) >= finishedFor })
	}
	if !verdict.Observed || verdict.State == Unknown {
		h.findings, h.lost = nil, h.seen
		if r := h.current; r != nil {
			r.disturbed, r.lostAt = true, Earliest(r.lostAt, now)
		}
		return nil
	}
	if h.lost {
		h.lost, h.regainedAt = false, now
	}
	replaced := h.current != nil && h.current.replacedBy(rollout)
	h.measureGaps(now, verdict.Findings, replaced)
	if verdict.State == Degraded {
		h.degradedSince = Earliest(h.degradedSince, Earliest(verdict.Findings[0].Deadline(), now))
	}
	firstSight := !h.seen
	h.seen = true

	if r := h.current; replaced {
		switch {
		case r.ended != nil:
			h.close()
		case r.stuck:
			h.file(r.finished(r.id, Failed, now))
			h.current = &rolloutRecord{estimator: newEstimator(rollout, now, false), began: now}
		default:
			r.estimator = newEstimator(rollout, now, false)
		}
	}
	if !rollout.underWay() {
		h.finish(now, rollout.ID, verdict)
		return nil
	}
	if h.current == nil {
		h.current = &rolloutRecord{estimator: newEstimator(rollout, now, firstSight), began: now}
		if firstSight {
			h.current.began = Earliest(now, rollout.Began)
		}
	}
	r := h.current
	r.stuck = (r.stuck && rollout.Done <= r.done) || verdict.State == Degraded
	r.id, r.revision, r.ended, r.lostAt = rollout.ID, rollout.Revision, nil, time.Time{}
	return r.follow(rollout, now, verdict, firstSight)
}

// Next is when time alone calls for another Observe, or zero if it does not.
func (h *Rollouts) Next(now time.Time) time.Time {
	var next time.Time
	if r := h.current; r != nil && r.ended != nil && now.Sub(r.ended.At) < handover {
		next = r.ended.At.Add(handover)
	}
	if len(h.Finished) > 0 {
		next = Earliest(next, h.Finished[0].At.Add(finishedFor))
	}
	return next
}

func (h *Rollouts) measureGaps(now time.Time, findings []TimedFinding, replaced bool) {
	for _, before := range h.findings {
		if before.Reason.Class != ClassChange {
			continue
		}
		end := now
		for _, after := range findings {
			if after.Reason == before.Reason && after.Anchor().After(before.Anchor()) {
				end = after.Anchor()
			}
		}
		began := before.Anchor()
		// Steps may have been made out of sight, unless the change has stalled.
		if !before.Overdue {
			began = Latest(began, h.regainedAt)
		}
		gap := Gap{Length: end.Sub(began), Window: before.Window, Reason: before.Reason, Abandoned: replaced}
		h.LongestGap = longer(h.LongestGap, gap)
		if h.current != nil && h.current.ended == nil {
			h.current.gap = longer(h.current.gap, gap)
		}
	}
	h.findings = findings
}

// finish waits out handover, since operators pass through a settled state in mid-rollout.
func (h *Rollouts) finish(now time.Time, id string, verdict Verdict) {
	if r := h.current; r != nil {
		at := now
		if r.ended != nil {
			at = r.ended.At
		}
		r.ended = new(r.finished(id, Succeeded, at))
		if verdict.has(ClassFailure) || verdict.State == Degraded {
			r.ended.Outcome = Failed
		} else if !h.degradedSince.IsZero() {
			r.ended.Recovery = max(Earliest(r.lostAt, at).Sub(h.degradedSince), 0)
		}
		if now.Sub(at) >= handover {
			h.close()
		}
	} else if verdict.State == Healthy {
		h.degradedSince = time.Time{}
	}
}

func (h *Rollouts) close() {
	if h.current.ended.Outcome == Succeeded {
		h.degradedSince = time.Time{}
	}
	h.file(*h.current.ended)
	h.current = nil
}

// file keeps one entry for each ID, since two series with the same labels would fail the scrape.
func (h *Rollouts) file(finished FinishedRollout) {
	earlier := slices.DeleteFunc(slices.Clone(h.Finished), func(f FinishedRollout) bool { return f.ID == finished.ID })
	earlier = append(earlier, finished)
	h.Finished = earlier[max(0, len(earlier)-maxFinished):]
}
