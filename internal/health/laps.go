package health

import (
	"slices"
	"time"
)

const (
	// LoopLaps is how many repeats of the same work make a loop. One or two can be sound.
	LoopLaps = 3
	// rememberedLaps bounds the memory of a loop that never ends.
	rememberedLaps = 100
)

// Lap is where one pass sees work that may be going round in circles.
type Lap struct {
	// Goal is what the work is for, such as a configuration's hash. A new one starts the count again.
	Goal string
	// Attempt names the present try, such as a pod's UID. A new one is a lap. "" means between tries.
	Attempt string
	// Position is how far the try has come, such as a canary's weight. Falling back is a lap too.
	Position int
	// Within, if set, leaves out the laps that are older than this.
	Within time.Duration
}

// Laps are the times at which work started over for the same goal, oldest first.
type Laps []time.Time

// Loop reports whether the work has started over too often to be getting anywhere.
func (l Laps) Loop() bool { return len(l) >= LoopLaps }

// Since returns the laps at or after a time.
func (l Laps) Since(at time.Time) Laps {
	first, _ := slices.BinarySearchFunc(l, at, time.Time.Compare)
	return l[first:]
}

// Last returns as many of the latest laps as make a loop, or all if there are fewer.
func (l Laps) Last() Laps { return l[max(0, len(l)-LoopLaps):] }

// Longest is the longest time from one lap to the next.
func (l Laps) Longest() (longest time.Duration) {
	for i := 1; i < len(l); i++ {
		longest = max(longest, l[i].Sub(l[i-1]))
	}
	return longest
}

type lapRecord struct {
	last Lap
	// falling makes one lap of a fall that takes several passes.
	falling bool
	laps    Laps
}

// Laps counts how often the work has started over. Call Forget once it has truly finished.
func (m *Memory) Laps(name string, lap Lap) Laps {
	r, isNew := recall[lapRecord](m, name)
	if isNew || lap.Goal != r.last.Goal {
		*r = lapRecord{last: lap}
		return nil
	}
	if lap.Attempt == "" {
		lap.Attempt = r.last.Attempt
	}
	retried := r.last.Attempt != "" && lap.Attempt != r.last.Attempt
	fell := lap.Position < r.last.Position
	if retried || (fell && !r.falling) {
		r.laps = append(r.laps[max(0, len(r.laps)-rememberedLaps+1):], m.now)
	}
	r.falling = (r.falling || fell || retried) && lap.Position <= r.last.Position
	r.last = lap
	for lap.Within > 0 && len(r.laps) > 0 && m.now.Sub(r.laps[0]) >= lap.Within {
		r.laps = r.laps[1:]
	}
	return slices.Clone(r.laps)
}
