package health

import (
	"cmp"
	"slices"
	"strings"
	"time"
)

// These bound the memory of a loop that never ends.
const rememberedLaps, rememberedLosses = 100, 2 * manyLaps

// Lap is what one pass sees of work that may be going round in circles. Set only the fields by which
// this work shows that it has started over.
type Lap struct {
	// Goal is what the work is for, such as a configuration's hash. A new one starts the count again.
	Goal string
	// Attempt names the present try, such as a revision or a pod's UID. A new one is a lap. "" means between tries.
	Attempt string
	// Position is how far the try has come, such as a canary's weight. Falling back is a lap.
	Position int

	// Count is the try's own count of laps, such as a container's restarts. Each rise is a lap.
	Count int
	// At dates the latest lap. It is read at first sight and after an outage, and the laps before it are
	// then taken to be evenly spread: since the outage began or, at first sight, since CountedFrom.
	At, CountedFrom time.Time

	// Lost are the members that were taken away against the spec's will, as by an eviction and not by
	// scaling. Losing one that started after an earlier loss in the same place is a lap.
	Lost []Loss
}

// Loss is the end of one member. It may be given at any number of passes, and counts once.
type Loss struct {
	Name string `json:"name"`
	// Place is the member's node, if the loss could be part of a drain. Nothing starts on a node that is
	// being drained, so a drain makes no laps, however often it moves one replica.
	Place string `json:"place,omitempty"`
	// Started and At are by the object's own timestamps. Without At, it is when the loss is first seen.
	Started time.Time `json:"started,omitzero"`
	At      time.Time `json:"at,omitzero"`
}

// Laps are the times at which work started over for the same goal, oldest first.
type Laps []time.Time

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

// Loop reports whether there are laps enough for a loop, whatever they took.
func (l Laps) Loop() bool { return LoopRule{}.Find(l, time.Time{}, time.Time{}).Looping() }

type lapRecord struct {
	Goal     string `json:"goal,omitempty"`
	Attempt  string `json:"attempt,omitempty"`
	Position int    `json:"position,omitempty"`
	Count    int    `json:"count,omitempty"`
	// Falling makes one lap of a fall that takes several passes.
	Falling bool   `json:"falling,omitempty"`
	Losses  []Loss `json:"losses,omitempty"`
	Laps    Laps   `json:"laps,omitempty"`
}

// Laps counts how often the work has started over. A LoopRule says whether that is a loop.
// Call Forget once the work has truly finished.
func (m *Memory) Laps(name string, lap Lap) Laps {
	r, isNew := recall(&m.entry(name).Laps)
	if isNew || lap.Goal != r.Goal {
		*r = lapRecord{Goal: lap.Goal, Attempt: lap.Attempt, Position: lap.Position, Count: lap.Count}
		if isNew && !lap.At.IsZero() && !lap.CountedFrom.IsZero() {
			r.spread(lap.Count, lap.CountedFrom, Earliest(lap.At, m.now))
		}
	}
	r.spread(r.follow(lap), m.UnseenSince(), m.When(Earliest(lap.At, m.now)))
	r.lose(lap.Lost, m.now)
	slices.SortFunc(r.Laps, time.Time.Compare)
	r.Laps = r.Laps[max(0, len(r.Laps)-rememberedLaps):]
	return slices.Clone(r.Laps)
}

// follow returns how many laps there have been since the last pass.
func (r *lapRecord) follow(lap Lap) (laps int) {
	retried := r.Attempt != "" && lap.Attempt != "" && lap.Attempt != r.Attempt
	fell := lap.Position < r.Position
	if retried {
		r.Count = 0
	}
	if laps = max(lap.Count-r.Count, 0); retried || (fell && !r.Falling) {
		laps++
	}
	r.Falling = (r.Falling || fell || retried) && lap.Position <= r.Position
	r.Attempt, r.Position, r.Count = cmp.Or(lap.Attempt, r.Attempt), lap.Position, max(lap.Count, r.Count)
	return laps
}

// spread adds laps at an even pace after from, with the last one at last.
func (r *lapRecord) spread(laps int, from, last time.Time) {
	for i := range min(laps, rememberedLaps) {
		pace := max(last.Sub(from), 0) / time.Duration(laps)
		r.Laps = append(r.Laps, last.Add(-time.Duration(i)*pace))
	}
}

func (r *lapRecord) lose(lost []Loss, now time.Time) {
	lost = slices.Clone(lost)
	for i := range lost {
		lost[i].At = Earliest(lost[i].At, now)
	}
	slices.SortFunc(lost, earlierLoss)
	for _, loss := range lost[max(0, len(lost)-rememberedLosses):] {
		forgotten := len(r.Losses) == rememberedLosses && earlierLoss(loss, r.Losses[0]) < 0
		if forgotten || slices.ContainsFunc(r.Losses, func(known Loss) bool { return known.Name == loss.Name }) {
			continue
		}
		if slices.ContainsFunc(r.Losses, func(known Loss) bool { return known.Place == loss.Place && !known.At.After(loss.Started) }) {
			r.Laps = append(r.Laps, loss.At)
		}
		r.Losses = append(r.Losses, loss)
		slices.SortFunc(r.Losses, earlierLoss)
		r.Losses = r.Losses[max(0, len(r.Losses)-rememberedLosses):]
	}
}

func earlierLoss(a, b Loss) int { return cmp.Or(a.At.Compare(b.At), strings.Compare(a.Name, b.Name)) }
