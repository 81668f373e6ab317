package health

import (
	"fmt"
	"strconv"
	"testing"
	"time"
)

var crashes = LoopRule{Within: 30 * minute, MinProof: grace, MaxProof: 10 * minute}

func TestALoopBeginsAtItsThirdLapAndEndsOnceItIsOutlived(t *testing.T) {
	property(t, func(w *world) {
		pace, restarts := time.Duration(w.pick(1, 600))*sec, w.pick(3, 150)
		var laps Laps
		for count := range restarts + 1 {
			w.wait(pace, pace)
			laps = w.memory.Laps("container", Lap{Count: count})
			if got := crashes.Find(laps, w.now, w.now).Looping(); got != (count >= 3) {
				w.Fatalf("looping is %t after %d restarts", got, count)
			}
		}
		ends := crashes.Find(laps, w.now, w.now).Ends
		if proof := ends.Sub(w.now); proof < grace || proof > 10*minute || (proof < 3*pace && proof != 10*minute) {
			w.Fatalf("laps of %s are outlived after %s", pace, proof)
		}
		if !crashes.Find(laps, w.now, ends.Add(-sec)).Looping() || crashes.Find(laps, w.now, ends).Looping() {
			w.Fatal("the loop does not end when it said")
		}
		if !crashes.Find(laps, time.Time{}, ends).Looping() {
			w.Fatal("the loop ended while the work was not well")
		}
	})
}

func TestWhichLapsAreALoop(t *testing.T) {
	for name, c := range map[string]struct {
		rule    LoopRule
		minutes []int
		want    bool
	}{
		"far apart":             {crashes, []int{0, 20, 40}, false},
		"backing off":           {crashes, []int{0, 1, 2, 25, 50}, true},
		"after a long pause":    {crashes, []int{0, 1, 2, 40, 41}, false},
		"back after it ended":   {crashes, []int{0, 1, 2, 20}, true},
		"a short burst":         {LoopRule{Span: stall}, []int{0, 1, 2, 3}, false},
		"a burst that goes on":  {LoopRule{Span: stall}, make([]int, 20), true},
		"with a lap to spare":   {LoopRule{Spare: 1}, []int{0, 60, 120}, false},
		"whatever the laps are": {LoopRule{}, []int{0, 600, 6000}, true},
	} {
		var laps Laps
		for _, at := range c.minutes {
			laps = append(laps, epoch.Add(time.Duration(at)*minute))
		}
		if now := laps[len(laps)-1]; c.rule.Find(laps, now, now).Looping() != c.want {
			t.Errorf("%s: looping is not %t", name, c.want)
		}
	}
}

func TestARestartCountShowsALoopAtFirstSightOnlyIfItsLapsWereClose(t *testing.T) {
	for age, want := range map[time.Duration]bool{5 * minute: true, 1000 * minute: false} {
		var m Memory
		m.Begin(epoch)
		laps := m.Laps("container", Lap{Count: 4, At: epoch.Add(-10 * sec), CountedFrom: epoch.Add(-age)})
		if got := crashes.Find(laps, epoch, epoch).Looping(); got != want {
			t.Errorf("4 restarts in %s: looping is %t", age, got)
		}
	}
}

func TestLapsOfAnOutageAreSpreadOverIt(t *testing.T) {
	var m Memory
	m.Begin(epoch)
	m.Laps("container", Lap{})
	m.Lose(epoch)
	now := epoch.Add(600 * minute)
	m.Begin(now)
	if laps := m.Laps("container", Lap{Count: 3}); len(laps) != 3 || crashes.Find(laps, now, now).Looping() {
		t.Errorf("three restarts in ten hours are the laps %v", laps)
	}
}

func TestADrainMakesNoLapsAndEndlessEvictionsDo(t *testing.T) {
	property(t, func(w *world) {
		drain, replicas := w.pick(0, 1) == 1, w.pick(1, 5)
		var lost []Loss
		var laps Laps
		for round := range w.pick(4, 30) {
			started, node := w.now, "node-0"
			if drain {
				node = "node-" + strconv.Itoa(round)
			}
			for replica := range replicas {
				w.wait(sec, minute)
				lost = append(lost, Loss{Name: fmt.Sprint(round, "-", replica), Place: node, Started: started, At: w.now})
				laps = w.memory.Laps("pods", Lap{Lost: lost})
			}
		}
		want := min(len(lost)-replicas, rememberedLaps)
		if drain {
			want = 0
		}
		if len(laps) != want {
			w.Fatalf("%d losses of %d replicas are %d laps, want %d", len(lost), replicas, len(laps), want)
		}
	})
}
