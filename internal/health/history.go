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

// Outcome is how a rollout ended. The objects alone decide it, so all replicas of Headway agree.
type Outcome string

// The outcomes. A rollout that stalled and was then fixed has succeeded, with a Gap past its window.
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

	seen bool
	// findings are those of the last pass that observed the object, or nil after one that did not.
	findings      []TimedFinding
	degradedSince time.Time
	current       *rolloutRecord
}

type rolloutRecord struct {
	estimator
	began time.Time
	// endedAt is set while it is too soon to tell the end from a lull.
	endedAt time.Time
	gap     Gap
}

// Observe takes in one pass, and returns the steps of the rollout under way, if there is one.
func (h *Rollouts) Observe(now time.Time, rollout Rollout, verdict Verdict) *Steps {
	if len(h.Finished) > 0 && now.Sub(h.Finished[0].At) >= finishedFor {
		h.Finished = slices.DeleteFunc(slices.Clone(h.Finished), func(f FinishedRollout) bool { return now.Sub(f.At) >= finishedFor })
	}
	if !verdict.Observed || verdict.State == Unknown {
		h.findings = nil
		if h.current != nil {
			h.current.disturbed = true
		}
		return nil
	}
	h.measureGaps(now, verdict.Findings)
	if verdict.State == Degraded {
		h.degradedSince = Earliest(h.degradedSince, Earliest(verdict.Findings[0].Deadline(), now))
	}
	firstSight := !h.seen
	h.seen = true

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
	h.current.endedAt = time.Time{}
	return h.current.follow(rollout, now, verdict.State == Degraded || verdict.has(ClassHold))
}

// Next is when time alone calls for another Observe, or zero if it does not.
func (h *Rollouts) Next(now time.Time) time.Time {
	var next time.Time
	if h.current != nil && now.Sub(h.current.endedAt) < handover {
		next = h.current.endedAt.Add(handover)
	}
	if len(h.Finished) > 0 {
		next = Earliest(next, h.Finished[0].At.Add(finishedFor))
	}
	return next
}

func (h *Rollouts) measureGaps(now time.Time, findings []TimedFinding) {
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
		gap := Gap{Length: end.Sub(before.Anchor()), Window: before.Window, Reason: before.Reason}
		h.LongestGap = longer(h.LongestGap, gap)
		if h.current != nil && h.current.endedAt.IsZero() {
			h.current.gap = longer(h.current.gap, gap)
		}
	}
	h.findings = findings
}

// finish waits out handover, since operators pass through a settled state in mid-rollout.
func (h *Rollouts) finish(now time.Time, id string, verdict Verdict) {
	if r := h.current; r != nil {
		if r.endedAt = Earliest(r.endedAt, now); now.Sub(r.endedAt) < handover {
			return
		}
		finished := FinishedRollout{ID: id, Outcome: Succeeded, At: r.endedAt, Duration: r.endedAt.Sub(r.began), Gap: r.gap}
		if verdict.has(ClassFailure) || verdict.State == Degraded {
			finished.Outcome = Failed
		} else if !h.degradedSince.IsZero() {
			finished.Recovery = r.endedAt.Sub(h.degradedSince)
		}
		h.file(finished)
		h.current = nil
	}
	if verdict.State == Healthy {
		h.degradedSince = time.Time{}
	}
}

// file keeps one entry for each ID, since two series with the same labels would fail the scrape.
func (h *Rollouts) file(finished FinishedRollout) {
	earlier := slices.DeleteFunc(slices.Clone(h.Finished), func(f FinishedRollout) bool { return f.ID == finished.ID })
	h.Finished = append(earlier[max(0, len(earlier)-maxFinished+1):], finished)
}
