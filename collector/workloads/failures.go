package workloads

import (
	"slices"

	"github.com/headway/headway/collector/internal/causes"
	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/internal/health"
)

// raiseFailures raises the troubles that show a change to be stuck long before its window ends.
func (p *replicatedPass) raiseFailures() {
	p.raiseFailing(podCrashLooping, p.Windows.Grace, p.failingTally(), only(p.failing, pods.CrashLooping))
	p.raiseFailing(podCannotStart, p.failingWindow(), p.failingTally(), only(p.failing, pods.CannotStart))
	if p.evictionLoop.Looping() && p.Wanted > 0 {
		p.pass.raise(health.Finding{
			Reason: podEvictionLoop, Window: p.Windows.Grace, Culprits: []health.Culprit{p.evicted.Culprit()},
			// The laps are a loop only once they have gone on for a grace.
			Since:   health.After(p.evictionLoop.Began(), p.Windows.Grace),
			Message: "its pods are replaced over and over; " + p.evicted.String(), Cause: causes.OfEviction(p.Input, p.evicted),
		}, nil)
	}

	// A rollout can go on within its quota, one pod at a time, while the surge is refused.
	if !p.isRefused() || len(p.awaited) > 0 {
		return
	}
	f := health.Finding{
		Reason: podsRefused, Window: p.failingWindow(), Since: health.Latest(p.survey.refusal.Since(), p.lastAvailable),
		Revision: p.stand.Stage(""), Counters: p.stand.Counters(""),
		Message: p.tally(),
	}
	if !p.fromPods {
		f.Window = p.window
	}
	p.raise(f, nil)
}

func (p *replicatedPass) followEvictions(evictions *pods.Evictions, all []pods.Reading) {
	if slices.ContainsFunc(all, p.isOld) {
		all = slices.DeleteFunc(slices.Clone(all), p.isOld)
	}
	p.evictionLoop = evictions.Follow(p.Input, &p.result, p.survey.revision, all)
	p.evicted = evictions.Last
}

// raise adds the last eviction to a finding whose own pods explain nothing, since they only replace it.
func (p *replicatedPass) raise(f health.Finding, blamed []pods.Reading) {
	if p.evicted.Pod != "" && f.Reason.Class != health.ClassHazard && f.Reason.Class != health.ClassHold && (len(blamed) == 0 || blamed[0].Routine()) {
		f.Message += "; " + p.evicted.String()
		if p.evictionLoop.Looping() {
			f.Cause = causes.OfEviction(p.Input, p.evicted)
		}
	}
	p.pass.raise(f, blamed)
}

// failingTally leaves out the count of available pods, which comes and goes with each crash. A pod
// that serves between crashes does not count, so the words must not say that it serves nobody.
func (p *replicatedPass) failingTally() string {
	verb := " serving"
	if slices.ContainsFunc(p.failing, func(r pods.Reading) bool { return r.Flaps }) {
		verb = " staying up"
	}
	return countOf(min(p.serving, p.Wanted), p.Wanted) + verb
}

func (p *replicatedPass) isRefused() bool {
	return p.survey.refusal.Holds() && p.survey.refusal.Reason != "FailedDelete" && (p.Available < p.Wanted || p.Old > 0)
}

// raiseOutage is for a workload that served and now cannot. A single replica or a Recreate is down
// by design while its pods stop and start, and gets the whole window for that.
func (p *replicatedPass) raiseOutage() {
	blamed := slices.Concat(p.failing, slices.DeleteFunc(slices.Clone(p.awaited), func(s pods.Reading) bool { return s.Trouble >= pods.CannotStart }))
	f := health.Finding{Reason: unavailable, Window: p.Windows.Grace, Message: p.failingTally()}
	if len(blamed) == 0 {
		f.Since = p.survey.unavailableSince
	}
	switch {
	case p.isRefused():
	case len(blamed) > 0 && blamed[0].Routine(), !p.fromPods && p.stand.Rolling:
		f.Window, f.Quiet = health.Extend(p.window, longestGracePeriod(blamed)), p.Windows.Grace
	case len(blamed) == 0:
		f.Quiet = min(controllerLag, p.Windows.Grace)
	}
	p.raise(f, blamed)
}
