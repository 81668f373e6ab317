package brokers_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/headway/headway/collector/internal/brokers"
	"github.com/headway/headway/internal/health"
)

var stall = health.DefaultWindows().Stall

// turn is one broker's part of a roll: the wait for its new pod, and then for that to be ready.
type turn struct {
	Wait, Start time.Duration
}

// drawTurns favours the slowest pace, which is where a window that is a little short would show.
func drawTurns(t *rapid.T) []turn {
	slowest := int(stall/time.Second) - 1
	turns := make([]turn, rapid.OneOf(rapid.IntRange(1, 5), rapid.IntRange(1, 12), rapid.SampledFrom([]int{20, 33, 50, 100})).Draw(t, "brokers"))
	for i := range turns {
		whole := rapid.OneOf(rapid.IntRange(1, slowest), rapid.IntRange(slowest-60, slowest)).Draw(t, "seconds for the turn")
		start := rapid.IntRange(1, whole).Draw(t, "seconds to start")
		turns[i] = turn{time.Duration(whole-start) * time.Second, time.Duration(start) * time.Second}
	}
	return turns
}

// roll plays the first events of a roll, two for each broker, and returns when it last advanced.
func (w *world) roll(turns []turn, events int) (lastStep time.Time) {
	s := stage{brokers: len(turns), begun: true}
	w.reach(s)
	lastStep = w.now
	for event := range events {
		id := event / 2
		if event%2 == 0 {
			w.wait(turns[id].Wait)
			s.made++
			w.reach(s)
			w.putPod(w.pod(id, true, false))
		} else {
			w.wait(turns[id].Start)
			w.putPod(w.pod(id, true, true))
			lastStep = w.now.Add(time.Minute)
		}
	}
	return lastStep
}

func forEachOperator(t *testing.T, property func(*rapid.T, operator)) {
	for _, o := range operators {
		t.Run(o.name, rapid.MakeCheck(func(t *rapid.T) { property(t, o) }))
	}
}

func TestSoundRollIsNeverDegraded(t *testing.T) {
	forEachOperator(t, func(t *rapid.T, o operator) {
		turns := drawTurns(t)
		w := newWorld(t, o, len(turns))
		w.roll(turns, 2*len(turns))
		w.wait(10 * time.Second)
		w.reach(stage{brokers: len(turns), begun: true, made: len(turns), done: true})
		w.wait(0)
		if got := w.cluster(); got.State != health.Healthy {
			t.Fatalf("the finished roll is %s: %s", got.State, got.Findings[0].Message)
		}
		if w.wait(24 * time.Hour); !w.degradedAt.IsZero() {
			t.Fatalf("Degraded at %s", w.degradedAt.Sub(epoch))
		}
	})
}

func TestFrozenRollIsDegradedOnTime(t *testing.T) {
	forEachOperator(t, func(t *rapid.T, o operator) {
		turns := drawTurns(t)
		events := rapid.IntRange(0, 2*len(turns)-1).Draw(t, "events before the freeze")
		w := newWorld(t, o, len(turns))
		want := w.roll(turns, events).Add(stall)
		if w.wait(24 * time.Hour); !w.degradedAt.Equal(want) {
			t.Fatalf("Degraded at %s, want %s", w.degradedAt, want)
		}

		findings := w.cluster().Findings
		i := slices.IndexFunc(findings, func(f health.TimedFinding) bool { return f.Reason == brokers.RollingUpgrade && f.Overdue })
		if i < 0 {
			t.Fatalf("no roll is overdue among %v", findings)
		}
		culprits, next := findings[i].Culprits, strconv.Itoa(events/2)
		podIsDown := events%2 == 1
		// Before the first restart, a change of settings under Strimzi may need none, so nobody need be blamed.
		if events == 0 && len(culprits) == 0 && o.name == "Strimzi settings roll" {
			return
		}
		if len(culprits) == 0 || culprits[0] != next || (podIsDown && len(culprits) > 1) {
			t.Fatalf("blames %v, but the roll waits on %s", culprits, next)
		}
	})
}

func TestWaitHoldsOutForThePodThatReplacesACrashedOne(t *testing.T) {
	for _, o := range operators {
		w := newWorld(t, o, 3)
		w.putPod(strings.Replace(o.pod(0, false, false), "Running", "Failed", 1))
		w.wait(10 * time.Second)
		w.putPod(strings.Replace(o.pod(0, false, true), "0-false", "replacement", 1))
		w.wait(0)
		if got := w.cluster(); got.State != health.Healthy || !got.Proof.Until.Equal(w.now.Add(time.Minute)) {
			t.Errorf("%s: %s, and proved after %s", o.name, got.State, got.Proof.Until.Sub(w.now))
		}
	}
}
