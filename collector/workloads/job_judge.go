package workloads

import (
	"slices"
	"time"

	batchv1 "k8s.io/api/batch/v1"

	"github.com/headway/headway/collector/internal/causes"
	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

// oldFailure is the age at which the failure of a Job of no CronJob becomes history.
const oldFailure = 24 * time.Hour

type jobJudge struct {
	Pods causes.Memory `json:"pods,omitzero"`
	// LastFailure outlasts its pod, which the controller deletes when it gives up on restarting it in place.
	LastFailure pods.Evidence `json:"lastFailure,omitzero"`
	HeldUpBy    health.Cause  `json:"heldUpBy,omitzero"`
	// SupersededBy names the later Job that succeeded, which its CronJob may soon delete.
	SupersededBy string `json:"supersededBy,omitzero"`
	Turns        turns  `json:"turns,omitzero"`
}

type jobPass struct {
	pass
	*job
	*jobJudge
}

func (judge *jobJudge) Judge(in system.Input) system.Assessment {
	p := &jobPass{pass: newPass(in, kindJob), job: in.Object.(*job), jobJudge: judge}
	p.result.Settle, p.result.Rollout.ID = system.BriefSettle, p.meta.UID
	p.result.Ended = p.stage() != stageOpen
	switch j := p.job; {
	case !p.meta.DeletionTimestamp.IsZero():
		p.raiseDeleting(p.readPods())
	case p.isManifest() && !j.hasStatus():
		p.result.Summary = manifestSummary
	case j.complete():
		p.result.Summary, *judge = "complete", jobJudge{}
	case j.failure().Holds():
		p.raiseFailed()
	case j.Spec.Suspend || j.Spec.Parallelism == 0:
		p.raiseSuspended()
		p.describe()
	default:
		p.raiseRunning()
		p.describe()
	}
	return p.result
}

func (p *jobPass) readPods() []pods.Reading {
	all := p.Pods.Read(p.Input, &p.result, system.Linked[*pods.Pod](p.Input, allPods, link(kindJob, p.meta.Name)))
	p.LastFailure.KeepLastFailure(all)
	p.HeldUpBy = heldUpBy(p.HeldUpBy, all)
	return all
}

func (p *jobPass) describe() {
	status := &p.Status
	p.result.Gauge(jobPodsMetric, float64(status.Active), "active")
	p.result.Gauge(jobPodsMetric, float64(status.Succeeded), "succeeded")
	p.result.Gauge(jobPodsMetric, float64(status.Failed), "failed")
	// One completion has no pace, and its history would outweigh the one series of a finished Job.
	if total := int(p.Spec.Completions); total > 1 {
		p.result.Rollout.Done, p.result.Rollout.Total, p.result.Rollout.Began = int(status.Succeeded), total, status.StartTime.Time
	}
}

func (p *jobPass) raiseSuspended() {
	if queue := p.meta.Labels[queueLabel]; queue != "" && p.Spec.Suspend {
		p.raiseQueued(health.Finding{Since: p.job.is(batchv1.JobSuspended).Since()}, "it waits in the queue "+prose.Quote(queue))
		return
	}
	f := health.Finding{Reason: jobSuspended, Window: p.Windows.Hold, Message: "its parallelism is 0, with " + p.tally()}
	if p.Spec.Suspend {
		f.Since, f.Message = p.job.is(batchv1.JobSuspended).Since(), "spec.suspend is set, with "+p.tally()
		f.Fix = "Resume it with `" + p.kubectl("patch", p.ref(), "-p", `{"spec":{"suspend":false}}`) + "`, or delete it."
	}
	p.raise(f, nil)
}

// isSuperseded reports whether a later Job of the same CronJob has succeeded. That matters
// where the CronJob is not judged, and to whoever asks about this Job.
func (p *jobPass) isSuperseded() bool {
	if cronJob := p.cronJob(); cronJob != "" && p.SupersededBy == "" {
		if success, _ := p.Related.Newest(jobs, link(stageSucceeded, cronJob)).(*job); success != nil && success.created().After(p.created()) {
			*p.jobJudge = jobJudge{SupersededBy: success.Metadata.Name}
		}
	}
	return p.SupersededBy != ""
}

func (p *jobPass) raiseFailed() {
	if p.isSuperseded() {
		p.result.Summary, p.result.PastFailure = "failed, although the later Job "+p.SupersededBy+" has succeeded", true
		return
	}
	f := health.Finding{Reason: jobFailed, Since: p.failure().Since(), Message: p.failureWords()}
	if history := health.After(f.Since, oldFailure); p.cronJob() == "" && !history.IsZero() {
		if p.result.WakeAt(p.Now, history); !p.Now.Before(history) {
			f.Reason, f.Window = jobFailedEarlier, health.Forever
			p.result.Summary, p.result.PastFailure = "failed over a day ago", true
		}
	}
	all := p.readPods()
	blameLastFailure(&f, p.LastFailure, all)
	if p.ranOutOfTime() && p.HeldUpBy.Known() {
		f.Cause = p.HeldUpBy
	}
	p.raise(f, nil)
}

// blameLastFailure blames the pod that failed last, if one has.
func blameLastFailure(f *health.Finding, last pods.Evidence, all []pods.Reading) {
	if last.Pod == "" {
		return
	}
	f.Culprits, f.Message = []health.Culprit{last.Culprit()}, f.Message+"; "+last.String()
	if i := slices.IndexFunc(all, func(r pods.Reading) bool { return r.Name() == last.Pod }); i >= 0 {
		f.Commands, f.Cause = all[i].Commands(), causes.Of(all[i])
	}
}
