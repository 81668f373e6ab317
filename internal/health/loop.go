package health

import (
	"cmp"
	"time"
)

const (
	// LoopLaps is how many repeats of the same work make a loop. One or two can be sound.
	LoopLaps = 3
	// manyLaps are a loop however quickly they come.
	manyLaps = 20
)

// LoopRule is the one rule for loops, with the durations that suit one sort of work. Work is in a loop
// once it has made LoopLaps laps, and until it has outlived them. The zero rule counts laps however
// far apart, and leaves the end to Memory.Forget.
type LoopRule struct {
	// Spare is how many more laps this work may soundly make.
	Spare int
	// Span is how long the laps must have gone on, so that a short burst is no loop. 20 laps need not wait for it.
	Span time.Duration
	// Within is how close together they must be. A loop may then slow down, as in a back-off, but a pause
	// this long ends it, and the count starts again.
	Within time.Duration
	// A loop also ends once the work has stayed well three times as long as its last laps took, but at
	// least for MinProof and at most for MaxProof. One more lap brings it back. This needs a MaxProof.
	MinProof, MaxProof time.Duration
}

// Loop is what a LoopRule finds. It is zero if the work is in no loop.
type Loop struct {
	// Laps begin with those that proved the loop.
	Laps Laps
	// Ends is when the loop is over unless there is another lap, or zero if time alone will not end it.
	// A judge should wake then.
	Ends time.Time
}

// Looping reports whether the work is in a loop.
func (l Loop) Looping() bool { return len(l.Laps) > 0 }

// Began is the first lap of the loop, or zero.
func (l Loop) Began() time.Time {
	if !l.Looping() {
		return time.Time{}
	}
	return l.Laps[0]
}

// Find applies the rule. The work has been well since wellSince, which is zero while it is not.
func (r LoopRule) Find(laps Laps, wellSince, now time.Time) Loop {
	r.Within = cmp.Or(r.Within, Forever)
	return r.Follow(r.proof(r.row(laps)), wellSince, now)
}

// Follow applies only the rule's ending, to laps that are known to be a loop however few they are,
// as when the kubelet says so.
func (r LoopRule) Follow(laps Laps, wellSince, now time.Time) Loop {
	if len(laps) == 0 {
		return Loop{}
	}
	last := laps[len(laps)-1]
	ends := After(last, cmp.Or(r.Within, Forever))
	if r.MaxProof > 0 && !wellSince.IsZero() {
		proof := min(max(LoopLaps*laps.Last().Longest(), r.MinProof), r.MaxProof)
		ends = Earliest(ends, After(Latest(last, wellSince), proof))
	}
	if !ends.IsZero() && !now.Before(ends) {
		return Loop{}
	}
	return Loop{Laps: laps, Ends: ends}
}

// Established reports whether a loop had gone on for a whole grace when the work last came back. It may have raised
// an alert, which must not resolve at each brief return, so the work has to outlive it. A younger loop, as while
// a database comes up, is over as soon as the work serves.
func (l Laps) Established(cameBack time.Time, grace time.Duration) bool {
	return len(l) > 0 && cameBack.Sub(l[0]) >= grace
}

// row returns the laps since the last long pause.
func (r LoopRule) row(laps Laps) Laps {
	for i := len(laps) - 1; i > 0; i-- {
		if laps[i].Sub(laps[i-1]) >= r.Within {
			return laps[i:]
		}
	}
	return laps
}

// proof returns the laps from the first that were enough for a loop, or nil.
func (r LoopRule) proof(laps Laps) Laps {
	first := 0
	for i, at := range laps {
		for first < i && at.Sub(laps[first]) >= r.Within {
			first++
		}
		if n := i - first + 1; n >= LoopLaps+r.Spare && (n >= manyLaps || at.Sub(laps[first]) >= r.Span) {
			return laps[first:]
		}
	}
	return nil
}
