package workloads

import (
	"time"

	batchv1 "k8s.io/api/batch/v1"

	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/internal/health"
)

// outcomes is what a CronJob's runs have come to. It outlasts their Jobs, which may be deleted as soon as they end.
type outcomes struct {
	// SuccessBegan and SuccessEnded are the latest of any success, and LongestSuccess is the longest that one took.
	SuccessBegan   time.Time     `json:"successBegan,omitzero"`
	SuccessEnded   time.Time     `json:"successEnded,omitzero"`
	LongestSuccess time.Duration `json:"longestSuccess,omitzero"`
	// Failure is the latest, until a success follows it.
	Failure failedRun `json:"failure,omitzero"`
	// Tries holds the last failed pod of each open Job. The controller deletes it when it gives up on restarting it in place.
	Tries map[string]pods.Evidence `json:"tries,omitempty"`
	// HeldUpBy is by open Job too.
	HeldUpBy map[string]health.Cause `json:"heldUpBy,omitempty"`
}

type failedRun struct {
	// Job is empty for a run that was never seen.
	Job     string        `json:"job,omitempty"`
	Began   time.Time     `json:"began,omitzero"`
	Ended   time.Time     `json:"ended,omitzero"`
	Message string        `json:"message,omitempty"`
	Pod     pods.Evidence `json:"pod,omitzero"`
	// Cause is what has held up each failed run since the last success until its deadline, if one thing has.
	// It labels the alert, and so must not go back and forth from one run to the next.
	Cause health.Cause `json:"cause,omitzero"`
}

// lastEnd is when a run last succeeded or failed.
func (o *outcomes) lastEnd() time.Time { return health.Latest(o.SuccessEnded, o.Failure.Ended) }

func (p *cronJobPass) followOutcomes() {
	o := &p.Outcomes
	before := o.lastEnd()
	o.SuccessEnded = health.Latest(o.SuccessEnded, p.cronJob.Status.LastSuccess.Time)
	if j := p.success; j != nil {
		ended := health.Latest(j.created(), j.is(batchv1.JobComplete).Since())
		o.SuccessBegan, o.SuccessEnded = health.Latest(o.SuccessBegan, j.created()), health.Latest(o.SuccessEnded, ended)
		o.LongestSuccess = max(o.LongestSuccess, ended.Sub(health.Latest(j.created(), j.Status.StartTime.Time)))
	}
	p.followFailure()
	if o.SuccessBegan.After(o.Failure.Began) || o.SuccessEnded.After(o.Failure.Ended) {
		o.Failure = failedRun{}
	}
	if o.lastEnd().After(before) {
		p.Starts.Unfinished = 0
	}
	p.followTries()
}

func (p *cronJobPass) followFailure() {
	last := &p.Outcomes.Failure
	if j := p.failure; j != nil && !j.created().Before(last.Began) {
		name := j.Metadata.Name
		if name != last.Job {
			cause := p.Outcomes.HeldUpBy[name]
			if !j.ranOutOfTime() || (last.Message != "" && last.Cause.Name != cause.Name) {
				cause = health.Cause{}
			}
			*last = failedRun{Job: name, Began: j.created(), Pod: p.Outcomes.Tries[name], Cause: cause}
		}
		last.Ended, last.Message = health.Latest(j.created(), j.failure().Since()), kindJob+" "+name+": "+j.failureWords()
		last.Pod.KeepLastFailure(p.podsOf[name])
	}
	if due := p.cronJob.Status.LastSchedule.Time; due.After(last.Began) && p.failedUnseen(due) {
		*last = failedRun{Began: due, Ended: due, Message: "the run of " + minuteOf(due) + " ended without a success, and its Job is not there to say why"}
	}
}

// failedUnseen goes by the CronJob's status, where a failed Job would not be there to see. Elsewhere
// a run that leaves no trace was deleted by hand.
func (p *cronJobPass) failedUnseen(due time.Time) bool {
	c := p.cronJob
	ttl := c.Spec.Template.Spec.TTL
	expired := ttl != nil && p.Memory.FirstSight() && p.Now.Sub(due) > seconds(*ttl)
	unread := !p.Related.Readable(jobs) && !c.Status.LastSuccess.IsZero()
	traceless := c.Spec.KeptFailures == 0 || expired || unread
	return traceless && c.recordsSuccesses() && len(c.Status.Active) == 0 && len(p.open) == 0 && p.Outcomes.SuccessEnded.Before(due)
}

func (p *cronJobPass) followTries() {
	before := p.Outcomes
	p.Outcomes.Tries, p.Outcomes.HeldUpBy = map[string]pods.Evidence{}, map[string]health.Cause{}
	for _, j := range p.open {
		name := j.Metadata.Name
		last := before.Tries[name]
		if last.KeepLastFailure(p.podsOf[name]); last.Pod != "" {
			p.Outcomes.Tries[name] = last
		}
		if cause := heldUpBy(before.HeldUpBy[name], p.podsOf[name]); cause.Known() {
			p.Outcomes.HeldUpBy[name] = cause
		}
	}
}

func (p *cronJobPass) raiseFailedRun() {
	last := p.Outcomes.Failure
	if last.Message == "" || p.ofRuns.Ignores(jobFailed) {
		return
	}
	f := health.Finding{
		Reason: jobFailed, Since: last.Ended, Message: last.Message,
		Fix: "Read the failed pod's log and fix the cause. The next success clears this; to run it now, use `" + p.runByHand() + "`.",
	}
	blameLastFailure(&f, last.Pod, p.podsOf[last.Job])
	if f.Cause = last.Cause; !f.Cause.Known() {
		self := health.ObjectID{Kind: kindCronJob, Namespace: p.meta.Namespace, Name: p.meta.Name}
		f.Cause.Evidence = []health.Evidence{{Object: self.Path(), Text: last.Message}}
	}
	p.raiseAbout(last.Began, f)
}

func (p *cronJobPass) runByHand() string {
	return p.kubectl("create", "job", "--from="+p.ref(), p.meta.Name+"-manual")
}
