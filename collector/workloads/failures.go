package workloads

import (
	"cmp"
	"slices"

	"github.com/headway/headway/internal/health"
)

// raiseFailures raises the troubles that show a change to be stuck long before its window ends.
func (p *replicatedPass) raiseFailures() {
	p.raiseFailing(podCrashLooping, p.Windows.Grace, p.failingTally(), only(p.failing, crashLooping))
	p.raiseFailing(podCannotStart, p.failingWindow(), p.failingTally(), only(p.failing, cannotStart))

	// A rollout can go on within its quota, one pod at a time, while the surge is refused.
	if !p.isRefused() || len(p.awaited) > 0 {
		return
	}
	f := health.Finding{
		Reason: podsRefused, Window: p.failingWindow(), Since: health.Latest(p.survey.refusal.since(), p.lastAvailable),
		Revision: p.survey.revision, Counters: []health.Counter{health.High("updated", p.updated).OutOf(p.wanted)},
		Message: p.tally() + "; " + p.refusal(),
	}
	if !p.fromPods {
		f.Window = p.window
	}
	p.raise(f, nil)
}

// failingTally leaves out the count of available pods, which comes and goes with each crash.
func (p *replicatedPass) failingTally() string {
	return countOf(min(p.serving, p.wanted), p.wanted) + " serving"
}

func (p *replicatedPass) isRefused() bool {
	return p.survey.refusal.holds() && p.survey.refusal.Reason != "FailedDelete" && (p.available < p.wanted || p.old > 0)
}

func (p *replicatedPass) refusal() string {
	return "the API server refuses new pods: " + cmp.Or(p.survey.refusal.Message, "the ReplicaFailure condition says why")
}

// raiseOutage is for a workload that served and now cannot. A single replica or a Recreate is down
// by design while its pods stop and start, and gets the whole window for that.
func (p *replicatedPass) raiseOutage(rolling bool) {
	blamed := slices.Concat(p.failing, slices.DeleteFunc(slices.Clone(p.awaited), func(s sighting) bool { return s.trouble >= cannotStart }))
	f := health.Finding{Reason: unavailable, Window: p.Windows.Grace, Message: p.failingTally()}
	if len(blamed) == 0 {
		f.Since = p.survey.unavailableSince
	}
	switch {
	case p.isRefused():
		f.Message += "; " + p.refusal()
	case len(blamed) > 0 && blamed[0].routine(), !p.fromPods && rolling:
		f.Window, f.Quiet = extended(p.window, longestGracePeriod(blamed)), p.Windows.Grace
	case len(blamed) == 0:
		f.Quiet = min(controllerLag, p.Windows.Grace)
	}
	p.raise(f, blamed)
}
