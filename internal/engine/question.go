package engine

import (
	"slices"

	"github.com/headway/headway/internal/health"
)

// standing is what an object's verdict means to one that waits for it. The higher, the more it explains.
type standing int

const (
	sound standing = iota
	unjudged
	onHold
	// alerting objects have an alert coming or firing, other than that of a hold.
	alerting
)

// question is a list of objects that a judge asks about, with the answer so far. Only the objects
// that have changed are looked at again: an Application can list thousands, which change one by one.
type question struct {
	asker         *entry
	ids           []health.ObjectID
	hasOtherKinds bool

	standings map[health.ObjectID]standing
	// with lists, in order, the objects of each standing but sound.
	with  [alerting + 1][]health.ObjectID
	stale []health.ObjectID
	// worst is the standing of the objects in the last answer, and sound if there were none.
	worst standing
}

// isAbout looks for the very same slice, since comparing the names would cost as much as asking anew.
func (q *question) isAbout(ids []health.ObjectID) bool {
	return len(ids) == len(q.ids) && &ids[0] == &q.ids[0]
}

func (q *question) outdate(id health.ObjectID) {
	// An asker that is out of sight has no pass, however often the others change.
	if q.stale = append(q.stale, id); len(q.stale) > 2*len(q.ids) {
		q.sortStale()
	}
}

func (q *question) sortStale() {
	slices.SortFunc(q.stale, health.ObjectID.Compare)
	q.stale = slices.Compact(q.stale)
}

func (q *question) answer(held bool, standingOf func(health.ObjectID) standing) []health.ObjectID {
	q.sortStale()
	for _, id := range q.stale {
		q.move(id, standingOf(id))
	}
	q.stale = nil
	switch {
	case len(q.with[alerting]) > 0:
		q.worst = alerting
	// A paused object may well be sound. It is the cause only if nothing that Headway cannot see could be.
	case len(q.with[onHold]) > 0 && (held || (!q.hasOtherKinds && len(q.with[unjudged]) == 0)):
		q.worst = onHold
	default:
		q.worst = sound
	}
	return q.with[q.worst]
}

func (q *question) move(id health.ObjectID, to standing) {
	from := q.standings[id]
	if q.standings[id] = to; from == to {
		return
	}
	if i, found := slices.BinarySearchFunc(q.with[from], id, health.ObjectID.Compare); found {
		q.with[from] = slices.Delete(q.with[from], i, i+1)
	}
	if to != sound {
		i, _ := slices.BinarySearchFunc(q.with[to], id, health.ObjectID.Compare)
		q.with[to] = slices.Insert(q.with[to], i, id)
	}
}
