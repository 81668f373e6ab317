package health

import (
	"maps"
	"time"
)

const (
	// revisionVisits is how often one revision can start afresh in an episode. The second time is a
	// rollback. More are two writers undoing each other, which must not hold off the deadline.
	revisionVisits = 2
	// rememberedRevisions bounds the memory of an episode that never ends.
	rememberedRevisions = 32
)

// Progress is how far some work has come, as one pass sees it. What is there at the first look is
// the baseline, and only an advance on it is progress.
type Progress struct {
	// Revision names what is being rolled out. A new one is progress, and starts Marks and Counters afresh.
	Revision string
	Marks    []Mark
	Counters []Counter
}

// Mark is a named step, such as "weight 30". Each name counts once: at At if that is set, even at
// the first look, and otherwise when it is first seen.
type Mark struct {
	Name string
	At   time.Time
}

// record is the progress seen so far.
type record struct {
	// at is the last progress, and advances counts how often there was some.
	at       time.Time
	advances int

	revision string
	visits   map[string]int
	marks    map[progressKey]struct{}
	counters map[progressKey]counterRecord
}

// progressKey files a mark or counter under one visit to a revision.
type progressKey struct {
	revision string
	visit    int
	name     string
}

// look says when and how a pass saw its Progress.
type look struct {
	now time.Time
	// baseline is set when the record is new, so that nothing without a timestamp counts.
	baseline bool
	// firstSight is set when the work may have begun long before anyone watched.
	firstSight bool
}

func (r *record) credit(p Progress, l look) {
	if r.enter(p.Revision) && !l.baseline {
		r.advance(l.now)
	}
	key := progressKey{revision: p.Revision, visit: r.visits[p.Revision]}
	for _, mark := range p.Marks {
		key.name = mark.Name
		if _, seen := r.marks[key]; seen {
			continue
		}
		put(&r.marks, key, struct{}{})
		if !mark.At.IsZero() {
			r.advance(Earliest(mark.At, l.now))
		} else if !l.baseline {
			r.advance(l.now)
		}
	}
	for _, counter := range p.Counters {
		key.name = counter.Name
		known, seen := r.counters[key]
		if !seen {
			known = newCounterRecord(counter, !l.firstSight)
		} else if known.follow(counter) {
			r.advance(l.now)
		}
		put(&r.counters, key, known)
	}
}

// enter reports whether the revision starts afresh.
func (r *record) enter(revision string) bool {
	if revision == "" || revision == r.revision {
		return false
	}
	r.revision = revision
	if r.visits[revision] >= revisionVisits {
		return false
	}
	if len(r.visits) >= rememberedRevisions {
		r.visits, r.counters = nil, nil
		maps.DeleteFunc(r.marks, func(key progressKey, _ struct{}) bool { return key.revision != "" })
	}
	put(&r.visits, revision, r.visits[revision]+1)
	return true
}

func (r *record) advance(at time.Time) {
	r.at = Latest(r.at, at)
	r.advances++
}

func (r *record) clone() record {
	clone := *r
	clone.visits, clone.marks, clone.counters = maps.Clone(r.visits), maps.Clone(r.marks), maps.Clone(r.counters)
	return clone
}

// absorb takes over what another record of the episode has seen.
func (r *record) absorb(other *record) {
	r.at = Latest(r.at, other.at)
	if r.revision == "" {
		r.revision = other.revision
	}
	for revision, visits := range other.visits {
		put(&r.visits, revision, max(visits, r.visits[revision]))
	}
	for key := range other.marks {
		put(&r.marks, key, struct{}{})
	}
	for key, counter := range other.counters {
		if _, known := r.counters[key]; !known {
			put(&r.counters, key, counter)
		}
	}
}

// put makes the map on first use, since most objects never need one.
func put[K comparable, V any](m *map[K]V, key K, value V) {
	if *m == nil {
		*m = map[K]V{}
	}
	(*m)[key] = value
}
