package engine

import (
	"cmp"
	"slices"
	"strings"

	"github.com/headway/headway/internal/system"
)

type objectKey struct{ namespace, name string }

func keyOf(object system.Object) objectKey {
	meta := &object.Head().Metadata
	return objectKey{meta.Namespace, meta.Name}
}

// slotKey is one question that a judge can ask of a store.
type slotKey struct {
	namespace string
	value     string
	isLink    bool
}

// slot holds the entries whose last judgement asked one question and, for a link, the answer.
// The slot of a name exists only while it is asked for, and most never are.
type slot struct {
	store   *store
	key     slotKey
	objects []system.Object
	// newest is the last created of objects, or nil until that is next asked for.
	newest  system.Object
	readers []*entry
}

// store holds the objects of one resource, and knows whom a change to each concerns.
type store struct {
	resource *system.Resource
	// objects are by namespace and then name, so that the list of one namespace costs no walk through the others.
	objects map[string]map[string]system.Object
	slots   map[slotKey]*slot
	// arrivals is in use if the resource has a Limit.
	arrivals arrivals
}

func newStore(resource *system.Resource) *store {
	return &store{resource: resource, objects: map[string]map[string]system.Object{}, slots: map[slotKey]*slot{}}
}

func (s *store) get(key objectKey) system.Object { return s.objects[key.namespace][key.name] }

func (s *store) put(object system.Object, concerns func(*entry)) {
	key := keyOf(object)
	s.remove(key, concerns)
	if s.objects[key.namespace] == nil {
		s.objects[key.namespace] = map[string]system.Object{}
	}
	s.objects[key.namespace][key.name] = object
	s.notifyNamed(key, concerns)
	for _, sl := range s.linksOf(object) {
		if i, found := slices.BinarySearchFunc(sl.objects, object, byName); !found {
			sl.objects = slices.Insert(sl.objects, i, object)
		}
		if sl.newest != nil && system.ByCreation(object, sl.newest) > 0 {
			sl.newest = object
		}
		sl.notify(concerns)
	}
	if s.resource.Limit > 0 {
		s.arrivals.add(key)
		s.makeRoom(object, concerns)
	}
}

func (s *store) remove(key objectKey, concerns func(*entry)) {
	object := s.get(key)
	if object == nil {
		return
	}
	if delete(s.objects[key.namespace], key.name); len(s.objects[key.namespace]) == 0 {
		delete(s.objects, key.namespace)
	}
	s.arrivals.drop(key)
	s.notifyNamed(key, concerns)
	for _, sl := range s.linksOf(object) {
		if i, found := slices.BinarySearchFunc(sl.objects, object, byName); found {
			sl.objects = slices.Delete(sl.objects, i, i+1)
		}
		if sl.newest == object {
			sl.newest = nil
		}
		sl.notify(concerns)
		sl.dropIfUnused()
	}
}

func (s *store) notifyNamed(key objectKey, concerns func(*entry)) {
	if sl := s.slots[nameKey(key)]; sl != nil {
		sl.notify(concerns)
	}
}

func (s *store) linksOf(object system.Object) []*slot {
	if s.resource.Links == nil || isStandIn(object) {
		return nil
	}
	var slots []*slot
	for _, link := range s.resource.Links(object) {
		slots = append(slots, s.slot(s.linkKey(keyOf(object).namespace, link)))
	}
	return slots
}

func nameKey(key objectKey) slotKey { return slotKey{namespace: key.namespace, value: key.name} }

func (s *store) linkKey(namespace, link string) slotKey {
	if s.resource.AnyNamespace || s.resource.ClusterScoped {
		namespace = ""
	}
	return slotKey{namespace: namespace, value: link, isLink: true}
}

func (s *store) slot(key slotKey) *slot {
	if s.slots[key] == nil {
		s.slots[key] = &slot{store: s, key: key}
	}
	return s.slots[key]
}

func (sl *slot) notify(concerns func(*entry)) {
	for _, reader := range sl.readers {
		concerns(reader)
	}
}

func (sl *slot) dropIfUnused() {
	if len(sl.objects) == 0 && len(sl.readers) == 0 {
		delete(sl.store.slots, sl.key)
	}
}

func byName(a, b system.Object) int {
	x, y := keyOf(a), keyOf(b)
	return cmp.Or(strings.Compare(x.name, y.name), strings.Compare(x.namespace, y.namespace))
}
