package health

import (
	"fmt"
	"slices"
	"testing"
	"time"
)

// released plays rollouts to a tracker and a history together, as the engine does.
type released struct {
	watched
	Rollouts Rollouts
}

func (r *released) at(offset time.Duration, rollout Rollout, findings ...Finding) *Steps {
	r.see(offset, findings...)
	return r.Rollouts.Observe(epoch.Add(offset), rollout, r.Verdict(ObjectID{}))
}

func (r *released) step(offset time.Duration, done, total int) *Steps {
	return r.at(offset, Rollout{Done: done, Total: total}, Finding{Reason: roll, Window: stall, Counters: []Counter{High("done", done)}})
}

func (r *released) expectETA(steps *Steps, want time.Duration) {
	r.Helper()
	if got := steps.ETA; (want == 0) != got.IsZero() || (want != 0 && !got.Equal(epoch.Add(want))) {
		r.Errorf("the estimate is %s, want %s", got, want)
	}
}

func settledAtFirst(t *testing.T) *released {
	r := &released{watched: watched{T: t}}
	r.at(0, Rollout{})
	return r
}

func TestTheEstimateFollowsThePace(t *testing.T) {
	r := settledAtFirst(t)
	r.expectETA(r.step(10*minute, 0, 5), 0)
	r.expectETA(r.step(12*minute, 1, 5), 20*minute)
	r.expectETA(r.step(13*minute, 1, 5), 20*minute)
	r.expectETA(r.step(18*minute, 2, 5), 30*minute)
}

func TestAStepThatWasUnderWayAtFirstSightSetsNoPace(t *testing.T) {
	r := &released{watched: watched{T: t}}
	r.step(0, 1, 5)
	r.expectETA(r.step(sec, 2, 5), 0)
	r.expectETA(r.step(sec+2*minute, 3, 5), sec+6*minute)
}

func TestTheObjectsOwnTimestampsGiveAPaceAtFirstSight(t *testing.T) {
	for name, c := range map[string]struct{ began, lastStep, want time.Duration }{
		"two steps in eight minutes":     {50 * minute, 58 * minute, 70 * minute},
		"the last step has no timestamp": {50 * minute, 0, 0},
		"it must have been held":         {minute, 58 * minute, 0},
	} {
		t.Run(name, func(t *testing.T) {
			r, change := &released{watched: watched{T: t}}, Finding{Reason: roll, Window: stall}
			if c.lastStep != 0 {
				change.Since = epoch.Add(c.lastStep)
			}
			r.expectETA(r.at(60*minute, Rollout{Done: 2, Total: 5, Began: epoch.Add(c.began)}, change), c.want)
		})
	}
}

func TestAPlanGivesAnEstimateAtOnceAndThePaceCorrectsIt(t *testing.T) {
	r := settledAtFirst(t)
	r.expectETA(r.at(minute, Rollout{Total: 3, Planned: 70 * minute}, rolling("0")), 71*minute)
	r.expectETA(r.at(12*minute, Rollout{Done: 1, Total: 3, Planned: 60 * minute}, rolling("1")), 74*minute)
}

func TestThereIsNoEstimateAtAGateOrInAStallAndNeitherSlowsThePace(t *testing.T) {
	r := settledAtFirst(t)
	r.step(minute, 0, 5)
	r.step(2*minute, 1, 5)
	r.expectETA(r.at(3*minute, Rollout{Done: 1, Total: 5}, Finding{Reason: gate, Window: Forever}), 0)
	r.expectETA(r.step(60*minute, 1, 5), 64*minute)
	r.expectETA(r.step(61*minute, 2, 5), 64*minute)
	r.expectETA(r.step(76*minute, 2, 5), 0)
	r.expectETA(r.step(90*minute, 3, 5), 92*minute)
}

func TestARolloutIsFiledOnceWithItsLongestGapAndRecovery(t *testing.T) {
	r := settledAtFirst(t)
	r.step(minute, 0, 2)
	r.step(16*minute, 0, 2)
	r.step(21*minute, 1, 2)
	r.at(22*minute, Rollout{ID: "7"})
	r.step(22*minute+sec, 1, 2)
	r.at(23*minute, Rollout{ID: "7"})
	if next := r.Rollouts.Next(epoch.Add(23 * minute)); len(r.Rollouts.Finished) != 0 || !next.Equal(epoch.Add(23*minute+handover)) {
		t.Fatalf("filed %v, next at %s", r.Rollouts.Finished, next)
	}
	r.at(24*minute, Rollout{ID: "7"})
	want := FinishedRollout{
		ID: "7", Outcome: Succeeded, At: epoch.Add(23 * minute), Duration: 22 * minute,
		Gap: Gap{Length: 20 * minute, Window: stall, Reason: roll}, Recovery: 7 * minute,
	}
	if got := r.Rollouts.Finished; len(got) != 1 || got[0] != want {
		t.Errorf("got %+v", got)
	}
	if r.at(23*minute+finishedFor, Rollout{ID: "7"}); len(r.Rollouts.Finished) != 0 {
		t.Error("it is exported for ever")
	}
}

func TestTheRolloutAfterAFailureRecovers(t *testing.T) {
	r, failure := settledAtFirst(t), Finding{Reason: failed}
	r.step(minute, 0, 2)
	r.at(2*minute, Rollout{ID: "1"}, failure)
	r.at(3*minute, Rollout{ID: "1"}, failure)
	r.step(8*minute, 0, 2)
	r.at(10*minute, Rollout{ID: "2"})
	r.at(11*minute, Rollout{ID: "2"})
	if got := r.Rollouts.Finished; len(got) != 2 || got[0].Outcome != Failed || got[1].Outcome != Succeeded || got[1].Recovery != 8*minute {
		t.Errorf("got %+v", got)
	}
}

func (r *released) revise(offset time.Duration, revision string) {
	r.at(offset, Rollout{ID: revision, Revision: revision, Total: 2}, Finding{Reason: roll, Window: stall, Revision: revision})
}

func (r *released) rest(offset time.Duration, revision string) {
	r.at(offset, Rollout{ID: revision, Revision: revision})
}

func (r *released) expectFinished(want ...string) {
	r.Helper()
	var got []string
	for _, f := range r.Rollouts.Finished {
		got = append(got, fmt.Sprint(f.ID, " ", f.Outcome, " in ", f.Duration, ", recovery ", f.Recovery))
	}
	if !slices.Equal(got, want) {
		r.Errorf("got %q, want %q", got, want)
	}
}

func TestAStalledRolloutThatIsRolledBackHasFailed(t *testing.T) {
	r := settledAtFirst(t)
	r.revise(minute, "bad")
	r.revise(17*minute, "bad")
	r.revise(20*minute, "back")
	r.rest(22*minute, "back")
	r.rest(23*minute, "back")
	r.expectFinished("bad failed in 19m0s, recovery 0s", "back succeeded in 2m0s, recovery 6m0s")
}

func TestARolloutThatIsReplacedInTimeCountsWithItsSuccessor(t *testing.T) {
	r := settledAtFirst(t)
	r.revise(minute, "a")
	r.revise(2*minute, "b")
	r.rest(4*minute, "b")
	r.rest(5*minute, "b")
	r.expectFinished("b succeeded in 3m0s, recovery 0s")
}

func TestRolloutsASecondApartAreTwo(t *testing.T) {
	r := settledAtFirst(t)
	r.revise(minute, "a")
	r.rest(2*minute, "a")
	r.revise(2*minute+sec, "b")
	r.rest(4*minute, "b")
	r.rest(5*minute, "b")
	r.expectFinished("a succeeded in 1m0s, recovery 0s", "b succeeded in 1m59s, recovery 0s")
}

func TestAnOutageOverTheEndAddsNothingToTheDuration(t *testing.T) {
	r := settledAtFirst(t)
	r.revise(minute, "a")
	r.Rollouts.Observe(epoch.Add(3*minute), Rollout{}, Verdict{State: Unknown})
	r.rest(60*minute, "a")
	r.rest(61*minute, "a")
	r.expectFinished("a succeeded in 2m0s, recovery 0s")
}

func TestAFixIsNotChargedForTheWaitBeforeIt(t *testing.T) {
	r := settledAtFirst(t)
	step := func(offset time.Duration, revision string, done int) *Steps {
		return r.at(offset, Rollout{ID: revision, Revision: revision, Done: done, Total: 10},
			Finding{Reason: roll, Window: stall, Revision: revision, Counters: []Counter{High("done", done)}})
	}
	step(10*minute, "bad", 0)
	step(18*minute, "fix", 0)
	r.expectETA(step(19*minute, "fix", 1), 28*minute)
	if gap := r.Rollouts.LongestGap; gap.Length != 8*minute || !gap.Abandoned {
		t.Errorf("the longest gap is %+v", gap)
	}
}

func TestTimeOutOfSightIsNoGap(t *testing.T) {
	r := settledAtFirst(t)
	r.step(10*minute, 0, 5)
	r.Rollouts.Observe(epoch.Add(11*minute), Rollout{}, Verdict{State: Unknown})
	r.step(20*minute, 0, 5)
	r.step(22*minute, 4, 5)
	if gap := r.Rollouts.LongestGap; gap.Length != 2*minute {
		t.Errorf("the longest gap is %+v", gap)
	}
}
