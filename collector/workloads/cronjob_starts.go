package workloads

import (
	"fmt"
	"hash/crc32"
	"slices"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/headway/headway/collector/internal/causes"
	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/internal/health"
)

const (
	// startLag is how late a run must be to be shown as late.
	startLag = time.Minute
	// summerTime is how far a controller's offset from UTC can move overnight.
	summerTime = time.Hour
	// stallsBlocked is how many stall windows a run that forbids others may keep one waiting, at the least.
	stallsBlocked = 4
	// shortestDeadline is the fewest startingDeadlineSeconds that Kubernetes' manual calls safe.
	shortestDeadline = 10
	// replacedRuns in a row are a loop.
	replacedRuns = 3
)

// starts is what is remembered of when a CronJob's runs start.
type starts struct {
	// Terms is a digest of all that decides whether a run starts. No run from before TermsSince is owed.
	Terms      uint32    `json:"terms,omitzero"`
	TermsSince time.Time `json:"termsSince,omitzero"`
	// Last is the status's lastScheduleTime, and Offset is the controller's from UTC, as that shows it.
	Last   time.Time     `json:"last,omitzero"`
	Offset time.Duration `json:"offset,omitzero"`
	// Unfinished counts the runs that have started under the policy Replace since any last ended.
	Unfinished int `json:"unfinished,omitzero"`
}

func (p *cronJobPass) next(after time.Time) time.Time {
	return p.cronJob.timetable.next(after, p.Starts.Offset)
}

// blocker is the run under way for whose sake the controller skips the next, or nil.
func (p *cronJobPass) blocker() *job {
	c := p.cronJob
	if c.Spec.Concurrency != batchv1.ForbidConcurrent || len(c.Status.Active) == 0 {
		return nil
	}
	if !p.Related.Readable(jobs) {
		unseen := &job{}
		unseen.Metadata.Name, unseen.Status.Active = c.Status.Active[0].Name, 1
		return unseen
	}
	if i := slices.IndexFunc(p.open, c.lists); i >= 0 {
		return p.open[i]
	}
	return nil
}

func (p *cronJobPass) followStarts() {
	s, spec := &p.Starts, &p.cronJob.Spec
	terms := crc32.ChecksumIEEE(fmt.Append(nil, spec.Schedule, spec.TimeZone, spec.Suspend, valueOr(spec.StartingDeadline, -1), p.blocker() != nil))
	switch {
	case s.Terms == 0:
		// Any edit may have resumed it or changed its schedule, and any run may have blocked the next until it ended.
		s.TermsSince = health.Latest(p.meta.CreationTimestamp.Time, p.meta.Edited.Time())
		if spec.Concurrency == batchv1.ForbidConcurrent {
			s.TermsSince = health.Latest(s.TermsSince, p.lastScheduledEnd())
		}
	case s.Terms != terms:
		s.TermsSince = p.Now
	}
	s.Terms = terms
	if last := p.cronJob.Status.LastSchedule.Time; last.After(s.Last) && p.cronJob.timetable.flaw == "" {
		s.Last, s.Offset = last, p.cronJob.timetable.offsetOf(last, s.Offset)
		s.Unfinished = min(s.Unfinished+1, replacedRuns+1)
		if p.Memory.FirstSight() {
			s.Unfinished = p.presumeUnfinished()
		}
	}
	if spec.Concurrency != batchv1.ReplaceConcurrent || spec.Suspend {
		s.Unfinished = 0
	}
}

// lastScheduledEnd is when the last scheduled run ended, as far as anything still shows it.
func (p *cronJobPass) lastScheduledEnd() time.Time {
	if p.blocker() != nil {
		return p.blocker().created()
	}
	return p.Outcomes.lastEnd()
}

// presumeUnfinished counts the runs that were due since the last outcome or edit.
func (p *cronJobPass) presumeUnfinished() (runs int) {
	if len(p.open) == 0 || !p.cronJob.recordsSuccesses() {
		return len(p.cronJob.Status.Active)
	}
	due := p.next(health.Latest(p.Outcomes.lastEnd(), p.meta.Edited.Time()))
	for ; !due.IsZero() && !due.After(p.Starts.Last) && runs <= replacedRuns; due = p.next(due) {
		runs++
	}
	return max(runs, 1)
}

// raiseLateStart times the first run that is owed.
func (p *cronJobPass) raiseLateStart() {
	owedFrom := health.Latest(p.Starts.Last, p.Starts.TermsSince)
	due := p.next(owedFrom)
	// A run from before an edit may have been due by another schedule, and then says nothing of the controller's zone.
	if p.meta.Edited.Time().After(p.Starts.Last) {
		due = health.Latest(due, p.cronJob.timetable.next(owedFrom, 0))
	}
	// A run by hand makes up for one that was missed. It does not excuse a schedule that goes on missing them.
	if following := p.next(due); p.Outcomes.SuccessBegan.After(due) && p.Outcomes.SuccessBegan.Before(following) {
		due = following
	}
	if due.IsZero() {
		return
	}
	var slack time.Duration
	if p.cronJob.timetable.local && p.Starts.Offset != 0 {
		slack = summerTime
	}
	if shownAt := due.Add(slack + min(startLag, p.Windows.Start)); p.Now.Before(shownAt) {
		p.result.WakeAt(p.Now, shownAt)
		return
	}
	var f health.Finding
	switch blocker := p.blocker(); {
	case blocker == nil:
		f = p.notStarted(due)
	case blocker.works(p.podsOf[blocker.Metadata.Name]):
		f = p.blockedBy(blocker)
	default:
		// The Job's own finding says what it waits for.
		return
	}
	f.Window = health.Extend(f.Window, slack)
	f.Since, f.ProgressAt, f.BudgetEnds = due, due, health.After(due, f.Window)
	f.Message = "no run has started since " + minuteOf(due) + ", when one was due" + f.Message
	if f.Reason == cronJobBlocked {
		due = p.blocker().created()
	}
	p.raiseAbout(due, f)
}

func (p *cronJobPass) notStarted(due time.Time) health.Finding {
	// A run may start until its deadline, unless the next one is due before that.
	f := health.Finding{Reason: cronJobNotStarting, Window: max(p.Windows.Start, p.cronJob.lateness(p.next(due).Sub(due)))}
	why := p.Pods.Refusal(p.Input, causes.Shortage{Makers: []causes.Subject{causes.SubjectOf(kindCronJob, p.cronJob)}})
	switch deadline := p.cronJob.Spec.StartingDeadline; {
	case why != nil:
	case deadline != nil && *deadline < shortestDeadline:
		why = &pods.Why{
			Detail: fmt.Sprintf("its startingDeadlineSeconds of %d leaves the controller too little time", *deadline),
			Fix:    "Raise `spec.startingDeadlineSeconds` to a minute or more, or remove it.",
		}
	default:
		why = causes.NoController(p.Input, kindCronJob, "the controller has made no Job for the run of "+minuteOf(due))
	}
	// The run is as late as its deadline allows, whatever keeps it.
	why.Lasting = false
	causes.Attach(&f, why)
	return f
}

func (p *cronJobPass) blockedBy(blocker *job) health.Finding {
	name := blocker.Metadata.Name
	f := health.Finding{
		Reason: cronJobBlocked, Window: health.Forever, Culprits: health.BlameEach(kindJob, name),
		Message:  ": Job " + name + " still runs, and concurrencyPolicy is Forbid",
		Commands: []string{p.kubectl("logs", "job/"+name)},
	}
	// A run with a limit of its own alerts by that.
	if p.cronJob.Spec.Template.Spec.ActiveDeadline == 0 && !p.ofRuns.Windows.StallLimitsRuns {
		f.Window = max(min(p.Windows.Stall, health.Forever/stallsBlocked)*stallsBlocked, 2*p.Outcomes.LongestSuccess)
	}
	return f
}

func (p *cronJobPass) raiseReplaced() {
	if p.Starts.Unfinished > replacedRuns {
		p.raiseAbout(p.Starts.Last, health.Finding{
			Reason:  cronJobRunsReplaced,
			Message: fmt.Sprintf("at least %d runs in a row were deleted unfinished when the next was due, since concurrencyPolicy is Replace", replacedRuns),
		})
	}
}

// works reports whether the Job has no trouble of its own to report, and waits in no queue.
func (j *job) works(all []pods.Reading) bool {
	if len(all) == 0 {
		return j.Status.Active > 0 && !j.Spec.Suspend
	}
	return slices.ContainsFunc(all, func(r pods.Reading) bool {
		lingering, _ := r.Lingering(j.isWorker)
		return r.Phase() == corev1.PodRunning && r.Trouble <= pods.Exited && len(lingering) == 0
	})
}
