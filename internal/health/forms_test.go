package health

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strconv"
	"testing"
	"time"

	"pgregory.net/rapid"
)

// Each property simulates a world whose truth the test knows, and asks whether the form of progress
// tells it. None works out the expected answer as the code does.

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// world passes time, and shows findings to a tracker.
type world struct {
	*rapid.T
	tracker Tracker
	memory  Memory
	now     time.Time
}

func property(t *testing.T, check func(*world)) {
	rapid.Check(t, func(t *rapid.T) {
		w := &world{T: t, now: epoch}
		w.memory.Begin(w.now)
		check(w)
	})
}

func (w *world) pick(low, high int) int { return rapid.IntRange(low, high).Draw(w.T, "n") }

func (w *world) wait(shortest, longest time.Duration) {
	w.now = w.now.Add(time.Duration(w.pick(int(shortest/sec), int(longest/sec))) * sec)
	w.memory.Begin(w.now)
}

func (w *world) roll(finding Finding) TimedFinding {
	finding.Reason, finding.Window = roll, stall
	w.tracker.Observe(Observation{Now: w.now, Grace: grace, Findings: []Finding{finding}})
	return w.tracker.Findings[0]
}

func (w *world) wantDeadline(f TimedFinding, want time.Time) {
	if !f.Deadline().Equal(want) {
		w.Fatalf("at %s the deadline is %s, want %s", w.now.Sub(epoch), f.Deadline().Sub(epoch), want.Sub(epoch))
	}
}

func TestNamedStepsCountOnceEach(t *testing.T) {
	property(t, func(w *world) {
		steps := w.pick(1, 8)
		for step := range steps {
			w.wait(sec, stall-sec)
			w.wantDeadline(w.roll(rolling(strconv.Itoa(step))), w.now.Add(stall))
		}
		deadline := w.now.Add(stall)
		for range 20 {
			w.wait(sec, stall)
			w.wantDeadline(w.roll(rolling(strconv.Itoa(w.pick(0, steps-1)))), deadline)
		}
	})
}

func pods(wanted, available, old int) Finding {
	return Finding{Revision: "a", Counters: []Counter{High("available", available).OutOf(wanted), Low("old", old).OutOf(wanted)}}
}

func TestASlowRollIsNeverOverdue(t *testing.T) {
	property(t, func(w *world) {
		wanted := w.pick(1, 30)
		for replaced := range wanted + 1 {
			w.wantDeadline(w.roll(pods(wanted, replaced, wanted-replaced)), w.now.Add(stall))
			w.wait(sec, stall-sec)
		}
	})
}

func TestNeitherScalingNorFlappingMovesAWedgedRoll(t *testing.T) {
	property(t, func(w *world) {
		available, old := w.pick(1, 10), w.pick(1, 10)
		w.roll(pods(available+old, available, old))
		show := func(wanted, available, old int) {
			w.wait(sec, minute)
			w.wantDeadline(w.roll(pods(wanted, available, old)), epoch.Add(stall))
		}
		for range 20 {
			show(available+old, available-w.pick(0, available), old)
			show(available+old, available, old)
			// The spec changes first, and the pods of both revisions follow.
			sign := 2*w.pick(0, 1) - 1
			more, moreOld := sign*w.pick(0, available), sign*w.pick(0, old)
			show(available+old+more+moreOld, available, old)
			show(available+old+more+moreOld, available+more, old+moreOld)
			show(available+old, available+more, old+moreOld)
			show(available+old, available, old)
		}
	})
}

func TestARollStillAdvancesAfterScaling(t *testing.T) {
	property(t, func(w *world) {
		available, old := w.pick(0, 10), w.pick(2, 10)
		w.roll(pods(available+old, available, old))
		more, moreOld := w.pick(0, 50), w.pick(0, 50)
		wanted := available + old + more + moreOld
		w.roll(pods(wanted, available, old))
		available, old = available+more, old+moreOld
		for w.roll(pods(wanted, available, old)); old > 0; {
			w.wait(sec, stall-sec)
			available, old = available+1, old-1
			w.wantDeadline(w.roll(pods(wanted, available, old)), w.now.Add(stall))
		}
	})
}

func TestAStatusThatLagsBehindANewRevisionHidesNoProgress(t *testing.T) {
	property(t, func(w *world) {
		w.tracker.Observe(Observation{Now: w.now, Grace: grace})
		wanted := w.pick(2, 20)
		w.roll(pods(wanted, wanted, 0))
		w.roll(pods(wanted, 0, wanted))
		w.wait(sec, stall-sec)
		w.wantDeadline(w.roll(pods(wanted, 1, wanted)), w.now.Add(stall))
	})
}

func TestNewRevisionsAreProgressButAFightBetweenTwoIsNot(t *testing.T) {
	property(t, func(w *world) {
		for revision := range w.pick(1, 80) {
			w.wait(sec, stall-sec)
			w.wantDeadline(w.roll(Finding{Revision: strconv.Itoa(revision)}), w.now.Add(stall))
		}
		began := w.now
		for turn := 0; !w.roll(Finding{Revision: fmt.Sprint("writer ", turn%2)}).Overdue; turn++ {
			if w.wait(sec, minute); w.now.Sub(began) > 2*stall {
				w.Fatal("the fight is never overdue")
			}
		}
	})
}

func TestLapsAreCountedWhateverTheyTake(t *testing.T) {
	property(t, func(w *world) {
		byAttempt, goal := w.pick(0, 1) == 1, 0
		for try, restarts := 0, 0; try < 12; try, restarts = try+1, restarts+1 {
			if w.pick(0, 5) == 0 {
				goal, restarts = goal+1, 0
			}
			for position := range w.pick(2, 4) {
				lap := Lap{Goal: strconv.Itoa(goal), Position: position}
				if byAttempt {
					lap.Attempt = strconv.Itoa(try)
				}
				w.wait(sec, 30*minute)
				if laps := w.memory.Laps("run", lap); len(laps) != restarts || laps.Loop() != (restarts >= 3) {
					w.Fatalf("%d laps after %d restarts", len(laps), restarts)
				}
			}
		}
	})
}

func TestABudgetEndsARunThatKeepsMoving(t *testing.T) {
	property(t, func(w *world) {
		budget, worked := time.Duration(w.pick(1, 120))*minute, time.Duration(0)
		for step := range 60 {
			held, before := w.pick(0, 3) == 0, w.now
			finding := rolling(strconv.Itoa(step))
			finding.BudgetEnds = w.memory.Budget("run", Run{Running: true, Held: held, Budget: budget})
			if got := w.roll(finding).Overdue; got != (!held && worked >= budget) {
				w.Fatalf("overdue is %t after %s of work on a budget of %s", got, worked, budget)
			}
			if w.wait(sec, stall-sec); !held {
				worked += w.now.Sub(before)
			}
		}
	})
}

func TestARunOnHoldHasNothingNewToSave(t *testing.T) {
	var memory Memory
	pass := func(at time.Duration) runRecord {
		memory.Begin(time.Unix(0, 0).Add(at))
		memory.Budget("run", Run{Running: true, Held: true, Budget: time.Hour})
		return *memory.Entries["run"].Run
	}
	if first, later := pass(0), pass(minute); first != later {
		t.Errorf("%+v became %+v", first, later)
	}
}

func TestOnlyAServiceThatServedSinceItLastRestedCanBeDown(t *testing.T) {
	property(t, func(w *world) {
		var sinceRest []Replicas
		for range 30 {
			now := Replicas{Wanted: w.pick(0, 3), Available: w.pick(0, 1)}
			if sinceRest = append(sinceRest, now); now.Wanted == 0 {
				sinceRest = nil
			}
			served := slices.ContainsFunc(sinceRest, func(r Replicas) bool { return r.Available > 0 })
			if got := w.memory.Serving(now); (got == Down) != (served && now.Available == 0) || (got == Resting) != (now.Wanted == 0) {
				w.Fatalf("got %d after %v", got, sinceRest)
			}
		}
	})
}

func TestTheObjectsTellAnOutageFromAStartAtFirstSight(t *testing.T) {
	for replicas, want := range map[Replicas]Serving{
		{Wanted: 1}: Starting, {Wanted: 1, ServedBefore: true}: Down, {Wanted: 1, ServedBefore: true, Woken: true}: Waking,
	} {
		if got := new(Memory).Serving(replicas); got != want {
			t.Errorf("%+v is %d, want %d", replicas, got, want)
		}
	}
}

func TestTurnoverCountsReplacementsAndNotFlapping(t *testing.T) {
	property(t, func(w *world) {
		hosts := []string{"a", "b", "c"}
		w.memory.Turnover("hosts", hosts)
		for i := range hosts {
			w.wait(sec, 10*minute)
			hosts[i] += "-new"
			if losses := w.memory.Turnover("hosts", hosts); losses != i+1 {
				w.Fatalf("%d losses after %d replacements", losses, i+1)
			}
		}
		for range 20 {
			w.memory.Turnover("hosts", append(hosts[:3:3], "flapping"))
			w.wait(sec, 4*minute)
			if losses := w.memory.Turnover("hosts", hosts); losses != len(hosts) {
				w.Fatalf("%d losses", losses)
			}
		}
	})
}

func TestMemoryDropsOnlyWhatPassesNoLongerAskFor(t *testing.T) {
	property(t, func(w *world) {
		w.memory.Since("removed", true)
		for w.now.Sub(epoch) < 24*time.Hour {
			if since := w.memory.Since("kept", true); !since.Equal(epoch) {
				w.Fatalf("it has held since %s", since)
			}
			w.wait(10*minute, 5*time.Hour)
		}
		if len(w.memory.Entries) != 1 {
			w.Fatalf("%d entries are left", len(w.memory.Entries))
		}
	})
}
