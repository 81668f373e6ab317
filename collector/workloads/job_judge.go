package workloads

import (
	"fmt"
	"slices"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

type jobJudge struct{}

type jobPass struct {
	pass
	job *job
}

func (jobJudge) Judge(in system.Input) system.Assessment {
	p := &jobPass{pass: newPass(in, kindJob), job: in.Object.(*job)}
	p.result.Settle, p.result.Rollout.ID = system.BriefSettle, p.meta.UID
	switch j := p.job; {
	case !p.meta.DeletionTimestamp.IsZero():
		p.raiseDeleting(p.pods())
	case p.isManifest() && !j.hasStatus():
		p.result.Summary = manifestSummary
	case j.complete():
		p.result.Summary = "complete"
	case j.failure().holds():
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

func (p *jobPass) pods() []*pod {
	return system.Linked[*pod](p.Input, pods, link(kindJob, p.meta.Name))
}

func (p *jobPass) tally() string {
	status := &p.job.Status
	text := prose.Count(int(status.Succeeded), "pod") + " succeeded"
	if total := p.job.Spec.Completions; total > 0 {
		text = countOf(int(status.Succeeded), int(total)) + " succeeded"
	}
	if status.Failed > 0 {
		text += fmt.Sprintf(", %d failed", status.Failed)
	}
	return text
}

func (p *jobPass) describe() {
	status := &p.job.Status
	p.result.Gauge(jobPodsMetric, float64(status.Active), "active")
	p.result.Gauge(jobPodsMetric, float64(status.Succeeded), "succeeded")
	p.result.Gauge(jobPodsMetric, float64(status.Failed), "failed")
	// One completion has no pace, and its history would outweigh the one series of a finished Job.
	if total := int(p.job.Spec.Completions); total > 1 {
		p.result.Rollout.Done, p.result.Rollout.Total, p.result.Rollout.Began = int(status.Succeeded), total, status.StartTime.Time
	}
}

func (p *jobPass) raiseSuspended() {
	f := health.Finding{Reason: jobSuspended, Window: p.Windows.Hold, Message: "its parallelism is 0, with " + p.tally()}
	if p.job.Spec.Suspend {
		f.Since, f.Message = p.job.is(batchv1.JobSuspended).since(), "spec.suspend is set, with "+p.tally()
		f.Fix = "Resume it with `" + p.kubectl("patch", p.ref(), "-p", `{"spec":{"suspend":false}}`) + "`, or delete it."
	}
	p.raise(f, nil)
}

func (p *jobPass) raiseFailed() {
	if cronJob := p.job.cronJob(); cronJob != "" {
		for _, other := range system.Linked[*job](p.Input, jobs, cronJob) {
			if other.Metadata.CreationTimestamp.After(p.meta.CreationTimestamp.Time) {
				p.result.Summary = "failed, and the later Job " + other.Metadata.Name + " has succeeded"
				p.result.Superseded = true
				return
			}
		}
	}
	failure := p.job.failure()
	f := health.Finding{
		Reason: jobFailed, Since: failure.since(),
		Message: fmt.Sprintf("it has failed (%s), with %s", health.Word(failure.Reason), p.tally()),
	}
	p.raiseWithLastFailure(f, p.pods())
}

// raiseWithLastFailure blames the pod that failed last, if one is left.
func (p *jobPass) raiseWithLastFailure(f health.Finding, all []*pod) {
	var last *pod
	for _, each := range all {
		if each.phase() == corev1.PodFailed && !each.terminating() && (last == nil || !each.created().Before(last.created())) {
			last = each
		}
	}
	if last != nil {
		f.Culprits = []health.Culprit{{Name: last.Metadata.Name, Detail: last.where()}}
		f.Message += "; " + last.where() + " failed"
		f.Commands = []string{p.kubectl("describe", "pod", last.Metadata.Name)}
		containers := last.detail.containers
		if i := slices.IndexFunc(containers, func(c container) bool { return c.stopped }); last.detail.reason != "" {
			f.Message += " (" + last.detail.reason + ")"
		} else if i >= 0 {
			f.Message += fmt.Sprintf(": %s %s", &containers[i], containers[i].lastRun)
			f.Commands = append(f.Commands, p.kubectl("logs", last.Metadata.Name, "-c", containers[i].name))
		}
	}
	p.raise(f, nil)
}

// raiseRunning leaves a running pod alone, since an hour's silence may be sound, and times the rest.
func (p *jobPass) raiseRunning() {
	status := &p.job.Status
	progress := []health.Counter{health.High("succeeded", int(status.Succeeded))}
	running := health.Finding{Reason: jobRunning, Window: health.Forever, Counters: progress, Message: "running, with " + p.tally()}
	if status.Succeeded == 0 {
		running.Since = status.StartTime.Time
	}
	if p.Windows.StallAnnotated {
		running.Window = p.Windows.Stall
	}
	p.raise(running, nil)
	if p.job.is(batchv1.JobSuccessCriteriaMet).holds() {
		return
	}

	all := p.pods()
	awaited, lastStart, runs := p.sight(all)
	if len(all) == 0 && status.Active > 0 {
		runs = valueOr(status.Ready, 1) > 0
	}
	p.result.Parts = partsOf(awaited)
	window := p.Windows.Stall
	if !p.Windows.StallAnnotated {
		window = min(window, p.Windows.Start)
	}
	p.raiseFailing(podCannotStart, window, p.tally(), only(awaited, cannotStart))

	f := health.Finding{
		Reason: jobWaiting, Window: p.Windows.Stall, Quiet: min(controllerLag, p.Windows.Stall), Counters: progress, Message: p.tally(),
	}
	switch longest, found := longestAwaited(awaited, func(sighting) bool { return true }); {
	case found:
		f.Window = extended(f.Window, longestGracePeriod(awaited))
		// A retry is no progress, and neither is a crashing pod's latest start.
		if status.Failed == 0 && longest.trouble != crashLooping {
			f.Since, f.BudgetEnds = longest.since, after(longest.since, f.Window)
		}
		if runs {
			f.ProgressAt = health.Earliest(lastStart, longest.since)
		}
		p.raise(f, awaited)
	case !runs:
		if status.Failed == 0 && status.Succeeded == 0 {
			f.Since = health.Latest(status.StartTime.Time, p.meta.CreationTimestamp.Time)
		}
		if status.Active > 0 && len(all) == 0 {
			f.Message += "; no active pod is ready"
		} else {
			f.Message += "; no pod is running"
		}
		p.raiseWithLastFailure(f, all)
	}
}

// sight returns the pods that do no work, worst first, and when the newest of the others was made.
func (p *jobPass) sight(all []*pod) (awaited []sighting, lastStart time.Time, runs bool) {
	var leaving []sighting
	for _, each := range all {
		if each.ended() {
			continue
		}
		seen, next := each.sight(p.Now, p.Windows.Grace)
		p.result.WakeAt(p.Now, next)
		// A container that has crashed and runs again is at work once it outlives its last run.
		crashing := seen.trouble == crashLooping
		if crashing && seen.container.runningSince != 0 {
			crashing = p.Now.Before(seen.container.provenAt())
			p.result.WakeAt(p.Now, seen.container.provenAt())
		}
		switch {
		case each.terminating():
			leaving = append(leaving, seen)
		case each.phase() != corev1.PodRunning, seen.trouble == nodeLost, seen.trouble == cannotStart, crashing:
			awaited = append(awaited, seen)
		default:
			lastStart, runs = health.Latest(lastStart, each.created()), true
		}
	}
	if !runs && len(awaited) == 0 {
		awaited = leaving
	}
	slices.SortFunc(awaited, worstFirst)
	return awaited, lastStart, runs
}
