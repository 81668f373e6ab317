package health

import (
	"maps"
	"time"
)

// unusedMemory is how long an entry is kept once no pass asks for it, as when its broker is removed.
const unusedMemory = time.Hour

// Memory is what the core remembers of one object for its judge. The judge says what it sees now,
// under a name of its choice, and is told what that adds up to. Ask at every pass, so that no change
// is missed. Memory dies with the process: prefer a timestamp in the object where there is one.
type Memory struct {
	now    time.Time
	passes int
	// lostAt is when the object went out of sight, if it has since the last pass. unseenSince is that as of this pass.
	lostAt, unseenSince time.Time
	sweptAt             time.Time
	serving             Serving
	entries             map[string]*memoryEntry
}

type memoryEntry struct {
	usedAt time.Time
	state  any
}

// Begin starts a pass.
func (m *Memory) Begin(now time.Time) {
	// An entry is unused only if passes went by without it, and not because there were none.
	if m.now.Sub(m.sweptAt) >= unusedMemory {
		maps.DeleteFunc(m.entries, func(_ string, e *memoryEntry) bool { return m.now.Sub(e.usedAt) >= unusedMemory })
		m.sweptAt = m.now
	}
	m.now, m.unseenSince, m.lostAt = now, Earliest(m.lostAt, now), time.Time{}
	m.passes++
}

// Lose records that the object has gone out of sight.
func (m *Memory) Lose(now time.Time) {
	if m.passes > 0 {
		m.lostAt = Earliest(m.lostAt, now)
	}
}

// UnseenSince is the earliest that what this pass finds changed can have happened: now, or the start of an outage.
func (m *Memory) UnseenSince() time.Time { return m.unseenSince }

// When dates a change that this pass finds. The object's timestamp comes from another machine's
// clock, so it counts only within an outage, when there is nothing better.
func (m *Memory) When(timestamp time.Time) time.Time {
	return Latest(Earliest(timestamp, m.now), m.unseenSince)
}

// FirstSight reports whether this is the first pass, when what is seen may be of any age.
func (m *Memory) FirstSight() bool { return m.passes <= 1 }

// Forget drops what is remembered under name.
func (m *Memory) Forget(name string) { delete(m.entries, name) }

// recall returns the state under name, and whether it is new.
func recall[T any](m *Memory, name string) (state *T, isNew bool) {
	entry := m.entries[name]
	if entry == nil {
		entry, isNew = &memoryEntry{state: new(T)}, true
		put(&m.entries, name, entry)
	}
	entry.usedAt = m.now
	return entry.state.(*T), isNew
}

// Since returns when a condition was first seen to hold without a break, or zero if it does not hold.
func (m *Memory) Since(name string, holds bool) time.Time { return m.SinceAt(name, holds, m.now) }

// SinceAt is Since for a condition whose start has a timestamp, which is read when it is first seen.
func (m *Memory) SinceAt(name string, holds bool, began time.Time) time.Time {
	if !holds {
		m.Forget(name)
		return time.Time{}
	}
	since, isNew := recall[time.Time](m, name)
	if isNew {
		*since = Earliest(began, m.now)
	}
	return *since
}

// Pace is the progress that Memory.Follow has seen.
type Pace struct {
	// At is the last progress, or zero if there has been none.
	At time.Time
	// Advances grows with each progress.
	Advances int
}

// Follow is for a judge whose findings depend on when progress was last made. Any other should set
// the progress on its Finding. The memory lasts until Forget, and not just for one episode.
func (m *Memory) Follow(name string, progress Progress) Pace {
	r, isNew := recall[record](m, name)
	r.credit(progress, look{now: m.now, baseline: isNew, firstSight: m.FirstSight()})
	return Pace{At: r.at, Advances: r.advances}
}
