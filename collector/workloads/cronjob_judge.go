package workloads

import (
	"time"

	"github.com/headway/headway/collector/internal/causes"
	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// cronJobJudge says whether runs start, and what those that have ended come to. A run under way has
// the judge of its Job, whose findings the engine adds.
type cronJobJudge struct {
	Pods     causes.Memory `json:"pods,omitzero"`
	Outcomes outcomes      `json:"outcomes,omitzero"`
	Starts   starts        `json:"starts,omitzero"`
}

type cronJobPass struct {
	pass
	*cronJobJudge
	cronJob *cronJob
	// open are the Jobs that have not ended. success and failure are the newest of those that have, or nil.
	open             []*job
	success, failure *job
	// podsOf holds the pods of the open Jobs and of the failure, by Job.
	podsOf map[string][]pods.Reading
	// ofRuns are the settings that the template gives each Job.
	ofRuns *health.Settings
}

func (judge *cronJobJudge) Judge(in system.Input) system.Assessment {
	p := &cronJobPass{pass: newPass(in, kindCronJob), cronJobJudge: judge, cronJob: in.Object.(*cronJob)}
	p.result.Settle = system.BriefSettle
	switch c := p.cronJob; {
	case !p.meta.DeletionTimestamp.IsZero():
		p.raiseDeleting(nil)
	case c.timetable.flaw != "" && !c.Spec.Suspend:
		p.raise(health.Finding{Reason: cronJobInvalid, Message: c.timetable.flaw}, nil)
	case p.isManifest() && c.Status.LastSchedule.IsZero():
		p.result.Summary = manifestSummary
	default:
		p.judgeLive()
	}
	return p.result
}

func (p *cronJobPass) judgeLive() {
	p.findRuns()
	p.followOutcomes()
	p.followStarts()
	if p.cronJob.Spec.Suspend {
		p.raise(health.Finding{
			Reason: cronJobSuspended, Window: health.Forever, Message: "spec.suspend is set",
			Fix: "Resume it with `" + p.kubectl("patch", p.ref(), "-p", `{"spec":{"suspend":false}}`) + "`.",
		}, nil)
		return
	}
	p.raiseLateStart()
	p.raiseReplaced()
	p.raiseFailedRun()
	if len(p.result.Findings) == 0 {
		// Any finding is then that of a run under way.
		for _, j := range p.open {
			p.result.Run = health.Earliest(p.result.Run, j.created())
		}
	}
	p.result.Summary = p.summary()
}

// findRuns reads no more than two of the Jobs that have ended, however many are kept.
func (p *cronJobPass) findRuns() {
	name := p.meta.Name
	p.ofRuns = health.NewSettings(p.Windows, map[string]*health.Reason{jobFailed.Name: jobFailed})
	p.ofRuns.FromObject(p.cronJob.Spec.Template.Metadata.Annotations)
	p.open = system.Linked[*job](p.Input, jobs, link(stageOpen, name))
	p.success, _ = p.Related.Newest(jobs, link(stageSucceeded, name)).(*job)
	// An older Job is left over from a CronJob of the same name.
	if failure, _ := p.Related.Newest(jobs, link(stageFailed, name)).(*job); failure != nil && !failure.created().Before(p.meta.CreationTimestamp.Time) {
		p.failure = failure
	}
	var all []*pods.Pod
	for _, j := range append(p.open, p.failure) {
		if j != nil {
			all = append(all, system.Linked[*pods.Pod](p.Input, allPods, link(kindJob, j.Metadata.Name))...)
		}
	}
	p.podsOf = map[string][]pods.Reading{}
	// The pods of a run prove nothing of the CronJob's release.
	for _, r := range p.Pods.Read(p.Input, new(system.Assessment), all) {
		owner := ownerOf(r.Pod).Name
		p.podsOf[owner] = append(p.podsOf[owner], r)
	}
}

// raiseAbout raises a finding about the run that began, or was due, at that time.
func (p *cronJobPass) raiseAbout(run time.Time, f health.Finding) {
	p.result.Run = health.Earliest(p.result.Run, run)
	p.raise(f, nil)
}

func (p *cronJobPass) summary() string {
	switch {
	case p.next(p.Now).IsZero():
		return "its schedule never comes round, so it runs only by hand"
	case !p.Outcomes.SuccessEnded.IsZero():
		return "last succeeded at " + minuteOf(p.Outcomes.SuccessEnded)
	case p.cronJob.Status.LastSchedule.IsZero():
		return "has not run yet"
	default:
		return "last ran at " + minuteOf(p.cronJob.Status.LastSchedule.Time)
	}
}
