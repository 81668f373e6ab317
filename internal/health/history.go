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
	Length time.Duration `json:"length,omitzero"`
	// Window is the one that applied, and Reason that of the change.
	Window time.Duration `json:"window,omitzero"`
	Reason *Reason       `json:"-"`
	// Abandoned means that a new revision ended the gap, so it may have been a wedge.
	Abandoned bool `json:"abandoned,omitzero"`
}

func longer(a, b Gap) Gap {
	if b.Length > a.Length {
		return b
	}
	return a
}

// FinishedRollout is one line of an object's history.
type FinishedRollout struct {
	ID       string        `json:"id,omitzero"`
	Outcome  Outcome       `json:"outcome,omitzero"`
	At       time.Time     `json:"at,omitzero"`
	Duration time.Duration `json:"duration,omitzero"`
	Gap      Gap           `json:"gap,omitzero"`
	// Recovery is how long the object had been Degraded, if this rollout put an end to that.
	Recovery time.Duration `json:"recovery,omitzero"`
}

// Rollouts follows one object's rollouts from start to finish. The zero value has seen nothing yet.
type Rollouts struct {
	// Finished holds the recent ones, oldest first. It is replaced, and never changed in place.
	Finished []FinishedRollout `json:"finished,omitzero"`
	// LongestGap is over all the object's changes so far, rollouts or not, up to the last pass.
	LongestGap Gap `json:"-"`

	Seen bool `json:"seen,omitzero"`
	// lostAt is set while the object is out of sight.
	lostAt time.Time `json:"-"`
	// findings are those of the last pass that observed the object, or nil after one that did not.
	findings []TimedFinding `json:"-"`
	// regainedAt is the first pass after the last one that did not observe it.
	regainedAt    time.Time      `json:"-"`
	DegradedSince time.Time      `json:"degradedSince,omitzero"`
	Current       *rolloutRecord `json:"current,omitzero"`
}

type rolloutRecord struct {
	estimator `json:"pace"`
	// ID and Revision are as at the last pass with the rollout under way.
	ID       string    `json:"id,omitzero"`
	Revision string    `json:"revision,omitzero"`
	Began    time.Time `json:"began,omitzero"`
	// Ended is set while it is too soon to tell the end from a lull.
	Ended *FinishedRollout `json:"ended,omitzero"`
	// LostAt is set if the rollout has not been seen under way since the object went out of sight.
	LostAt time.Time `json:"lostAt,omitzero"`
	// Stuck means Degraded at some time since the last step.
	Stuck bool `json:"stuck,omitzero"`
	Gap   Gap  `json:"gap,omitzero"`
}

// finished counts only the time for which the rollout is known to have run.
func (r *rolloutRecord) finished(id string, outcome Outcome, at time.Time) FinishedRollout {
	return FinishedRollout{ID: id, Outcome: outcome, At: at, Duration: Earliest(r.LostAt, at).Sub(r.Began), Gap: r.Gap}
}

func (r *rolloutRecord) replacedBy(next Rollout) bool {
	return r.Revision != "" && next.Revision != "" && next.Revision != r.Revision && next.ID != r.ID
}

// Observe takes in one pass, and returns the steps of the rollout under way, if there is one.
func (h *Rollouts) Observe(now time.Time, rollout Rollout, verdict Verdict) *Steps {
	if len(h.Finished) > 0 && now.Sub(h.Finished[0].At) >= finishedFor {
		h.Finished = slices.DeleteFunc(slices.Clone(h.Finished), func(f FinishedRollout) bool { return now.Sub(f.At) >= finishedFor })
	}
	if !verdict.Observed || verdict.State == Unknown {
		h.Lose(now)
		return nil
	}
	if !h.lostAt.IsZero() {
		if h.Current != nil && now.After(h.lostAt) {
			h.Current.Disturbed = true
		}
		h.lostAt, h.regainedAt = time.Time{}, now
	}
	replaced := h.Current != nil && h.Current.replacedBy(rollout)
	h.measureGaps(now, verdict.Findings, replaced, replaced || !rollout.underWay())
	if verdict.State == Degraded {
		h.DegradedSince = Earliest(h.DegradedSince, Earliest(verdict.Findings[0].Deadline(), now))
	}
	firstSight := !h.Seen
	h.Seen = true

	if r := h.Current; replaced {
		switch {
		case r.Ended != nil:
			h.close()
		case r.Stuck:
			h.file(r.finished(r.ID, Failed, now))
			h.Current = &rolloutRecord{estimator: newEstimator(rollout, now, false), Began: now}
		default:
			r.estimator = newEstimator(rollout, now, false)
		}
	}
	if !rollout.underWay() {
		h.finish(now, rollout.ID, verdict)
		return nil
	}
	if h.Current == nil {
		h.Current = &rolloutRecord{estimator: newEstimator(rollout, now, firstSight), Began: now}
		if firstSight {
			h.Current.Began = Earliest(now, rollout.Began)
		}
	}
	r := h.Current
	r.Stuck = (r.Stuck && rollout.Done <= r.Done) || verdict.State == Degraded
	r.ID, r.Revision, r.Ended, r.LostAt = rollout.ID, rollout.Revision, nil, time.Time{}
	return r.follow(rollout, now, verdict, firstSight)
}

// Lose records that the object has gone out of sight.
func (h *Rollouts) Lose(now time.Time) {
	h.measureGaps(now, nil, false, true)
	if h.Seen {
		h.lostAt = Earliest(h.lostAt, now)
	}
	if h.Current != nil {
		h.Current.LostAt = Earliest(h.Current.LostAt, now)
	}
}

// Next is when time alone calls for another Observe, or zero if it does not.
func (h *Rollouts) Next(now time.Time) time.Time {
	var next time.Time
	if r := h.Current; r != nil && r.Ended != nil && now.Sub(r.Ended.At) < handover {
		next = r.Ended.At.Add(handover)
	}
	if len(h.Finished) > 0 {
		next = Earliest(next, h.Finished[0].At.Add(finishedFor))
	}
	return next
}

// measureGaps gives the rollout only the gaps that are over, since one that is still open grows with time alone.
func (h *Rollouts) measureGaps(now time.Time, findings []TimedFinding, replaced, allOver bool) {
	for _, before := range h.findings {
		if before.Reason.Class != ClassChange {
			continue
		}
		end, over := now, true
		if i := slices.IndexFunc(findings, func(after TimedFinding) bool { return after.Reason == before.Reason }); i >= 0 {
			if over = findings[i].Anchor().After(before.Anchor()); over {
				end = findings[i].Anchor()
			}
		}
		began := before.Anchor()
		// Steps may have been made out of sight, unless the change has stalled.
		if !before.Overdue {
			began = Latest(began, h.regainedAt)
		}
		gap := Gap{Length: end.Sub(began), Window: before.Window, Reason: before.Reason, Abandoned: replaced}
		h.LongestGap = longer(h.LongestGap, gap)
		if (over || allOver) && h.Current != nil && h.Current.Ended == nil {
			h.Current.Gap = longer(h.Current.Gap, gap)
		}
	}
	h.findings = findings
}

// finish waits out handover, since operators pass through a settled state in mid-rollout.
func (h *Rollouts) finish(now time.Time, id string, verdict Verdict) {
	if r := h.Current; r != nil {
		at := now
		if r.Ended != nil {
			at = r.Ended.At
		}
		r.Ended = new(r.finished(id, Succeeded, at))
		if verdict.has(ClassFailure) || verdict.State == Degraded {
			r.Ended.Outcome = Failed
		} else if !h.DegradedSince.IsZero() {
			r.Ended.Recovery = max(Earliest(r.LostAt, at).Sub(h.DegradedSince), 0)
		}
		if now.Sub(at) >= handover {
			h.close()
		}
	} else if verdict.State == Healthy {
		h.DegradedSince = time.Time{}
	}
}

func (h *Rollouts) close() {
	if h.Current.Ended.Outcome == Succeeded {
		h.DegradedSince = time.Time{}
	}
	h.file(*h.Current.Ended)
	h.Current = nil
}

// file keeps one entry for each ID, since two series with the same labels would fail the scrape.
func (h *Rollouts) file(finished FinishedRollout) {
	earlier := slices.DeleteFunc(slices.Clone(h.Finished), func(f FinishedRollout) bool { return f.ID == finished.ID })
	earlier = append(earlier, finished)
	h.Finished = earlier[max(0, len(earlier)-maxFinished):]
}
