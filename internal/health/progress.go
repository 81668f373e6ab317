package health

import (
	"maps"
	"strconv"
	"strings"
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
	// At is the last progress, and advances counts how often there was some.
	At       time.Time `json:"at,omitzero"`
	Advances int       `json:"advances,omitzero"`

	Revision string                        `json:"revision,omitzero"`
	Visits   map[string]int                `json:"visits,omitzero"`
	Marks    map[progressKey]struct{}      `json:"marks,omitzero"`
	Counters map[progressKey]counterRecord `json:"counters,omitzero"`
}

// progressKey files a mark or counter under one visit to a revision. Without a revision, the visit is 0.
type progressKey string

func (r *record) keyOf(revision, name string) progressKey {
	return progressKey(strconv.Itoa(r.Visits[revision]) + " " + revision + " " + name)
}

func (k progressKey) hasRevision() bool { return !strings.HasPrefix(string(k), "0 ") }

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
	for _, mark := range p.Marks {
		key := r.keyOf(p.Revision, mark.Name)
		if _, seen := r.Marks[key]; seen {
			continue
		}
		put(&r.Marks, key, struct{}{})
		if !mark.At.IsZero() {
			r.advance(Earliest(mark.At, l.now))
		} else if !l.baseline {
			r.advance(l.now)
		}
	}
	for _, counter := range p.Counters {
		key := r.keyOf(p.Revision, counter.Name)
		known, seen := r.Counters[key]
		if !seen {
			known = newCounterRecord(counter, !l.firstSight)
		} else if known.follow(counter) {
			r.advance(l.now)
		}
		put(&r.Counters, key, known)
	}
}

// enter reports whether the revision starts afresh.
func (r *record) enter(revision string) bool {
	if revision == "" || revision == r.Revision {
		return false
	}
	r.Revision = revision
	if r.Visits[revision] >= revisionVisits {
		return false
	}
	if len(r.Visits) >= rememberedRevisions {
		r.Visits, r.Counters = nil, nil
		maps.DeleteFunc(r.Marks, func(key progressKey, _ struct{}) bool { return key.hasRevision() })
	}
	put(&r.Visits, revision, r.Visits[revision]+1)
	return true
}

func (r *record) advance(at time.Time) {
	r.At = Latest(r.At, at)
	r.Advances++
}

func (r *record) clone() record {
	clone := *r
	clone.Visits, clone.Marks, clone.Counters = maps.Clone(r.Visits), maps.Clone(r.Marks), maps.Clone(r.Counters)
	return clone
}

// absorb takes over what another record of the episode has seen.
func (r *record) absorb(other *record) {
	r.At = Latest(r.At, other.At)
	if r.Revision == "" {
		r.Revision = other.Revision
	}
	for revision, visits := range other.Visits {
		put(&r.Visits, revision, max(visits, r.Visits[revision]))
	}
	for key := range other.Marks {
		put(&r.Marks, key, struct{}{})
	}
	for key, counter := range other.Counters {
		if _, known := r.Counters[key]; !known {
			put(&r.Counters, key, counter)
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
