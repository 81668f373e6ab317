package engine

import (
	"container/list"
	"slices"

	"github.com/headway/headway/internal/system"
)

const (
	// maxPerLink bounds what a flood about one object can cost, in a store with a limit.
	maxPerLink = 6
	// evictionTries bounds the work of one put while judges read most of such a store.
	evictionTries = 8
)

// arrivals holds keys in the order in which their objects were last put. The zero value is empty.
type arrivals struct {
	order  list.List
	places map[objectKey]*list.Element
}

func (a *arrivals) add(key objectKey) {
	if a.places == nil {
		a.places = map[objectKey]*list.Element{}
	}
	a.places[key] = a.order.PushBack(key)
}

func (a *arrivals) drop(key objectKey) {
	if place := a.places[key]; place != nil {
		a.order.Remove(place)
		delete(a.places, key)
	}
}

// makeRoom keeps the store to its resource's Limit. The object that changed longest ago goes first,
// unless a judge reads it: a flood about other objects must not wash out what explains a finding.
func (s *store) makeRoom(added system.Object, concerns func(*entry)) {
	for _, sl := range s.linksOf(added) {
		if len(sl.objects) > maxPerLink {
			others := slices.DeleteFunc(slices.Clone(sl.objects), func(object system.Object) bool { return object == added })
			s.remove(keyOf(slices.MinFunc(others, system.ByCreation)), concerns)
		}
	}
	order := &s.arrivals.order
	for try := 0; try < evictionTries && order.Len() > s.resource.Limit; try++ {
		key := order.Front().Value.(objectKey)
		if slices.ContainsFunc(s.linksOf(s.get(key)), func(sl *slot) bool { return len(sl.readers) > 0 }) {
			order.MoveToBack(order.Front())
		} else {
			s.remove(key, concerns)
		}
	}
}
