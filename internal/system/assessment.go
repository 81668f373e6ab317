package system

import (
	"time"

	"github.com/headway/headway/internal/health"
)

// Assessment is what a judge makes of one object at one instant.
type Assessment struct {
	Findings []health.Finding
	Facts    []health.Fact
	// Rollout gives the finish time and the history.
	Rollout health.Rollout
	// Claims are the workloads that the object speaks for.
	Claims []Claim
	// Summary is one short line on an object that has no findings: "3 brokers ready".
	Summary string
	// Parts are drawn on the object's page.
	Parts []Part
	// Next is when the same evidence would be judged differently. Deadlines need not be included.
	Next time.Time
	// Settle is how long an old result can outlive a deploy, where the object's spec says so.
	Settle time.Duration
	// Proof is set by the reader of pods.
	Proof Proof
	// Failing is set by it too.
	Failing *Failing
	// Change is what the objects say of the last change. The core remembers what they have since forgotten.
	Change health.Change
	// Edited is the last edit of a related object that holds a part of this one's spec. The later of this and Meta.Edited counts.
	Edited time.Time
	// Ended marks a run that has succeeded or failed for good.
	Ended bool
	// PastFailure marks a run that failed, and is Healthy only because that is history: it was long ago, or a later run has succeeded.
	PastFailure bool
	// Run is for a system that Schedules. It is when the run that the findings are about began or was
	// due, and zero if they are about the object itself.
	Run time.Time
	// Stale marks the object as unobserved although its source is up. All else is then ignored.
	Stale bool
}

// Raise adds a finding. A judge raises each reason at most once.
func (a *Assessment) Raise(finding health.Finding) {
	a.Findings = append(a.Findings, finding)
}

// WakeAt asks for another judgement no later than at. Times that are not after now are ignored.
func (a *Assessment) WakeAt(now, at time.Time) {
	if at.After(now) {
		a.Next = health.Earliest(a.Next, at)
	}
}

// Gauge adds a fact.
func (a *Assessment) Gauge(metric *health.Metric, value float64, labels ...string) {
	a.Facts = append(a.Facts, health.Fact{Metric: metric, Labels: labels, Value: value})
}

// Flag adds a fact that is 1 or 0.
func (a *Assessment) Flag(metric *health.Metric, on bool, labels ...string) {
	value := 0.0
	if on {
		value = 1
	}
	a.Gauge(metric, value, labels...)
}
