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
	now     time.Time
	passes  int
	sweptAt time.Time
	serving Serving
	entries map[string]*memoryEntry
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
	m.now = now
	m.passes++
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
