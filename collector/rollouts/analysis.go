package rollouts

import (
	"cmp"
	"fmt"
	"math"
	"time"

	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

var analysisRuns = &system.Resource{
	Group: group, Kind: "AnalysisRun", Plural: "analysisruns", Versions: versions, ShortNames: []string{"ar"},
	Labels: []string{hashLabel},
	New:    func() system.Object { return &analysisRun{} },
	Links: func(object system.Object) []string {
		meta := &object.Head().Metadata
		return []string{meta.OwnerOfKind("Rollout") + "/" + meta.Labels[hashLabel]}
	},
}

// analysisRun leaves out arguments, queries and measured values, any of which can hold a secret.
type analysisRun struct {
	system.Header
	Spec struct {
		Metrics []metric `json:"metrics,omitempty"`
	} `json:"spec,omitzero"`
	Status struct {
		Phase   string         `json:"phase,omitempty"`
		Results []metricResult `json:"metricResults,omitempty"`
	} `json:"status,omitzero"`
}

type metric struct {
	Name         string             `json:"name,omitempty"`
	Interval     string             `json:"interval,omitempty"`
	InitialDelay string             `json:"initialDelay,omitempty"`
	Count        intstr.IntOrString `json:"count,omitzero"`
	Provider     struct {
		Job struct {
			Spec struct {
				ActiveDeadlineSeconds int64 `json:"activeDeadlineSeconds,omitempty"`
			} `json:"spec,omitzero"`
		} `json:"job,omitzero"`
	} `json:"provider,omitzero"`
}

type metricResult struct {
	Name         string        `json:"name,omitempty"`
	Count        int32         `json:"count,omitempty"`
	Measurements []measurement `json:"measurements,omitempty"`
}

type measurement struct {
	FinishedAt system.Time `json:"finishedAt,omitzero"`
}

func (r *metricResult) lastMeasured() time.Time {
	var last time.Time
	for _, m := range r.Measurements {
		last = health.Latest(last, m.FinishedAt.Time)
	}
	return last
}

// Trim keeps only the time of each metric's last finished measurement.
func (a *analysisRun) Trim() {
	for i := range a.Status.Results {
		result := &a.Status.Results[i]
		last := result.lastMeasured()
		result.Measurements = nil
		if !last.IsZero() {
			result.Measurements = []measurement{{system.Time{Time: last}}}
		}
	}
}

// pace is how far an AnalysisRun has come, and how fast it may go.
type pace struct {
	taken, planned int
	lastTaken      time.Time
	// longestGap is the longest that the spec lets one measurement be in coming.
	longestGap time.Duration
	// length is how long the slowest metric takes by its spec.
	length time.Duration
}

// pace leaves out a metric with an interval and no count: it never ends, so measuring is no progress.
func (a *analysisRun) pace() pace {
	var p pace
	finite := map[string]bool{}
	for _, m := range a.Spec.Metrics {
		wait := max(parseDuration(m.InitialDelay), parseDuration(m.Interval))
		p.longestGap = max(p.longestGap, health.Extend(wait, seconds(m.Provider.Job.Spec.ActiveDeadlineSeconds)))
		if count := m.Count.IntValue(); count > 0 || m.Interval == "" {
			finite[m.Name] = true
			p.planned += max(count, 1)
			intervals := float64(max(count, 1)-1) * parseDuration(m.Interval).Seconds()
			p.length = max(p.length, health.Extend(parseDuration(m.InitialDelay), seconds(int64(min(intervals, math.MaxInt32)))))
		}
	}
	for _, result := range a.Status.Results {
		if !finite[result.Name] {
			continue
		}
		p.taken += int(result.Count)
		p.lastTaken = health.Latest(p.lastTaken, result.lastMeasured())
	}
	return p
}

// awaitedRun returns the AnalysisRun that the update waits for. A step whose run has not been
// created yet has a reference without a name.
func (r *rollout) awaitedRun() (run runReference, waiting bool) {
	s := &r.Status
	for _, run := range []runReference{s.Canary.StepAnalysis, s.BlueGreen.PreAnalysis, s.BlueGreen.PostAnalysis} {
		if run.Name != "" && run.Status != "Successful" {
			return run, true
		}
	}
	return s.Canary.StepAnalysis, r.step().Analysis != nil
}

// failedRun returns the AnalysisRun that stopped the update, or a zero reference.
func (r *rollout) failedRun() runReference {
	s := &r.Status
	for _, run := range []runReference{s.Canary.StepAnalysis, s.Canary.BackgroundAnalysis, s.BlueGreen.PreAnalysis, s.BlueGreen.PostAnalysis} {
		if run.Status == "Failed" || run.Status == "Error" || run.Status == "Inconclusive" {
			return run
		}
	}
	return runReference{}
}

// abortLag is how long after a failed measurement the abort can come.
const abortLag = time.Minute

// abortingRun finds the failed run again, since the status forgets it within a second of the
// abort. One that ended long before belongs to an earlier try of the same revision.
// The controller deletes old runs, so the answer is remembered for as long as the abort stands.
func (p *pass) abortingRun() runReference {
	p.AbortedBy = cmp.Or(p.findAbortingRun(), p.AbortedBy)
	return p.AbortedBy
}

func (p *pass) findAbortingRun() runReference {
	if ref := p.failedRun(); ref.Name != "" {
		return ref
	}
	for _, run := range system.Linked[*analysisRun](p.in, analysisRuns, p.Metadata.Name+"/"+p.Status.CurrentPodHash) {
		failed := run.Status.Phase == "Failed" || run.Status.Phase == "Error"
		if failed && p.Status.AbortedAt.Sub(run.lastMeasured()).Abs() <= abortLag {
			return runReference{run.Metadata.Name, run.Status.Phase}
		}
	}
	return runReference{}
}

func (a *analysisRun) lastMeasured() time.Time {
	var last time.Time
	for _, result := range a.Status.Results {
		last = health.Latest(last, result.lastMeasured())
	}
	return last
}

func (p *pass) analysisStage(ref runReference) health.Finding {
	s := p.change(rolloutAnalyzing, "analysis "+ref.Name)
	if ref.Name == "" {
		s.Message += "the controller has not created its AnalysisRun"
		s.Unattended = true
		return s
	}
	s = findings.Blame(s, p.blameRun(ref.Name))
	s.Message += "waiting for AnalysisRun " + ref.Name
	run := system.Named[*analysisRun](p.in, analysisRuns, ref.Name)
	if run == nil {
		return s
	}
	pace := run.pace()
	s.Window = health.Extend(s.Window, pace.longestGap)
	s.ProgressAt = health.Latest(run.Metadata.CreationTimestamp.Time, pace.lastTaken)
	s.Since = health.Latest(s.Since, s.ProgressAt)
	s.Counters = []health.Counter{health.High("measurements", pace.taken)}
	s.Message += fmt.Sprintf(", which is %s after %d of %s", health.Word(cmp.Or(run.Status.Phase, "Pending")), pace.taken, prose.Count(pace.planned, "measurement"))
	return s
}
