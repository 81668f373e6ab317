package health

import (
	"cmp"
	"time"
)

// unusedMemory is how long an entry is kept once no pass asks for it, as when its broker is removed.
const unusedMemory = time.Hour

// Memory is what the core remembers of one object for its judge. The judge says what it sees now,
// under a name of its choice, and is told what that adds up to. Ask at every pass, so that no change
// is missed. It is saved with the clocks, but can be lost: prefer a timestamp in the object where there is one.
type Memory struct {
	Seen bool `json:"seen,omitzero"`
	// LostAt is when the object went out of sight, if it has since the last pass.
	LostAt  time.Time               `json:"lostAt,omitzero"`
	Service Serving                 `json:"service,omitzero"`
	Entries map[string]*memoryEntry `json:"entries,omitzero"`

	pass `json:"-"`
}

// pass is what holds for the present pass alone.
type pass struct {
	now, unseenSince time.Time
	first            bool
}

// memoryEntry holds what is remembered under one name.
type memoryEntry struct {
	Since    *time.Time `json:"since,omitzero"`
	Progress *record    `json:"progress,omitzero"`
	Laps     *lapRecord `json:"laps,omitzero"`
	Run      *runRecord `json:"run,omitzero"`
	Turnover *Turnover  `json:"turnover,omitzero"`
	// usedAt is zero in an entry that no pass has asked for since it was restored.
	usedAt time.Time `json:"-"`
}

// Begin starts a pass.
func (m *Memory) Begin(now time.Time) {
	for name, entry := range m.Entries {
		// An entry is unused only if passes went by without it, and not because there were none.
		if entry.usedAt = cmp.Or(entry.usedAt, now); m.now.Sub(entry.usedAt) >= unusedMemory {
			delete(m.Entries, name)
		}
	}
	m.pass = pass{now: now, unseenSince: Earliest(m.LostAt, now), first: !m.Seen}
	m.Seen, m.LostAt = true, time.Time{}
}

// Lose records that the object has gone out of sight.
func (m *Memory) Lose(now time.Time) {
	if m.Seen {
		m.LostAt = Earliest(m.LostAt, now)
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
func (m *Memory) FirstSight() bool { return m.first }

// Forget drops what is remembered under name.
func (m *Memory) Forget(name string) { delete(m.Entries, name) }

func (m *Memory) entry(name string) *memoryEntry {
	if m.Entries[name] == nil {
		put(&m.Entries, name, &memoryEntry{})
	}
	entry := m.Entries[name]
	entry.usedAt = m.now
	return entry
}

// recall returns the state in one field of an entry, and whether it is new.
func recall[T any](field **T) (state *T, isNew bool) {
	if isNew = *field == nil; isNew {
		*field = new(T)
	}
	return *field, isNew
}

// Since returns when a condition was first seen to hold without a break, or zero if it does not hold.
func (m *Memory) Since(name string, holds bool) time.Time { return m.SinceAt(name, holds, m.now) }

// SinceAt is Since for a condition whose start has a timestamp, which is read when it is first seen.
func (m *Memory) SinceAt(name string, holds bool, began time.Time) time.Time {
	if !holds {
		m.Forget(name)
		return time.Time{}
	}
	since, isNew := recall(&m.entry(name).Since)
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
	r, isNew := recall(&m.entry(name).Progress)
	r.credit(progress, look{now: m.now, baseline: isNew, firstSight: m.FirstSight()})
	return Pace{At: r.At, Advances: r.Advances}
}
